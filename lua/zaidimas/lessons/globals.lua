--- The Lua that a pupil's file sees: the whole language and the library, with no way to files, to other programs or to
--- the checker. Its tables are the pupil's own, so changing them changes nothing of ours.
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local globals = {}

--- The name of any code that the pupil gives to `load`.
globals.LOADED_CHUNK = "=(load)"

-- stylua: ignore
local HARMLESS = {
   "_VERSION", "assert", "collectgarbage", "error", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget", "rawlen",
   "rawset", "select", "setmetatable", "tonumber", "tostring", "type", "coroutine", "math", "string", "table", "utf8",
}

--- The library's functions under some names, each with its name in full.
---@param names string[] such as "rules:score", "games.steal", or "players" for every function of that table
---@return table<function, string>
function globals.find_functions(names)
   local rules, found = zaidimas.rules("bulls", { length = 1 }), {}
   local holders = {
      rules = rules,
      set = rules:candidates(),
      position = zaidimas.games.nim(),
      executor = zaidimas.executors.increaser,
      games = zaidimas.games,
      players = zaidimas.games.players,
      oracles = zaidimas.oracles,
   }
   for _, name in ipairs(names) do
      local word, key = name:match "^(%l*)[:.]?(.*)$"
      local holder = holders[word]
      if not holder or key ~= "" and type(holder[key]) ~= "function" then
         error(("the exercise forbids %s, which the library does not have"):format(text.show(name)), 0)
      end
      for each, item in pairs(key == "" and holder or { [key] = holder[key] }) do
         found[item] = type(item) == "function" and (key == "" and word .. "." .. each or name) or nil
      end
   end
   return found
end

--- Gives the pupil `print`, and the parts of `io` and `os` that do no harm.
---@param env table
---@param guard zaidimas.lessons.Guard
local function add_system(env, guard)
   local output, keep = {}, guard.options.print
   function output.write(_, ...)
      for i = 1, select("#", ...) do
         keep(tostring((select(i, ...))))
      end
      return output
   end
   function output.flush()
      return output
   end
   output.setvbuf = output.flush
   function env.print(...)
      for i = 1, select("#", ...) do
         output:write(i > 1 and "\t" or "", (select(i, ...)))
      end
      output:write "\n"
   end
   local function refusal(problem)
      return function()
         guard:fault(problem)
      end
   end
   env.io = { stdout = output, stderr = output, flush = output.flush }
   function env.io.write(...)
      return output:write(...)
   end
   env.io.read = refusal "it waits for typed input, but the checker gives all that a function needs in its arguments."
   env.io.stdin = { read = env.io.read, lines = env.io.read }
   env.os = value.pick(os, { "clock", "date", "difftime", "time" })
   env.os.exit = refusal "it calls os.exit, which would end the checker too. Give your answer with `return`."
   env.debug = { traceback = debug.traceback }
   for library, functions in pairs { io = io, os = os, debug = debug } do
      for name in pairs(functions) do
         local problem = "it calls %s.%s, but a solution may use only its own code and the library."
         env[library][name] = env[library][name] or refusal(problem:format(library, name))
      end
   end
end

--- Gives the pupil the ways to run other code, each of which stays under the guard.
---@param env table
---@param guard zaidimas.lessons.Guard
local function add_runners(env, guard)
   local library = value.pick(zaidimas, text.sorted_keys(zaidimas))
   library.judge = nil
   local modules = value.pick(env, { "coroutine", "debug", "io", "math", "os", "string", "table", "utf8" })
   modules.zaidimas = guard.membrane.to_pupil(library)
   function env.require(name)
      return modules[name] or error(("a solution may require only zaidimas, and not %s"):format(text.show(name)), 2)
   end
   function env.load(chunk, _, _, own_env)
      return load(chunk, globals.LOADED_CHUNK, "t", own_env or env)
   end
   -- Lua runs no hook inside the handler of an error that a hook has raised.
   function env.xpcall(callback, handler, ...)
      return xpcall(callback, function(problem)
         return guard.is_stopped and problem or handler(problem)
      end, ...)
   end
   for _, name in ipairs { "create", "wrap" } do
      env.coroutine[name] = function(body)
         return coroutine[name](function(...)
            guard:watch()
            return body(...)
         end)
      end
   end
end

---@param guard zaidimas.lessons.Guard
---@return table
function globals.new(guard)
   local env = value.copy(value.pick(_G, HARMLESS))
   env._G = env
   -- Strings share their metatable with us.
   function env.getmetatable(object)
      return type(object) == "table" and getmetatable(object) or nil
   end
   add_system(env, guard)
   add_runners(env, guard)
   return env
end

return globals
