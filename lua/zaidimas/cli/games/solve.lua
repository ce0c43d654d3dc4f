--- `zaidimas solve GAME` for the two-player games: the value, and every winning move.
local budget = require "zaidimas.base.budget"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local screen = require "zaidimas.cli.games.screen"
local setup = require "zaidimas.cli.games.setup"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DEFAULT_SECONDS = 60
local HEX_SIZE = 5
local MOST_NAMED = 60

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
   flags.add_json(parser)
   flags.add_budget(parser)
   local parsed = parser:parse(arguments)
   parsed.seconds = parsed.seconds or DEFAULT_SECONDS
   if game == "hex" and not (parsed.size or parsed.rows or parsed.columns) then
      parsed.size = HEX_SIZE
   end
   return parsed
end

---@param analysis zaidimas.MoveValue[]
---@param wanted zaidimas.Value
---@return string[]
local function moves_worth(analysis, wanted)
   local moves = {}
   for _, row in ipairs(analysis) do
      moves[#moves + 1] = row.value == wanted and row.move or nil
   end
   return moves
end

--- Returns a function that calls a position's method with what is left of the budget. If that fails, it also
--- says why as a search's `stopped` does.
---@param position zaidimas.Position
---@param parsed table
---@return fun(method: string, quickest?: boolean): any, string?, string?, zaidimas.Stop?
local function asker(position, parsed)
   local seconds_left = budget.countdown(parsed)
   return function(method, quickest)
      local options, bar = flags.budget(parsed)
      local _ <close> = bar
      options.plain, options.without, options.quickest = parsed.plain, parsed.without, quickest
      options.seconds = method == "solve" and options.seconds or math.max(seconds_left(), 1e-3)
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
   local ask = asker(position, parsed)
   local result = exit.unless(ask("solve", parsed.quickest))
   result.turn, result.winner = position:turn(), position:winner()
   result.grundy = parsed.grundy and exit.unless(ask "grundy")
   if parsed.analyse then
      result.analysis = exit.unless(ask("analyse", parsed.quickest))
      result.winning_moves = moves_worth(result.analysis, "win")
   elseif result.value ~= "win" or result.winner then
      result.winning_moves = {}
   elseif not parsed.value_only then
      local moves, _, _, stop = ask "winning_moves"
      result.winning_moves, result.stopped = moves, stop
   end
   return result
end

---@param result table
---@return string
local function verdict(result)
   local outcomes = { win = "wins", loss = "loses", draw = "can only draw" }
   local sentence = ("%s, to move, %s"):format(screen.NAME_OF[result.turn], outcomes[result.value])
   if result.plies then
      sentence = ("%s in %s"):format(sentence, text.count((result.plies + 1) // 2, "move"))
   end
   return sentence .. " with best play on both sides."
end

---@param moves string[]
---@return string
local function name_moves(moves)
   local named = table.concat(moves, " ", 1, math.min(#moves, MOST_NAMED))
   return #moves > MOST_NAMED and ("%s and %d more"):format(named, #moves - MOST_NAMED) or named
end

--- What --grundy and --analyse add.
---@param result table
local function report_details(result)
   if result.grundy then
      terminal.say("Grundy value: %d", result.grundy)
   end
   for _, outcome in ipairs { { "draw", "Drawing" }, { "loss", "Losing" } } do
      local moves = moves_worth(result.analysis or {}, outcome[1])
      if moves[1] then
         terminal.say("%s move%s: %s", outcome[2], #moves > 1 and "s" or "", name_moves(moves))
      end
   end
end

---@param position zaidimas.Position
---@param result table
local function report(position, result)
   local winning = result.winning_moves
   screen.show(position, winning or { result.move })
   terminal.say()
   if result.winner then
      return terminal.say("%s", screen.ending(result.winner))
   end
   terminal.say("Value: %s. %s", terminal.paint("bold", result.value), verdict(result))
   if not winning then
      local why = result.stopped and " The search for the others was cut short." or ""
      terminal.say("A winning move (*): %s.%s", result.move, why)
   elseif winning[1] then
      terminal.say("Winning move%s (*): %s", #winning > 1 and "s" or "", name_moves(winning))
   elseif result.value == "draw" then
      terminal.say("A move that holds the draw: %s", result.move)
   end
   if result.plies then
      terminal.say("%s: %s", result.value == "win" and "The quickest" or "The longest defence", result.move)
   end
   report_details(result)
end

---@param game string
---@param arguments string[]
---@return integer status
return function(game, arguments)
   local parsed = parse(game, arguments)
   local position = setup.position(game, parsed)
   local result = solve(position, parsed)
   if parsed.json then
      result.game, result.options = game, position.options
      terminal.say_json(result)
   else
      report(position, result)
   end
   return result.stopped == "interrupt" and exit.INTERRUPTED or exit.SUCCESS
end
