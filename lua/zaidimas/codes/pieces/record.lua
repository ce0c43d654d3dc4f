--- Plans, jobs and results as they are stored: one line of JSON each, with a checksum.
--- A job or a result is a file of one record. A checkpoint is a plan followed by results.
local check = require "zaidimas.base.check"
local checksum = require "zaidimas.base.checksum"
local goals = require "zaidimas.codes.solve.goals"
local json = require "zaidimas.io.json"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local tasks = require "zaidimas.codes.pieces.tasks"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local record = {}

---@alias zaidimas.RecordKind "plan"|"job"|"result"

local VERSION = 3

--- How versions 1 and 2 write a lower bound of `tasks.NEVER`.
local EARLIER_NEVER = ('"lower":%d%%f[%%D]'):format(1 << 40)

local PLACE, NUMBER, FIGURE = check.integer(1), check.integer(0), check.integer(0, tasks.NEVER)

---@type zaidimas.Test
local function is_rules(rules)
   return type(rules) == "table" and settings.read(rules) ~= nil, "rules"
end

local TASK = value.copy(goals.SHAPE) --[[@as table]]
TASK.rules, TASK.history, TASK.minimize = is_rules, { check.table }, goals.options.minimize
TASK["among?"] = { check.code }
TASK["minimize?"], TASK["heuristic?"], TASK["lies?"] = nil, nil, nil

local JOB = {
   opening = PLACE,
   piece = PLACE,
   ["guess?"] = NUMBER,
   ["answer?"] = NUMBER,
   ["must_beat?"] = check.integer(1, tasks.NEVER - 1),
   ["slice?"] = check.integer(0, tasks.MOST_PIECES - 1),
   ["slices?"] = check.integer(2, tasks.MOST_PIECES),
}

local OUTLINE = { nodes = check.string, worst = FIGURE, total = FIGURE }
local PIECE = { ["answer?"] = NUMBER, size = PLACE, lower = FIGURE, ["best?"] = OUTLINE }

--- What each kind of record must look like. Its checksum shows only that it is as it was written.
---@type table<zaidimas.RecordKind, zaidimas.Shape>
local SHAPES = {
   plan = {
      task = TASK,
      size = PLACE,
      ["weight?"] = FIGURE,
      floors = { worst = FIGURE, total = FIGURE },
      openings = { { ["guess?"] = NUMBER, ["cost?"] = FIGURE, wins = check.boolean, pieces = { PIECE } } },
      jobs = { JOB },
      searched = NUMBER,
   },
   job = { plan = check.string, task = TASK, number = PLACE, job = JOB },
   result = {
      plan = check.string,
      job = JOB,
      ["number?"] = PLACE,
      lower = FIGURE,
      ["best?"] = OUTLINE,
      searched = NUMBER,
   },
}

local LINE = '{"format":"zaidimas-%s","version":%d,"checksum":"%s","data":%s}\n'

--- What writing or reading one of a plan's jobs costs the meter.
local STEPS_PER_JOB = 32

--- A plan may have 100,000 jobs, which take seconds and many times their size to turn into JSON or back. So they are
--- done one at a time under the budget, and the rest of the plan with an empty list in their place.
---@param plan zaidimas.Plan
---@param spend zaidimas.Spend
---@return string
local function encode_plan(plan, spend)
   local rest, jobs = value.pick(plan, text.sorted_keys(plan)), {}
   for i, job in ipairs(plan.jobs) do
      jobs[i] = json.encode(job)
      spend(STEPS_PER_JOB)
   end
   rest.jobs = {}
   return (json.encode(rest):gsub('"jobs":%[%]', { ['"jobs":[]'] = '"jobs":[' .. table.concat(jobs, ",") .. "]" }, 1))
end

---@param encoded string
---@param spend zaidimas.Spend
---@return table? plan
---@return string? fault
local function decode_plan(encoded, spend)
   local before, jobs, after = encoded:match '^(.-"jobs":)(%b[])(.*)$'
   local plan, fault = stored.conform(json.decode(before and before .. "[]" .. after or encoded), SHAPES.plan)
   for job in (plan and jobs or ""):gmatch "%b{}" do
      plan.jobs[#plan.jobs + 1], fault = stored.conform(json.decode(job), JOB, "a job")
      if fault then
         return nil, fault
      end
      spend(STEPS_PER_JOB)
   end
   return plan, fault
end

--- Keys go in order, so that the same data always has the same checksum.
---@param kind zaidimas.RecordKind
---@param data table
---@param spend? zaidimas.Spend for a plan that is written under a budget
---@return string line
---@return string id its checksum
function record.encode(kind, data, spend)
   local encoded = spend and encode_plan(data, spend) or json.encode(data)
   local id = checksum(encoded)
   return LINE:format(kind, VERSION, id, encoded), id
end

---@param kind zaidimas.RecordKind
---@param line string
---@param spend? zaidimas.Spend for a plan that is read under a budget
---@return table? data
---@return string id its checksum, or else what is wrong
function record.decode(kind, line, spend)
   local found, version = line:match '^{"format":"zaidimas%-(%l+)","version":(%d+),'
   local id, encoded = line:match '^[^,]*,[^,]*,"checksum":"(%x+)","data":(.*)}%s*$'
   if found ~= kind then
      return nil, found and ("it is a %s, not a %s"):format(found, kind) or ("it is not a zaidimas %s"):format(kind)
   end
   local fault = stored.version_fault(tonumber(version) --[[@as number]], VERSION)
   if fault or not id or checksum(encoded) ~= id then
      return nil, fault or "it is cut short or damaged"
   end
   encoded = tonumber(version) < 3 and encoded:gsub(EARLIER_NEVER, '"lower":' .. tasks.NEVER) or encoded
   local data
   if spend then
      data, fault = decode_plan(encoded, spend)
   else
      data, fault = stored.conform(json.decode(encoded), SHAPES[kind])
   end
   return data, data and id or ("its checksum fits, but its data is not that of a %s: %s"):format(kind, fault)
end

--- Reads a file of one record.
---@param kind zaidimas.RecordKind
---@param path string
---@param spend? zaidimas.Spend
---@return table? data
---@return string? id its checksum, or else a message
---@return "file"|"invalid"|nil code
function record.read(kind, path, spend)
   local id
   local data, message, code = stored.read(path, "a " .. kind, function(contents)
      local decoded
      decoded, id = record.decode(kind, contents, spend)
      return decoded, id
   end)
   return data, message or id, code
end

---@param kind zaidimas.RecordKind
---@param path string
---@return true?, string?, "file"?
function record.check_replaceable(kind, path)
   return stored.check_replaceable(path, "zaidimas-" .. kind, VERSION)
end

return record
