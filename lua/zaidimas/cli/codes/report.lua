--- Showing a strategy and its figures.
local answers = require "zaidimas.codes.scoring.answers"
local settings = require "zaidimas.codes.rules.settings"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local report = {}

local say, paint = terminal.say, terminal.paint

local BAR_WIDTH = 40

--- The rules, with a warning where they are easily taken for textbook Bulls and Cows.
---@param rules zaidimas.Rules
function report.rules(rules)
   terminal.field("Rules", "%s", tostring(rules))
   if settings.caveat(rules) then
      terminal.field("", "%s", settings.caveat(rules))
   end
end

--- A bar for each number of guesses.
---@param distribution integer[]
---@param ours? integer[] another, to show beside it
function report.distribution(distribution, ours)
   local most = math.max(table.unpack(distribution))
   say("\nGuesses%s  Secrets", ours and "     Ours" or "")
   for guesses, count in ipairs(distribution) do
      local bar = count > 0 and " " .. paint("cyan", ("#"):rep(math.ceil(count / most * BAR_WIDTH))) or ""
      say("%7d%s %8d%s", guesses, ours and (" %8d"):format(ours[guesses] or 0) or "", count, bar)
   end
end

--- The guesses of a game, with their answers.
---@param history zaidimas.Step[]
local function show_game(history)
   for turn, step in ipairs(history) do
      local answer = step.won and paint("green", "won") or answers.words(step.bulls, step.cows)
      say("%7d  %s  %s", turn, step.guess, answer)
   end
end

--- A game that takes the strategy its worst case.
---@param strategy zaidimas.Strategy
function report.sample_game(strategy)
   local length = strategy.rules.length --[[@as integer]]
   while strategy.worst > 1 do
      local hardest = nil ---@type zaidimas.Strategy?
      for answer = 0, length * (length + 1) - 1 do
         local bulls, cows = answer // (length + 1), answer % (length + 1)
         local branch = bulls + cows <= length and strategy:next(bulls, cows)
         hardest = branch and (not hardest or branch.worst > hardest.worst) and branch or hardest
      end
      strategy = assert(hardest)
   end
   say("\nA hardest game, against %s:", strategy.guess)
   show_game(assert(strategy:next(length, 0)).history)
end

--- The options that narrowed the search, as the end of a sentence.
---@param strategy zaidimas.Strategy
---@return string
function report.conditions(strategy)
   local conditions = {}
   conditions[#conditions + 1] = strategy.first_guess and "open with " .. strategy.first_guess
   conditions[#conditions + 1] = strategy.consistent and "guess only possible secrets" or nil
   if strategy.max_guesses and strategy.minimized == "average" then
      conditions[#conditions + 1] = ("never need more than %d"):format(strategy.max_guesses)
   end
   return conditions[1] and " among strategies that " .. text.list(conditions, "and") or ""
end

--- What is known of a figure that was minimized, but not to the end.
---@param strategy zaidimas.Strategy
---@return string
function report.gap(strategy)
   local bounds = strategy.lower_bounds
   local least = strategy.minimized == "worst" and bounds.worst or bounds.total .. " in total"
   return ("%s: the least is %s or more"):format(paint("yellow", "not proved"), least)
end

--- The worst case and the average, each with a remark if it has one.
---@param strategy zaidimas.Strategy
---@param remarks { worst?: string, average?: string }
function report.figures(strategy, remarks)
   local function remark(name)
      return remarks[name] and ", " .. remarks[name] or ""
   end
   terminal.field("Secrets", "%d", strategy.secrets)
   terminal.field("Worst case", "%s%s", paint("bold", text.count(strategy.worst, "guess", "guesses")), remark "worst")
   terminal.field("Average", "%.4f (%d in total)%s", strategy.average, strategy.total, remark "average")
   terminal.field("First guess", "%s", strategy.guess)
end

--- The strategy's fields as plain data, for `--json`.
---@param strategy zaidimas.Strategy
---@return table
function report.data(strategy)
   local data, rules = {}, {}
   for key, field in pairs(strategy) do
      data[key] = field
   end
   for key, field in pairs(strategy.rules) do
      rules[key] = field
   end
   data.rules = rules
   return data
end

return report
