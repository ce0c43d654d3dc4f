--- Showing a strategy and its figures.
local codes = require "zaidimas.codes"
local key = require "zaidimas.export.key"
local settings = require "zaidimas.codes.rules.settings"
local strategy = require "zaidimas.codes.strategy"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"

local report = {}

local say, paint = terminal.say, terminal.paint

local BAR_WIDTH = 40
local MOST_GROUPS, MOST_KEY_LINES = 10, 60

--- A figure in full: 12 and not 12.0, 0.3 and not 0.30000000000000004.
---@param figure number
---@return string
function report.in_full(figure)
   return (math.tointeger(figure) and "%d" or "%.15g"):format(figure)
end

--- "3 guesses", "1 question" or "a cost of 4.5"
---@param rules zaidimas.Rules
---@param amount number
---@return string
function report.effort(rules, amount)
   if rules.costs then
      return "a cost of " .. report.in_full(amount)
   end
   local count = math.tointeger(amount) --[[@as integer]]
   return codes.rulebook(rules).has_tests and text.count(count, "question") or text.count(count, "guess", "guesses")
end

--- The rules, with a warning where they are easily taken for textbook Bulls and Cows.
---@param rules zaidimas.Rules
function report.rules(rules)
   local questions = codes.rulebook(rules).has_tests and text.count(rules.guess_count, "question")
   terminal.field(
      "Rules",
      "%s",
      questions and ("%s: a key with %s to choose from"):format(rules.name, questions) or rules
   )
   if rules.is_rounded then
      terminal.field("Rounded", "weights to multiples of %g, and costs of %g", rules.weight_unit, rules.cost_unit)
   end
   if settings.caveat(rules) then
      terminal.field("", "%s", settings.caveat(rules))
   end
end

--- A bar for each number of guesses.
---@param distribution integer[]
function report.distribution(distribution)
   local most = math.max(0, table.unpack(distribution))
   say "\nGuesses  Secrets"
   for guesses, count in ipairs(distribution) do
      local bar = count > 0 and " " .. paint("cyan", ("#"):rep(math.ceil(count / most * BAR_WIDTH))) or ""
      say("%7d %8d%s", guesses, count, bar)
   end
end

--- A step's guess: as coloured tiles, if its scoring has them and the terminal has colours.
---@param book zaidimas.Rulebook
---@param step zaidimas.Step
---@return string
function report.guess(book, step)
   local guess = tostring(step.guess)
   if not book.scoring.tiles or paint("bold", guess) == guess then
      return guess
   end
   local tiles = text.characters(guess)
   for position, colour in ipairs(book.scoring.tiles(step)) do
      tiles[position] = paint(colour .. "_tile", (" %s "):format((book.upper or text.upper)(tiles[position])))
   end
   return table.concat(tiles)
end

--- A game that takes the strategy its worst case.
---@param solved zaidimas.Strategy
function report.sample_game(solved)
   local book, steps = codes.rulebook(solved.rules), strategy.hardest_game(solved)
   local secret = steps[#steps].guess
   say("\nA hardest game, against %s:", tostring(secret))
   for turn, step in ipairs(steps) do
      local answer = step.won and paint("green", "won") or book.scoring.words(step)
      local remark = book.score(secret, step.guess).answer ~= step.answer and " (a lie)" or ""
      say("%7d  %s  %s%s", turn, report.guess(book, step), answer, remark)
   end
end

--- The options that narrowed the search, as the end of a sentence.
---@param solved zaidimas.Strategy
---@return string
function report.conditions(solved)
   local conditions = {}
   if solved.first_guess then
      conditions[1] = "open with " .. solved.first_guess
   end
   if solved.consistent or solved.hard then
      conditions[#conditions + 1] = solved.consistent and "guess only possible secrets" or "keep to hard mode"
   end
   if solved.max_guesses and (solved.minimized == "average" or solved.rules.costs) then
      conditions[#conditions + 1] = ("never need more than %d"):format(solved.max_guesses)
   end
   return conditions[1] and " among strategies that " .. text.list(conditions, "and") or ""
end

--- What is known of a figure that was minimized, but not to the end.
---@param solved zaidimas.Strategy
---@return string
function report.gap(solved)
   local bounds = solved.lower_bounds
   local least = solved.minimized == "worst" and report.in_full(bounds.worst)
      or report.in_full(bounds.total) .. " in total"
   return ("%s: the least is %s or more"):format(paint("yellow", "not proved"), least)
end

--- The worst case and the average, each with a remark if it has one.
---@param solved zaidimas.Strategy
---@param remarks { worst?: string, average?: string }
function report.figures(solved, remarks)
   local function remark(name)
      return remarks[name] and ", " .. remarks[name] or ""
   end
   terminal.field("Secrets", "%d", solved.secrets)
   if solved.lies then
      terminal.field("Lies", "at most %d; each secret counts with the lies that delay it most", solved.lies)
   elseif solved.hard then
      terminal.field("Mode", "hard")
   end
   terminal.field("Worst case", "%s%s", paint("bold", report.effort(solved.rules, solved.worst)), remark "worst")
   terminal.field("Average", "%.4f (%s in total)%s", solved.average, report.in_full(solved.total), remark "average")
   if solved.guess then
      terminal.field(codes.rulebook(solved.rules).has_tests and "Ask first" or "First guess", "%s", solved.guess)
   end
end

--- The figures of the usual greedy tree, which always asks what tells the most for its cost. Nil if there is no time.
---@param solved zaidimas.Strategy
---@param options zaidimas.BudgetOptions
---@return { worst: number, total: number, average: number }?
local function greedy_figures(solved, options)
   local given = value.pick(options, { "threads", "seconds", "memory_mb" })
   given.heuristic, given.consistent, given.hard = "entropy", solved.consistent or nil, solved.hard or nil
   local greedy = solved.stopped ~= "interrupt" and solved.rules:solve(given)
   return greedy and value.pick(greedy, { "worst", "total", "average" }) or nil
end

--- The groups of secrets that end together, though they should be told apart.
---@param solved zaidimas.Strategy
---@return zaidimas.Code[][]
local function list_inseparable(solved)
   local state, groups = strategy.kind.state(solved), {}
   local queue = { tree.unpack(state.tree, state.place, state.book) }
   for _, node in ipairs(queue) do
      table.move(node.next or {}, 1, #(node.next or {}), #queue + 1, queue)
      groups[#groups + 1] = node.known and key.outcomes(state.book, node.known)[2] and node.known or nil
   end
   return groups
end

--- For a strategy that ends on knowing: the greedy tree's figures, what no answer tells apart, and the key itself.
---@param solved zaidimas.Strategy
---@param options zaidimas.BudgetOptions
function report.key(solved, options)
   local greedy, groups = greedy_figures(solved, options), list_inseparable(solved)
   if greedy then
      local worst = report.effort(solved.rules, greedy.worst)
      terminal.field(
         "Greedy tree",
         "%s at worst, and %.4f on average (%s in total)",
         worst,
         greedy.average,
         report.in_full(greedy.total)
      )
   end
   if groups[1] then
      say "\nNo question tells these apart:"
   end
   for i = 1, math.min(#groups, MOST_GROUPS) do
      say("   %s", key.result(groups[i], "and"))
   end
   if #groups > MOST_GROUPS then
      say("   and %s; --json lists them all", text.count(#groups - MOST_GROUPS, "more group"))
   end
   local printed = solved.secrets <= 10 * MOST_KEY_LINES and solved:export("text"):match "\n(\n.*)\n"
   local is_short = printed and select(2, printed:gsub("\n", "")) <= MOST_KEY_LINES
   say("%s", is_short and printed or "\nFor the key itself, give --save FILE, and then run zaidimas export FILE.")
end

--- The fields of a strategy or a claim as plain data, for `--json`.
---@param solved zaidimas.Strategy|zaidimas.Claim
---@param options? zaidimas.BudgetOptions of the search that has just found a strategy
---@return table
function report.data(solved, options)
   local data, rules = {}, {}
   for name, field in pairs(solved) do
      data[name] = field
   end
   for name, field in pairs(solved.rules or {}) do
      rules[name] = field
   end
   data.rules = solved.rules and rules
   if options and rules.ending == "known" then
      ---@cast solved zaidimas.Strategy
      data.greedy, data.inseparable = greedy_figures(solved, options), list_inseparable(solved)
   end
   return data
end

return report
