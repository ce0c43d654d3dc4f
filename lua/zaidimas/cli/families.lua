--- Which family of games a command line is about. Each family has flags of its own,
--- so the game must be known before the flags are parsed.
local exit = require "zaidimas.cli.exit"
local settings = require "zaidimas.codes.rules.settings"
local table_flags = require "zaidimas.cli.codes.table_flags"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"

local families = {}

local DEFAULT_GAME = "zaidimas"

--- The flags whose value may happen to be a game's name.
local TAKES_ANY_WORD = {}
for flag in
   ([[--scoring --save --dir --checkpoint --certificate --alphabet --first-guess --notation --history --replay --secret
      --secrets --guesses --position --picture --stones --moves --part
      --name --weight --label --skip --costs]]):gmatch "%S+"
do
   TAKES_ANY_WORD[flag] = true
end

--- Each family is a folder of zaidimas.cli. A command is the module of its name there, which returns
--- `function(game, arguments, every_game, defined) -> status`.
--- For a user's FILE.lua, `game` is its path and `defined` is what it returned.
---@type table<string, { games: string[], commands: table<string, true> }>
local FAMILIES = {
   codes = { games = settings.GAME_NAMES, commands = { solve = true, play = true, assist = true, split = true } },
   games = {
      games = { "mnk", "subtraction", "nim", "octal", "tree_nim", "chomp", "bridgit", "hex", "sum" },
      commands = { solve = true, play = true },
   },
   executors = { games = { "increaser", "decreaser", "executor" }, commands = { solve = true } },
}

--- The games that have this command: their names in order, and the family of each.
---@param command string
---@return string[], table<string, string>
local function games_with(command)
   local names, family_of = {}, {}
   for _, folder in ipairs { "codes", "games", "executors" } do
      for _, game in ipairs(FAMILIES[folder].commands[command] and FAMILIES[folder].games or {}) do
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
      local is_file = user_file.is_named_by(word) or table_flags.is_named_by(word)
      if is_first or (is_file or family_of[text.fold(word)]) and not TAKES_ANY_WORD[arguments[i - 1]] then
         table.remove(arguments, i)
         return is_file and word or (text.fold(word):gsub("%-", "_"))
      end
   end
   return DEFAULT_GAME
end

--- Passes a command's arguments on to the family of the game that they name.
---@param command string
---@param arguments string[]
---@param run? function the command, if it has no module of its own
---@return integer status
function families.run(command, arguments, run)
   local names, family_of = games_with(command)
   local game = take_game(arguments, family_of)
   local family, defined = table_flags.is_named_by(game) and "codes" or family_of[game], nil
   if user_file.is_named_by(game) then
      defined, family = user_file.run(game)
   end
   if family and FAMILIES[family].commands[command] then
      return (run or require(("zaidimas.cli.%s.%s"):format(family, command)))(game, arguments, names, defined)
   elseif family or select(2, games_with "solve")[game] then
      return exit.fail(("%s is not for %s, only for %s"):format(command, game, text.list(names, "and")))
   end
   return exit.fail(("unknown game %s%s"):format(text.show(game), text.suggest(game, names)))
end

return families
