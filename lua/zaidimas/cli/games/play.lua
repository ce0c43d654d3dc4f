--- `zaidimas play GAME` for the two-player games: a person against the machine, or against another person.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"
local languages = require "zaidimas.languages"
local node = require "zaidimas.games.node"
local opponent = require "zaidimas.games.opponent"
local prompt = require "zaidimas.cli.prompt"
local saving = require "zaidimas.cli.games.saving"
local screen = require "zaidimas.cli.games.screen"
local setup = require "zaidimas.cli.games.setup"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local COMMANDS = "Type a move, or hint, why [MOVE], undo, help or quit."

---@class zaidimas.cli.Match
---@field game string
---@field side zaidimas.Side|"both" the one that is not the machine's
---@field position zaidimas.Position
---@field earlier zaidimas.Position[] those in which a person has moved
---@field seconds? number for a move or a hint
---@field language? string of reasons and the review
---@field player zaidimas.GamePlayer the machine

---@param game string
---@param arguments string[]
---@return table
local function parse(game, arguments)
   local parser =
      setup.parser("play", "Play against the machine, or against each other. " .. COMMANDS, game, "--side black")
   parser
      :option("--side", "Your side: white or black (default: the side to move); or both, for two people.")
      :argname("SIDE")
      :convert(flags.one_of { "white", "black", "both" })
   parser:option("--seconds", "The machine's time for a move (default: 1)."):argname("S"):convert(flags.number)
   parser:option("--level", "The machine's strength, from 1 to 5 (default: 5)."):argname("N"):convert(flags.integer)
   parser:option("--seed", "Makes its random choices the same each time."):argname("N"):convert(flags.integer)
   parser
      :option("--language", ("Of `why` and the review: %s."):format(text.list(languages.CODES, "or")))
      :argname("CODE")
      :convert(flags.one_of(languages.CODES))
   parser:flag("--no-review", "Skip the review at the end.")
   local strategies = { "perfect", table.unpack(setup.entry(game).strategies) }
   parser
      :option("--strategy", ("Play against %s, which explains its moves."):format(text.list(strategies, "or")))
      :argname("NAME")
      :convert(flags.one_of(strategies))
   saving.add_flags(parser, "Keep a picture of the position in this file.", setup.entry(game).has_sgf)
   return parser:parse(arguments)
end

---@param match zaidimas.cli.Match
local function show_help(match)
   local entry = setup.entry(match.game)
   terminal.paragraph("%s", entry.rules_of and entry.rules_of(match.position) or entry.rules)
   local sides = match.side == "both" and "You play each other" or "You are " .. screen.NAME_OF[match.side]
   terminal.say("%s. %s", sides, COMMANDS)
end

---@param match zaidimas.cli.Match
local function hint(match)
   local move, proved = match.position:best_move { seconds = match.seconds }
   local solution = proved and match.position:solve { seconds = match.seconds or 1 }
   local remarks = { win = "It wins.", draw = "It holds the draw.", loss = "But every move loses against best play." }
   local remark = solution and remarks[solution.value] or proved and "No move is better." or "This is not proved."
   terminal.say("Hint: %s. %s", node.spell(move), remark)
end

--- Tells why a move wins or loses; without one, why the position does.
---@param match zaidimas.cli.Match
---@param typed string
---@return nil
---@return string? complaint
local function explain(match, typed)
   local move, why = match.position:parse_move(typed)
   if move == nil and typed ~= "" then
      return nil, why
   elseif typed == "" then
      move = nil
   end
   local reason, message = match.position:explain(move, { seconds = match.seconds, language = match.language })
   screen.tell(reason or message --[[@as string]])
end

--- Names the person's moves that threw a win or a draw away. A clean win needs no remark.
---@param match zaidimas.cli.Match
local function review(match)
   local side = match.side ~= "both" and match.side --[[@as zaidimas.Side]] or nil
   local found = match.position:review { side = side, seconds = match.seconds or 1, language = match.language }
   if found and (found.mistakes[1] or match.position:winner() ~= match.side) then
      screen.tell(found.text)
   end
end

--- Reads lines until one changes the position. Returns the new position, or nil if the person leaves.
---@param match zaidimas.cli.Match
---@return zaidimas.Position?
local function persons_turn(match)
   local position = match.position
   return prompt.ask(("Your move (%s):"):format(screen.NAME_OF[position:turn()]), function(line)
      local word = text.fold(line)
      if word == "hint" then
         return hint(match)
      elseif word == "why" or word:find "^why%s" then
         return explain(match, line:match "^%s*%S+%s*(.*)")
      elseif word == "undo" then
         return table.remove(match.earlier), "there is no move of yours to take back"
      elseif word == "help" or word == "?" then
         return show_help(match)
      end
      local move, why = position:parse_move(line)
      if move == nil then
         return nil, why
      end
      table.insert(match.earlier, position)
      return position:after(move)
   end)
end

---@param match zaidimas.cli.Match
---@return zaidimas.Position
local function machines_turn(match)
   local position = match.position
   local move, reason = match.player(position)
   terminal.say("%s plays %s.", screen.NAME_OF[position:turn()], terminal.paint("bold", node.spell(move)))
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

--- Plays until the game is over or a person leaves.
---@param match zaidimas.cli.Match
---@param save fun(at: zaidimas.Position) called after every move
local function run(match, save)
   while not match.position:winner() do
      local following
      if match.side == "both" or match.position:turn() == match.side then
         show(match)
         following = persons_turn(match)
      else
         following = machines_turn(match)
      end
      if not following then
         return terminal.say "The game was left unfinished."
      end
      match.position = following
      save(following)
   end
   show(match)
   local winner = match.position:winner() --[[@as string]]
   local is_personal = winner ~= "draw" and match.side ~= "both"
   terminal.say(
      "%s%s",
      screen.ending(winner),
      is_personal and (winner == match.side and " You win!" or " You lose.") or ""
   )
end

---@param game string
---@param arguments string[]
---@param _ string[] the names of all the games
---@param start? zaidimas.Position what the file returned, if `game` is a file
---@return integer status
return function(game, arguments, _, start)
   local parsed = parse(game, arguments)
   start = setup.position(game, parsed, start)
   local thinking = { seconds = parsed.seconds, level = parsed.level, seed = parsed.seed }
   check.options(thinking, budget.options, opponent.options)
   local player = games.players[parsed.strategy]
      or function(position)
         return (position:best_move(thinking))
      end
   local side = parsed.side or start:turn()
   ---@type zaidimas.cli.Match
   local match = { game = game, side = side, position = start, earlier = {}, seconds = parsed.seconds, player = player }
   local save = saving.claim_match(parsed, start)
   save(start)
   show_help(match)
   screen.show_colours(start)
   match.language = parsed.language
   run(match, save)
   if match.position:winner() and match.earlier[1] and not parsed.no_review then
      review(match)
   end
   if parsed.save then
      terminal.say("The game is in %s, where our White is Black.", parsed.save)
   end
   return exit.SUCCESS
end
