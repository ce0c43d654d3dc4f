--- `zaidimas play GAME` for the two-player games: a person against the machine.
local budget = require "zaidimas.base.budget"
local catalogue = require "zaidimas.cli.games.catalogue"
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"
local opponent = require "zaidimas.games.opponent"
local prompt = require "zaidimas.cli.prompt"
local screen = require "zaidimas.cli.games.screen"
local setup = require "zaidimas.cli.games.setup"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local COMMANDS = "Type a move, or hint, undo, help or quit."

---@class zaidimas.cli.Match
---@field game string
---@field side zaidimas.Side the person's
---@field position zaidimas.Position
---@field earlier zaidimas.Position[] those in which the person has moved
---@field seconds? number for a move or a hint
---@field player zaidimas.GamePlayer the machine

---@param game string
---@param arguments string[]
---@return table
local function parse(game, arguments)
   local parser = setup.parser("play", "Play against the machine. " .. COMMANDS, game, "--side black")
   parser:option("--side", "Your side: white or black (default: the side to move)."):argname("SIDE"):convert(setup.side)
   parser:option("--seconds", "The machine's time for a move (default: 1)."):argname("S"):convert(flags.number)
   parser:option("--level", "The machine's strength, from 1 to 5 (default: 5)."):argname("N"):convert(flags.integer)
   parser:option("--seed", "Makes its random choices the same each time."):argname("N"):convert(flags.integer)
   local strategies = { "perfect", table.unpack(catalogue[game].strategies) }
   parser
      :option("--strategy", ("Play against %s, which explains its moves."):format(text.list(strategies, "or")))
      :argname("NAME")
      :convert(flags.one_of(strategies))
   return parser:parse(arguments)
end

---@param match zaidimas.cli.Match
local function show_help(match)
   local entry = catalogue[match.game]
   terminal.paragraph("%s", entry.rules_of and entry.rules_of(match.position) or entry.rules)
   terminal.say("You are %s. %s", screen.NAME_OF[match.side], COMMANDS)
end

---@param match zaidimas.cli.Match
local function hint(match)
   local move, proved = match.position:best_move { seconds = match.seconds }
   local solution = proved and match.position:solve { seconds = match.seconds or 1 }
   local remarks = { win = "It wins.", draw = "It holds the draw.", loss = "But every move loses against best play." }
   local remark = solution and remarks[solution.value] or proved and "No move is better." or "This is not proved."
   terminal.say("Hint: %s. %s", move, remark)
end

--- Reads lines until one changes the position. Returns the new position, or nil if the person leaves.
---@param match zaidimas.cli.Match
---@return zaidimas.Position?
local function persons_turn(match)
   local position = match.position
   return prompt.ask(("Your move (%s):"):format(screen.NAME_OF[match.side]), function(line)
      local word = line:lower()
      if word == "hint" then
         return hint(match)
      elseif word == "undo" then
         return table.remove(match.earlier), "there is no move of yours to take back"
      elseif word == "help" or word == "?" then
         return show_help(match)
      end
      local move, why = position:parse_move(line)
      match.earlier[#match.earlier + 1] = move and position
      return move and position:after(move), why
   end)
end

---@param match zaidimas.cli.Match
---@return zaidimas.Position
local function machines_turn(match)
   local position = match.position
   local move, reason = match.player(position)
   terminal.say("%s plays %s.", screen.NAME_OF[position:turn()], terminal.paint("bold", move))
   if reason then
      terminal.say("%s", reason)
   end
   return position:after(move)
end

---@param match zaidimas.cli.Match
local function show(match)
   terminal.say()
   screen.show(match.position)
   terminal.say()
end

---@param game string
---@param arguments string[]
---@return integer status
return function(game, arguments)
   local parsed = parse(game, arguments)
   local start = setup.position(game, parsed)
   local thinking = { seconds = parsed.seconds, level = parsed.level, seed = parsed.seed }
   check.options(thinking, budget.options, opponent.options)
   local player = games.players[parsed.strategy]
      or function(position)
         return (position:best_move(thinking))
      end
   local side = parsed.side or start:turn()
   ---@type zaidimas.cli.Match
   local match = { game = game, side = side, position = start, earlier = {}, seconds = parsed.seconds, player = player }
   show_help(match)
   while not match.position:winner() do
      if match.position:turn() == match.side then
         show(match)
         local following = persons_turn(match)
         if not following then
            terminal.say "The game was left unfinished."
            return exit.SUCCESS
         end
         match.position = following
      else
         match.position = machines_turn(match)
      end
   end
   show(match)
   local winner = match.position:winner() --[[@as string]]
   local verdict = winner == "draw" and "" or winner == match.side and " You win!" or " You lose."
   terminal.say("%s%s", screen.ending(winner), verdict)
   return exit.SUCCESS
end
