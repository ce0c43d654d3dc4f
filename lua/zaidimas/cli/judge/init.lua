--- `zaidimas judge FILE... | FOLDER... | -- COMMAND | --kit DIR | --package SYSTEM | --interactor SYSTEM`
local exit = require "zaidimas.cli.exit"
local grade = require "zaidimas.cli.judge.grade"
local handout = require "zaidimas.cli.judge.handout"
local interactor = require "zaidimas.cli.judge.interactor"
local parse = require "zaidimas.cli.judge.parse"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local setup = require "zaidimas.cli.games.setup"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"

---@param parsed table with a `game`
---@return zaidimas.Position
local function start_position(parsed)
   if not user_file.is_named_by(parsed.game) then
      return setup.position(parsed.game, parsed)
   end
   local start, family = user_file.run(parsed.game)
   if family ~= "games" then
      exit.fail(("--game takes a two-player game, but %s returns a guessing game"):format(text.printable(parsed.game)))
   end
   return setup.position(parsed.game, parsed, start)
end

---@param arguments string[]
---@return integer status
local function run(arguments)
   local parsed = parse(arguments)
   local start = parsed.game and start_position(parsed)
   local rules = not start and rule_flags.rules(parsed.rules or "zaidimas", parsed) or nil
   local solutions = parsed.command and { parsed.command } or parsed.files
   local is_handout = parsed.kit or parsed.package
   if parsed.interactor then
      return interactor.play(parsed, assert(rules))
   elseif parsed.package and not solutions[1] then
      return handout.write_package(parsed, assert(rules))
   elseif parsed.kit and not solutions[1] then
      return start and handout.write_game_kit(parsed, start, arguments) or handout.write_kit(parsed, assert(rules))
   elseif is_handout or not solutions[1] or parsed.command and (parsed.files[1] or not parsed.command[1]) then
      return exit.fail "give files, or -- and a command, or --kit, or --package\n`zaidimas judge --help` has examples."
   end
   return grade(parsed, { rules = rules, game = start })
end

---@param arguments string[]
---@return integer status
return function(arguments)
   return interactor.shield(run, arguments)
end
