--- Puts a pupil's file before an exercise's checker.
local forbidden = require "zaidimas.lessons.forbidden"
local guard = require "zaidimas.lessons.guard"
local new_reply = require "zaidimas.lessons.reply"
local nudges = require "zaidimas.lessons.nudges"
local show = require "zaidimas.lessons.show"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

---@class zaidimas.lessons.Verdict
---@field passed boolean
---@field message string
---@field printed? string by the file as it loaded, and by the last call

---@class zaidimas.lessons.Call
---@field name string
---@field arguments table from `table.pack`

--- A pupil's solution, as a checker sees it.
---@class zaidimas.Pupil
---@field package guard zaidimas.lessons.Guard
---@field package conclude fun(verdict: zaidimas.lessons.Verdict)
---@field package is_allowed table<string, boolean> what `allow` has taken off the forbidden names
---@field package nudge fun(message: string): string
---@field package last_call? zaidimas.lessons.Call
---@field package printed { loading: string, calling: string }
local Pupil = {}
Pupil.__index = Pupil

local LONGEST_QUOTED = 200

--- So that a solution which plays by chance gets the same verdict every time.
local SEED = 1

--- Fails the exercise. It does not return.
---@param format string
---@param ... any
function Pupil:fail(format, ...)
   local printed = show.excerpt(self.printed.loading) .. show.excerpt(self.printed.calling)
   local message = format:format(...)
   self.conclude { passed = false, message = message .. self.nudge(message), printed = printed }
end

--- Lets the pupil call one of the exercise's `forbidden` functions from now on.
---@param name string
function Pupil:allow(name)
   self.is_allowed[name] = true
end

--- Calls a function that the pupil's file defines. It gets copies of lists, and may change them.
---@param name string
---@param ... any
---@return zaidimas.Reply
function Pupil:call(name, ...)
   local callback = rawget(self.guard.globals, name)
   if type(callback) ~= "function" then
      local nudge = nudges.about_name(name, self.guard.globals)
      self:fail("The file does not define %s. Write `function %s(...)`, without `local`.%s", name, name, nudge)
   end
   local call = { name = name, arguments = table.pack(...) }
   self.last_call, self.printed.calling = call, ""
   return new_reply(
      self,
      call,
      self.guard:call(callback, table.unpack(value.copy(call.arguments), 1, call.arguments.n))
   )
end

--- A function of the pupil's, to hand to `zaidimas.play` or `zaidimas.games.check`.
--- It returns the pupil's first result, and then the whole reply.
---@param name string
---@return fun(...): any, zaidimas.Reply
function Pupil:player(name)
   return function(...)
      local reply = self:call(name, ...)
      return reply[1], reply
   end
end

---@param pupil zaidimas.Pupil
---@param printed string
local function record(pupil, printed)
   local stage = pupil.last_call and "calling" or "loading"
   if #pupil.printed[stage] <= show.EXCERPT_BYTES then
      pupil.printed[stage] = pupil.printed[stage] .. printed:sub(1, show.EXCERPT_BYTES + 1)
   end
end

---@param call? zaidimas.lessons.Call
---@return string
local function circumstances(call)
   if not call then
      return ""
   end
   return ("\nThis happened in %s(%s).%s"):format(call.name, show.values(call.arguments), show.details(call.arguments))
end

--- The line of the pupil's file on which a fault lies.
---@param source string
---@param wanted? integer
---@return string
local function quote_line(source, wanted)
   local number = 0
   for line in source:gmatch "[^\n]*" do
      number = number + 1
      if number == wanted and line:find "%S" and #line <= LONGEST_QUOTED then
         return show.block(text.trim(line))
      end
   end
   return ""
end

--- While the file loads, the pupil may call anything, say to compare their answers with the library's.
---@param pupil zaidimas.Pupil
---@param name string of a forbidden function that is being called
local function refuse_call(pupil, name)
   if pupil.last_call and not pupil.is_allowed[name] then
      pupil.guard:fault(("it calls %s, which does this exercise for you. Write that part yourself."):format(name))
   end
end

--- `conclude` must end the process: only so can a verdict get past the pupil's own `pcall`.
---@param exercise zaidimas.lessons.Exercise
---@param source string
---@param options { file: string, seconds: number }
---@param conclude fun(verdict: zaidimas.lessons.Verdict)
return function(exercise, source, options, conclude)
   local pupil = setmetatable({ conclude = conclude, printed = { loading = "", calling = "" }, is_allowed = {} }, Pupil)
   function pupil.nudge(message)
      local model = (exercise.given or "") .. "\n" .. exercise.solution
      return pupil.last_call and nudges.about_operators(source, model, message) or ""
   end
   pupil.guard = guard.new {
      file = options.file,
      seconds = options.seconds,
      print = function(printed)
         record(pupil, printed)
      end,
      fault = function(problem, line)
         debug.sethook()
         local place = options.file .. (line and ":" .. line or "")
         pupil:fail("%s: %s%s%s", place, problem, quote_line(source, line), circumstances(pupil.last_call))
      end,
   }
   math.randomseed(SEED)
   local finished, summary = pcall(function()
      forbidden.watch(exercise.forbidden or {}, options.file, function(name)
         refuse_call(pupil, name)
      end)
      pupil.guard:load(source)
      return exercise.check(pupil)
   end)
   if not finished then
      pupil:fail("The checker could not go on: %s%s", summary, circumstances(pupil.last_call))
   end
   local printed = show.excerpt(pupil.printed.loading)
   conclude { passed = true, message = tostring(summary or "All is right."), printed = printed }
end
