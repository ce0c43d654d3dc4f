--- Runs a pupil's code, and turns each way in which it can go wrong into a sentence with a line number.
local globals = require "zaidimas.lessons.globals"
local lines = require "zaidimas.io.lines"
local membrane = require "zaidimas.lessons.membrane"
local nudges = require "zaidimas.lessons.nudges"
local text = require "zaidimas.base.text"

local guard = {}

local MEMORY_MB = 128
local INSTRUCTIONS_PER_LOOK = 1000
local STOPPED = "the check is over"

---@class zaidimas.lessons.GuardOptions
---@field file string the name of the pupil's file
---@field seconds number of processor time, for one call
---@field substitutes table<function, function> what the pupil gets in the place of some library functions
---@field print fun(printed: string)
---@field fault fun(problem: string, line: integer?) does not return

---@class zaidimas.lessons.Guard
---@field options zaidimas.lessons.GuardOptions
---@field membrane zaidimas.lessons.Membrane
---@field globals table the pupil's
---@field is_stopped? boolean
---@field deadline number
---@field hook function
local Guard = {}
Guard.__index = Guard

--- Reports a fault at the innermost line of the pupil's file that is running.
---@param problem string
function Guard:fault(problem)
   local level, frame = 1, debug.getinfo(1, "Sl")
   while frame and frame.source ~= "@" .. self.options.file do
      level = level + 1
      frame = debug.getinfo(level, "Sl")
   end
   self.options.fault(problem, frame and frame.currentline)
end

---@return boolean
local function has_outgrown_memory()
   return collectgarbage "count" > MEMORY_MB * 1024
end

--- Sets the hook on the running coroutine, unless it is so already: setting it walks the whole stack.
function Guard:watch()
   local hook, _, count = debug.gethook()
   local wanted = self.is_stopped and 1 or INSTRUCTIONS_PER_LOOK
   if hook ~= self.hook or count ~= wanted then
      debug.sethook(self.hook, "", wanted)
   end
end

--- Ends the check from any depth. Each further instruction of the pupil's raises anew, so no `pcall` can hold it up.
function Guard:stop()
   self.is_stopped = true
   if debug.gethook() == self.hook then
      self:watch()
   end
   error(STOPPED, 0)
end

--- The hook's work.
---@param source string of the function that is running
function Guard:look(source)
   self:watch()
   if self.is_stopped then
      return (source == "@" .. self.options.file or source == globals.LOADED_CHUNK) and self:stop()
   end
   if os.clock() > self.deadline then
      local problem = "it was still running after %g s. Is there a loop that never ends, or is the method too slow?"
      self:fault(problem:format(self.options.seconds))
   elseif has_outgrown_memory() and collectgarbage() and has_outgrown_memory() then
      self:fault(("it used more than %d MB. Does a table or a string grow for ever?"):format(MEMORY_MB))
   end
end

--- A string that doubles fills the memory between two looks. But it wakes the collector, so look after each cycle.
function Guard:look_after_collections()
   setmetatable({}, {
      __gc = function()
         if debug.gethook() == self.hook then
            debug.sethook(self.hook, "", 1)
         end
         if not self.is_stopped then
            self:look_after_collections()
         end
      end,
   })
end

---@param problem any what Lua raised
---@return string
local function in_plain_words(problem)
   local message = type(problem) == "string" and problem:gsub("^[^\n]-:%d+: ", "") or "error: " .. text.show(problem)
   if message:find "stack overflow" then
      return "a function keeps calling itself. Does the recursion have a case in which it stops?"
   elseif message:find "^not enough memory" then
      return "it asked for more memory than there is. Does a table or a string grow for ever?"
   end
   return message
end

---@param self zaidimas.lessons.Guard
---@param is_outermost boolean
---@param finished boolean
---@param ... any
---@return any ...
local function finish_call(self, is_outermost, finished, ...)
   if is_outermost then
      debug.sethook()
   end
   if finished then
      return membrane.cross_all(self.membrane.from_pupil, ...)
   elseif self.is_stopped then
      self:stop()
   elseif self.membrane.is_proxy((...)) then
      error(self.membrane.from_pupil((...)), 0)
   end
   self:fault(in_plain_words(self.membrane.from_pupil((...))))
end

--- Calls a function of the pupil's. An error object of ours is passed on, as that is how `ask` may end a game.
---@param callback function
---@param ... any
---@return any ...
function Guard:call(callback, ...)
   local is_outermost = debug.gethook() ~= self.hook
   if is_outermost then
      self.deadline = os.clock() + self.options.seconds
      self:watch()
   end
   local function on_error(problem)
      if not self.is_stopped and not self.membrane.is_proxy(problem) then
         pcall(self.fault, self, in_plain_words(self.membrane.from_pupil(problem)))
      end
      return problem
   end
   return finish_call(self, is_outermost, xpcall(callback, on_error, membrane.cross_all(self.membrane.to_pupil, ...)))
end

--- Runs the pupil's file, which defines their functions in `globals`.
---@param source string
function Guard:load(source)
   if source:find "^\xFF\xFE" or source:find "^\xFE\xFF" or source:find "\0" then
      self:fault "this is not plain text. Save the file as UTF-8."
   end
   local code = lines.tidy(source):gsub("^#", "--")
   local chunk, problem = load(code, "@" .. self.options.file, "t", self.globals)
   if not chunk then
      local line = tonumber(tostring(problem):match "^[^\n]-:(%d+): ") --[[@as integer?]]
      local complaint = in_plain_words(problem)
      self.options.fault("Lua cannot read this: " .. complaint .. nudges.about_syntax(complaint, source), line)
   end
   self:call(chunk --[[@as function]])
end

--- While the guard is open, a function that the pupil adds to `string` is a method of strings, as in plain Lua.
---@param self zaidimas.lessons.Guard
local function share_string_methods(self)
   local added = self.globals.string
   setmetatable(string, {
      __index = function(_, name)
         return self.membrane.from_pupil(rawget(added, name))
      end,
   })
end

function Guard:__close()
   self.is_stopped = true
   setmetatable(string, nil)
   if debug.gethook() == self.hook then
      debug.sethook()
   end
end

--- Keep the guard in a to-be-closed variable.
---@param options zaidimas.lessons.GuardOptions
---@return zaidimas.lessons.Guard
function guard.new(options)
   local self = setmetatable({ options = options, membrane = membrane.new(options.substitutes) }, Guard)
   function self.hook()
      self:look(debug.getinfo(2, "S").source)
   end
   self.globals = globals.new(self)
   share_string_methods(self)
   self:look_after_collections()
   return self
end

return guard
