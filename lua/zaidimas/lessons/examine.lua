--- Puts a pupil's file before an exercise's checker, in this Lua state. It needs no file and no process.
local globals = require "zaidimas.lessons.globals"
local guard = require "zaidimas.lessons.guard"
local lines = require "zaidimas.io.lines"
local new_reply = require "zaidimas.lessons.reply"
local nudges = require "zaidimas.lessons.nudges"
local show = require "zaidimas.lessons.show"
local text = require "zaidimas.base.text"

---@class zaidimas.lessons.Verdict
---@field passed boolean
---@field message string
---@field printed? string by the file as it loaded, and by the last call
---@field line? integer of a fault in the pupil's file
---@field game? zaidimas.lessons.LostGame

--- The game that a solution has lost: the first two fields for a two-player game, the others for a guessing game.
---@alias zaidimas.lessons.LostGame { start: zaidimas.Position?, moves: any[]?, history: zaidimas.Step[]?, secret: any }

---@class zaidimas.lessons.Call
---@field name string
---@field arguments table from `table.pack`

--- A pupil's solution, as a checker sees it.
---@class zaidimas.Pupil
---@field package guard zaidimas.lessons.Guard
---@field package failure? zaidimas.lessons.Verdict the first, which nothing can take back
---@field package is_allowed table<string, boolean> what `allow` has taken off the forbidden names
---@field package nudge fun(message: string): string
---@field package last_call? zaidimas.lessons.Call
---@field package printed { loading: string, calling: string }
local Pupil = {}
Pupil.__index = Pupil

local LONGEST_QUOTED = 200

--- So that a solution which plays by chance gets the same verdict every time.
local SEED = 1

---@param pupil zaidimas.Pupil
---@param failure { message: string, line: integer?, game: zaidimas.lessons.LostGame? }
local function conclude(pupil, failure)
   pupil.failure = pupil.failure
      or {
         passed = false,
         message = failure.message .. pupil.nudge(failure.message),
         printed = show.excerpt(pupil.printed.loading) .. show.excerpt(pupil.printed.calling),
         line = failure.line,
         game = failure.game,
      }
   pupil.guard:stop()
end

--- Fails the exercise. It does not return.
---@param format string
---@param ... any
function Pupil:fail(format, ...)
   conclude(self, { message = format:format(...) })
end

--- `fail`, with the game that the message tells of, for a front end to draw.
---@param game zaidimas.lessons.LostGame
---@param format string
---@param ... any
function Pupil:lose(game, format, ...)
   conclude(self, { message = format:format(...), game = game })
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
   return new_reply(self, call, self.guard:call(callback, ...))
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
   local line = lines.split(source)[wanted] or ""
   return line:find "%S" and #line <= LONGEST_QUOTED and show.block(text.trim(line)) or ""
end

--- What the pupil gets for the library functions that would do the exercise. While the file loads they work, so that
--- pupils can compare their answers with the library's. This stops a short cut, and not one that is stored up then.
---@param pupil zaidimas.Pupil
---@param names string[]
---@return table<function, function>
local function forbid(pupil, names)
   local substitutes = {}
   for forbidden, name in pairs(globals.find_functions(names)) do
      substitutes[forbidden] = function(...)
         if pupil.last_call and not pupil.is_allowed[name] then
            pupil.guard:fault(("it calls %s, which does this exercise for you. Write that part yourself."):format(name))
         end
         return forbidden(...)
      end
   end
   return substitutes
end

---@param pupil zaidimas.Pupil
---@param exercise zaidimas.lessons.Exercise
---@param source string
---@param options { file: string, seconds: number }
---@return string? summary
local function run_checker(pupil, exercise, source, options)
   local watching <close> = guard.new {
      file = options.file,
      seconds = options.seconds,
      substitutes = forbid(pupil, exercise.forbidden or {}),
      print = function(printed)
         record(pupil, printed)
      end,
      fault = function(problem, line)
         local place, quoted = options.file .. (line and ":" .. line or ""), quote_line(source, line)
         local message = ("%s: %s%s%s"):format(place, problem, quoted, circumstances(pupil.last_call))
         conclude(pupil, { message = message, line = line })
      end,
   }
   pupil.guard = watching
   watching:load(source)
   return exercise.check(pupil)
end

--- It stops a loop in Lua, but not one inside the library's core; a caller that must end needs a limit of its own.
---@param exercise zaidimas.lessons.Exercise
---@param source string
---@param options { file: string, seconds: number } the file's name in messages; the processor time for one call
---@return zaidimas.lessons.Verdict
return function(exercise, source, options)
   local pupil = setmetatable({ printed = { loading = "", calling = "" }, is_allowed = {} }, Pupil)
   function pupil.nudge(message)
      local model = (exercise.given or "") .. "\n" .. exercise.solution
      return pupil.last_call and nudges.about_operators(source, model, message) or ""
   end
   math.randomseed(SEED)
   local finished, summary = pcall(run_checker, pupil, exercise, source, options)
   local message = finished and tostring(summary or "All is right.")
      or ("The checker could not go on: %s%s"):format(summary, circumstances(pupil.last_call))
   return pupil.failure or { passed = finished, message = message, printed = show.excerpt(pupil.printed.loading) }
end
