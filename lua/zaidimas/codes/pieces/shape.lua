--- What a stored plan, job or result must look like. A checksum shows only that a record is as it was written.
local check = require "zaidimas.base.check"
local settings = require "zaidimas.codes.rules.settings"
local task = require "zaidimas.codes.pieces.task"

--- The core takes counts up to this.
local MOST_COUNT = (1 << 30) - 1

---@param least integer
---@param most? integer
---@return zaidimas.Test
local function integer(least, most)
   local test = check.integer(least, most)
   return function(value)
      return math.type(value) == "integer" and test(value), "an integer"
   end
end

--- An object with these fields and no others. A name that ends in "?" may be left out.
---@param fields table<string, zaidimas.Test>
---@return zaidimas.Test
local function object(fields)
   return function(data)
      local fits = type(data) == "table"
      for key in pairs(fits and data or {}) do
         fits = fits and (fields[key] or fields[key .. "?"]) ~= nil
      end
      for name, test in pairs(fields) do
         local value = fits and data[name:match "[^?]+"]
         fits = fits and (value == nil and name:sub(-1) == "?" or test(value))
      end
      return fits, "an object"
   end
end

---@type zaidimas.Test
local function is_rules(rules)
   return type(rules) == "table" and (rules.scoring == "custom" or not settings.stored_fault(rules)), "rules"
end

local PLACE, NUMBER, FIGURE = integer(1), integer(0), integer(0, task.NEVER)

local TASK = object {
   rules = is_rules,
   history = check.list(check.table),
   minimize = check.one_of { "worst", "average" },
   ["max_guesses?"] = integer(1, MOST_COUNT),
   ["first_guess?"] = check.code,
   consistent = check.boolean,
}

local JOB = object {
   opening = PLACE,
   piece = PLACE,
   ["guess?"] = NUMBER,
   ["answer?"] = NUMBER,
   ["must_beat?"] = integer(1, MOST_COUNT),
   ["slice?"] = integer(0, task.MOST_PIECES - 1),
   ["slices?"] = integer(2, task.MOST_PIECES),
}

local OUTLINE = object { nodes = check.string, worst = FIGURE, total = FIGURE }
local PIECE = object { ["answer?"] = NUMBER, size = PLACE, lower = FIGURE, ["best?"] = OUTLINE }

--- The test for each kind of record.
---@type table<zaidimas.RecordKind, zaidimas.Test>
local shape = {
   plan = object {
      task = TASK,
      size = PLACE,
      floors = object { worst = FIGURE, total = FIGURE },
      openings = check.list(object { ["guess?"] = NUMBER, wins = check.boolean, pieces = check.list(PIECE) }, 1),
      jobs = check.list(JOB),
      searched = NUMBER,
   },
   job = object { plan = check.string, task = TASK, number = PLACE, job = JOB },
   result = object {
      plan = check.string,
      job = JOB,
      ["number?"] = PLACE,
      lower = FIGURE,
      ["best?"] = OUTLINE,
      searched = NUMBER,
   },
}

return shape
