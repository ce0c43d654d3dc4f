--- Which family of games a command line is about. Each family has flags of its own,
--- so the game must be known before the flags are parsed.
local exit = require "zaidimas.cli.exit"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"

local families = {}

local DEFAULT_GAME = "zaidimas"

--- The flags whose value may happen to be a game's name.
local TAKES_ANY_WORD = {}
for flag in
   ([[--scoring --save --dir --checkpoint --certificate --alphabet --first-guess --notation --history --replay --secret
      --secrets --guesses --position --picture --stones --moves]]):gmatch "%S+"
do
   TAKES_ANY_WORD[flag] = true
end

--- Each family is a folder of zaidimas.cli. Its init.lua lists its `games` and its `commands`, and each
--- command is a module there: `function(game, arguments, every_game, defined) -> status`.
--- For a user's FILE.lua, `game` is its path and `defined` is what it returned.
local FAMILIES = { "codes", "games", "executors" }

--- The games that have this command: their names in order, and the family of each.
---@param command string
---@return string[], table<string, string>
local function games_with(command)
   local names, family_of = {}, {}
   for _, folder in ipairs(FAMILIES) do
      local family = require("zaidimas.cli." .. folder)
      for _, game in ipairs(family.commands[command] and family.games or {}) do
         names[#names + 1], family_of[game] = game, folder
      end
   end
   return names, family_of
end

--- Takes the game's name or file out of the arguments. It comes first, or anywhere but as a flag's value.
---@param arguments string[]
---@param family_of table<string, string>
---@return string
local function take_game(arguments, family_of)
   for i, word in ipairs(arguments) do
      local is_first = i == 1 and not word:find "^%-"
      local is_file = user_file.is_named_by(word)
      if is_first or (is_file or family_of[word:lower()]) and not TAKES_ANY_WORD[arguments[i - 1]] then
         table.remove(arguments, i)
         return is_file and word or (word:lower():gsub("%-", "_"))
      end
   end
   return DEFAULT_GAME
end

--- Makes a command that passes its arguments on to the family of the game that they name.
---@param command string
---@return fun(arguments: string[]): integer
function families.command(command)
   return function(arguments)
      local names, family_of = games_with(command)
      local game = take_game(arguments, family_of)
      local family, defined = family_of[game], nil
      if user_file.is_named_by(game) then
         defined, family = user_file.run(game)
      end
      if family and require("zaidimas.cli." .. family).commands[command] then
         return require(("zaidimas.cli.%s.%s"):format(family, command))(game, arguments, names, defined)
      elseif family or select(2, games_with "solve")[game] then
         return exit.fail(("%s is not for %s, only for %s"):format(command, game, text.list(names, "and")))
      end
      return exit.fail(("unknown game %s%s"):format(text.show(game), text.suggest(game, names)))
   end
end

return families
