--- `zaidimas solve GAME` for the two-player games: the value, and every winning move.
local budget = require "zaidimas.base.budget"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local node = require "zaidimas.games.node"
local output = require "zaidimas.cli.output"
local saving = require "zaidimas.cli.games.saving"
local screen = require "zaidimas.cli.games.screen"
local setup = require "zaidimas.cli.games.setup"
local solver = require "zaidimas.games.solver"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DEFAULT_SECONDS = 60
local HEX_SIZE = 5
local MOST_NAMED = 60

--- On a larger board of k in a row, threats find a win but cannot settle every other move.
local MOST_CELLS_ANALYSED = 64

---@param game string
---@param arguments string[]
---@return table
local function parse(game, arguments)
   local summary = "Proves who wins, and marks every winning move. It gives up after %d s, unless --seconds says more."
   local parser = setup.parser("solve", summary:format(DEFAULT_SECONDS), game, "--json")
   parser:flag("--quickest", "Find the quickest win, or the longest defence.")
   parser:mutex(
      parser:flag("--value-only", "Stop at the value and one best move."),
      parser:flag("--analyse", "Give the value of every move."),
      parser:flag("--grundy", "Give the Grundy value, in an impartial game.")
   )
   parser:flag("--plain", "Use plain alpha-beta: no theory, and no rule that prunes.")
   parser:option("--without", "Switch off these rules that prune."):argname("LIST"):convert(flags.words)
   if game == "mnk" then
      parser:option("--checkpoint", "Keep what threats have proved in this file, and go on from it."):argname "FILE"
      parser:option("--certificate", "Write a proof of the win, for `verify`, to this file."):argname "FILE"
   end
   saving.add_flags(parser, "Draw the position, with a star on each winning move.")
   flags.add_json(parser)
   flags.add_budget(parser)
   local parsed = parser:parse(arguments)
   parsed.seconds = parsed.seconds or DEFAULT_SECONDS
   if game == "hex" and not (parsed.size or parsed.rows or parsed.columns or parsed.position) then
      parsed.size = HEX_SIZE
   end
   return parsed
end

--- Returns a function that calls a position's method with what is left of the budget. If that fails, its fourth
--- result names the budget option that ran out, for the JSON's `stopped`.
---@param position zaidimas.Position
---@param parsed table
---@return fun(method: string, quickest?: boolean): any, string?, string?, zaidimas.Stop?
local function within_budget(position, parsed)
   local seconds_left = budget.countdown(parsed)
   return function(method, quickest)
      local options, bar = flags.budget(parsed)
      local _ <close> = bar
      options.plain, options.without, options.quickest = parsed.plain, parsed.without, quickest
      options.seconds = method == "solve" and options.seconds or math.max(seconds_left(), 1e-3)
      if method == "solve" then
         options.checkpoint, options.certificate = parsed.checkpoint, parsed.certificate
      end
      local answer, message, code = position[method](position, options)
      local stops =
         { interrupted = "interrupt", limit = "limit", budget = seconds_left() > 0 and "memory_mb" or "seconds" }
      return answer,
         code == "budget" and message .. "; this position needs a larger budget" or message,
         code,
         stops[code]
   end
end

--- The solution; with `winning_moves` if they were found in time, and else with `stopped`.
---@param position zaidimas.Position
---@param parsed table
---@return table
local function solve(position, parsed)
   local ask = within_budget(position, parsed)
   local result = exit.unless(ask("solve", parsed.quickest))
   result.turn, result.winner = position:turn(), position:winner()
   result.sgf_black = position.sgf_black
   result.grundy = parsed.grundy and exit.unless(ask "grundy")
   if parsed.analyse then
      result.analysis = exit.unless(ask("analyse", parsed.quickest))
      result.winning_moves = solver.moves_with_value(result.analysis, "win")
   elseif result.value ~= "win" or result.winner then
      result.winning_moves = {}
   elseif not (parsed.value_only or position.k and #position:moves() > MOST_CELLS_ANALYSED) then
      local moves, _, _, stop = ask "winning_moves"
      result.winning_moves, result.stopped = moves, stop
   end
   return result
end

---@param position zaidimas.Position
---@param result table
---@return string
local function verdict(position, result)
   local outcomes = { win = "wins", loss = "loses", draw = "can only draw" }
   local sentence = ("%s, to move, %s"):format(screen.NAME_OF[result.turn], outcomes[result.value])
   if result.score and result.value ~= "draw" then
      sentence = ("%s by %s"):format(sentence, result.value == "win" and result.score or -result.score)
   elseif result.plies and position.game == "custom" then -- its sides need not alternate
      sentence = ("%s in %s of the two sides"):format(sentence, text.count(result.plies, "move"))
   elseif result.plies then
      sentence = ("%s in %s"):format(sentence, text.count((result.plies + 1) // 2, "move"))
   end
   return sentence .. " with best play on both sides."
end

---@param moves any[]
---@return string
local function name_moves(moves)
   local names = {}
   for i = 1, math.min(#moves, MOST_NAMED) do
      names[i] = node.spell(moves[i])
   end
   local named = table.concat(names, " ")
   return #moves > MOST_NAMED and ("%s and %d more"):format(named, #moves - MOST_NAMED) or named
end

--- What --grundy and --analyse add.
---@param result table
local function report_details(result)
   if result.grundy then
      terminal.say("Grundy value: %d", result.grundy)
   end
   for _, outcome in ipairs { { "draw", "Drawing" }, { "loss", "Losing" } } do
      local moves = solver.moves_with_value(result.analysis or {}, outcome[1])
      if #moves > 0 then
         terminal.say("%s move%s: %s", outcome[2], #moves > 1 and "s" or "", name_moves(moves))
      end
   end
   if result.score and result.analysis and not result.winner then
      local scores = {}
      for i, row in ipairs(result.analysis) do
         scores[i] = ("%s (%s)"):format(node.spell(row.move), row.score > 0 and "+" .. row.score or row.score)
      end
      terminal.say("The margin after each move: %s", name_moves(scores))
   end
end

---@param position zaidimas.Position
---@param result table
local function report(position, result)
   local winning, move = result.winning_moves, node.spell(result.move)
   screen.show_colours(position)
   screen.show(position, winning or { result.move })
   terminal.say()
   if result.winner then
      return terminal.say("%s", screen.ending(result.winner))
   end
   terminal.say("Value: %s. %s", terminal.paint("bold", result.value), verdict(position, result))
   if not winning then
      local why = result.stopped and " The search for the others was cut short." or ""
      terminal.say("A winning move (*): %s.%s", move, why)
   elseif #winning > 0 then
      terminal.say("Winning move%s (*): %s", #winning > 1 and "s" or "", name_moves(winning))
   elseif result.value == "draw" then
      terminal.say("A move that holds the draw: %s", move)
   end
   if result.plies then
      terminal.say("%s: %s", result.value == "win" and "The quickest" or "The longest defence", move)
   elseif result.score then
      terminal.say("A move with the best margin: %s", move)
   end
   report_details(result)
end

---@param game string
---@param arguments string[]
---@param _ string[] the names of all the games
---@param start? zaidimas.Position what the file returned, if `game` is a file
---@return integer status
return function(game, arguments, _, start)
   local parsed = parse(game, arguments)
   local position = setup.position(game, parsed, start)
   output.reserve(parsed.checkpoint)
   parsed.certificate = saving.claim_certificate(parsed, position)
   local draw = saving.claim_solution(parsed, position)
   local is_solved, result = pcall(solve, position, parsed)
   draw(is_solved and (result.winning_moves or { result.move }) or nil) -- a board too large to solve gets one too
   if not is_solved then
      error(result, 0)
   end
   if parsed.json then
      result.game, result.options = position.game, position.options
      terminal.say_json(result)
   else
      report(position, result)
   end
   return result.stopped == "interrupt" and exit.INTERRUPTED or exit.SUCCESS
end
