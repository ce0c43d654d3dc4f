--- `zaidimas solve GAME` for the two-player games: the value, and every winning move.
local budget = require "zaidimas.budget"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local setup = require "zaidimas.cli.games.setup"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.text"
local value = require "zaidimas.value"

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
   parser:flag("--value-only", "Stop at the value and one best move.")
   parser:flag("--plain", "Use plain alpha-beta: no theory, and no rule that prunes.")
   parser:option("--without", "Switch off these rules that prune."):argname("LIST"):convert(setup.words)
   parser:flag("--json", "Print the result as JSON.")
   flags.add_budget(parser)
   local parsed = parser:parse(arguments)
   parsed.seconds = parsed.seconds or DEFAULT_SECONDS
   if game == "hex" and not (parsed.size or parsed.rows or parsed.columns) then
      parsed.size = HEX_SIZE
   end
   return parsed
end

--- The solution; with `winning_moves` if they were found in time, and else with `unfinished`, the reason.
---@param position zaidimas.Position
---@param parsed table
---@return table?, string?, string?
local function solve(position, parsed)
   local options, progress = flags.budget(parsed)
   local _ <close> = progress
   options.plain, options.without = parsed.plain, parsed.without
   local seconds_left, rest = budget.countdown(options), value.copy(options)
   options.quickest = parsed.quickest
   local solution, message, code = position:solve(options)
   if not solution then
      return nil, code == "budget" and message .. "; this position needs a larger budget" or message, code
   end
   local result = solution --[[@as table]]
   result.turn, result.winner = position:turn(), position:winner()
   if solution.value ~= "win" or result.winner then
      result.winning_moves = {}
   elseif not parsed.value_only then
      rest.seconds = math.max(seconds_left(), 1e-3)
      result.winning_moves, message, code = position:winning_moves(rest)
      result.unfinished = message and code
   end
   return result
end

---@param result table
---@return string
local function verdict(result)
   local outcomes = { win = "wins", loss = "loses", draw = "can only draw" }
   local sentence = ("%s, to move, %s"):format(setup.NAME_OF[result.turn], outcomes[result.value])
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

---@param position zaidimas.Position
---@param result table
local function report(position, result)
   local winning = result.winning_moves
   setup.show(position, winning or { result.move })
   terminal.say()
   if result.winner then
      return terminal.say("%s", setup.ending(result.winner))
   end
   terminal.say("Value: %s. %s", terminal.paint("bold", result.value), verdict(result))
   if not winning then
      local why = result.unfinished and " The search for the others was cut short." or ""
      terminal.say("A winning move (*): %s.%s", result.move, why)
   elseif winning[1] then
      terminal.say("Winning move%s (*): %s", #winning > 1 and "s" or "", name_moves(winning))
   elseif result.value == "draw" then
      terminal.say("A move that holds the draw: %s", result.move)
   end
   if result.plies then
      terminal.say("%s: %s", result.value == "win" and "The quickest" or "The longest defence", result.move)
   end
end

---@param game string
---@param arguments string[]
---@return integer status
return function(game, arguments)
   local parsed = parse(game, arguments)
   local position = setup.position(game, parsed)
   local result = exit.unless(solve(position, parsed))
   if parsed.json then
      result.game = game
      terminal.say_json(result)
   else
      report(position, result)
   end
   return result.unfinished == "interrupted" and exit.INTERRUPTED or exit.SUCCESS
end
