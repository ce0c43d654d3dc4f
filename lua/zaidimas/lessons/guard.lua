--- Runs a pupil's code, and turns each way in which it can go wrong into a sentence with a line number.
--- It guards against mistakes, not malice. It sets hooks and never unwinds, so it belongs in a process of its own.
local nudges = require "zaidimas.lessons.nudges"
local text = require "zaidimas.base.text"

local guard = {}

local MEMORY_MB = 128
local INSTRUCTIONS_PER_LOOK = 1000

---@class zaidimas.lessons.GuardOptions
---@field file string the name of the pupil's file
---@field seconds number of processor time, for one call
---@field print fun(printed: string)
---@field fault fun(problem: string, line: integer?) does not return

---@class zaidimas.lessons.Guard
---@field options zaidimas.lessons.GuardOptions
---@field globals table the pupil's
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

function Guard:look()
   debug.sethook(self.hook, "", INSTRUCTIONS_PER_LOOK)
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
         self:look_after_collections()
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
   if not finished and type(...) == "table" then
      error(..., 0)
   elseif not finished then
      self:fault(in_plain_words(...))
   end
   return ...
end

--- Calls a function of the pupil's. An error object is passed on, as that is how `ask` may end a game.
---@param callback function
---@param ... any
---@return any ...
function Guard:call(callback, ...)
   local is_outermost = debug.gethook() ~= self.hook
   if is_outermost then
      self.deadline = os.clock() + self.options.seconds
      debug.sethook(self.hook, "", INSTRUCTIONS_PER_LOOK)
   end
   local function on_error(problem)
      return type(problem) == "table" and getmetatable(problem) and problem or self:fault(in_plain_words(problem))
   end
   return finish_call(self, is_outermost, xpcall(callback, on_error, ...))
end

--- Runs the pupil's file, which defines their functions in `globals`.
---@param source string
function Guard:load(source)
   if source:find "^\xFF\xFE" or source:find "^\xFE\xFF" or source:find "\0" then
      self:fault "this is not plain text. Save the file as UTF-8."
   end
   local chunk, problem = load(source:gsub("^#", "--"), "@" .. self.options.file, "t", self.globals)
   if not chunk then
      local line = tonumber(tostring(problem):match "^[^\n]-:(%d+): ") --[[@as integer?]]
      local complaint = in_plain_words(problem)
      self.options.fault("Lua cannot read this: " .. complaint .. nudges.about_syntax(complaint, source), line)
   end
   self:call(chunk --[[@as function]])
end

---@param library table
---@param replaced table
---@return table
local function but_for(library, replaced)
   return setmetatable(replaced, { __index = library })
end

--- A stand-in for stdout.
---@param keep fun(printed: string)
---@return table
local function recorder(keep)
   local stream = {}
   function stream.write(_, ...)
      for i = 1, select("#", ...) do
         keep(tostring((select(i, ...))))
      end
      return stream
   end
   function stream.flush()
      return stream
   end
   stream.setvbuf = stream.flush
   return stream
end

--- All of Lua, except that output is recorded, coroutines are watched too, and there is no way out.
---@param self zaidimas.lessons.Guard
---@return table
local function pupils_globals(self)
   local output = recorder(self.options.print)
   local globals = but_for(_G, {
      io = but_for(io, { stdout = output, stderr = output }),
      os = but_for(os, {}),
      coroutine = but_for(coroutine, {}),
   })
   globals._G = globals
   function globals.print(...)
      for i = 1, select("#", ...) do
         output:write(i > 1 and "\t" or "", (select(i, ...)))
      end
      output:write "\n"
   end
   function globals.io.write(...)
      return output:write(...)
   end
   function globals.io.read()
      self:fault "it waits for typed input, but the checker gives all that a function needs in its arguments."
   end
   function globals.os.exit()
      self:fault "it calls os.exit, which would end the checker too. Give your answer with `return`."
   end
   for _, name in ipairs { "create", "wrap" } do
      globals.coroutine[name] = function(body)
         return coroutine[name](function(...)
            debug.sethook(self.hook, "", INSTRUCTIONS_PER_LOOK)
            return body(...)
         end)
      end
   end
   return globals
end

---@param options zaidimas.lessons.GuardOptions
---@return zaidimas.lessons.Guard
function guard.new(options)
   local self = setmetatable({ options = options, deadline = math.huge }, Guard)
   function self.hook()
      self:look()
   end
   self.globals = pupils_globals(self)
   self:look_after_collections()
   return self
end

return guard
