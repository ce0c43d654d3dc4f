--- Keeps a pupil's code from the library functions that would do an exercise for it. The checker keeps them all.
--- It changes the library, so it belongs in the process of one check. It stops a short cut, not a determined cheat.
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local forbidden = {}

--- A value or a table for each word that a name may begin with.
---@return table<string, table>
local function list_holders()
   local rules = zaidimas.rules("bulls", { length = 1 })
   return {
      rules = rules,
      set = rules:candidates(),
      position = zaidimas.games.nim(),
      executor = zaidimas.executors.increaser,
      games = zaidimas.games,
      players = zaidimas.games.players,
      oracles = zaidimas.oracles,
   }
end

--- The metatable through which a holder's functions are looked up. A plain table is emptied and given one.
---@param holder table
---@return metatable
local function lookup_of(holder)
   if not debug.getmetatable(holder) then
      local contents = {}
      for key, item in pairs(holder) do
         contents[key], holder[key] = item, nil
      end
      setmetatable(holder, {
         __index = function(_, key)
            return contents[key]
         end,
         __pairs = function()
            return pairs(contents)
         end,
      })
   end
   return debug.getmetatable(holder)
end

--- The library's functions under some names, by their holder.
---@param names string[]
---@return table<table, table<string, string>> watched each function's name in full, by its key
local function find_watched(names)
   local holders, watched = list_holders(), {}
   for _, name in ipairs(names) do
      local word, key = name:match "^(%l*)[:.]?(.*)$"
      local holder = holders[word]
      if not holder or key ~= "" and type(holder[key]) ~= "function" then
         error(("the exercise forbids %s, which the library does not have"):format(text.show(name)), 0)
      end
      watched[holder] = watched[holder] or {}
      for each, item in pairs(key == "" and holder or { [key] = holder[key] }) do
         if type(item) == "function" then
            watched[holder][each] = key == "" and word .. "." .. each or name
         end
      end
   end
   return watched
end

--- From now on, a function that the pupil's file looks up under one of these names reports each call before it runs.
--- The lookup tells whose call it is, since a tail call leaves no trace of its caller.
---@param names string[] such as "rules:score", "games.steal", or "players" for every function of that table
---@param file string the name of the pupil's file
---@param report fun(name: string)
function forbidden.watch(names, file, report)
   for holder, watched in pairs(find_watched(names)) do
      local lookup = lookup_of(holder)
      local look_up = lookup.__index --[[@as function]]
      function lookup.__index(object, key)
         local found = look_up(object, key)
         if not watched[key] or debug.getinfo(2, "S").source ~= "@" .. file then
            return found
         end
         return function(...)
            report(watched[key])
            return found(...)
         end
      end
   end
end

return forbidden
