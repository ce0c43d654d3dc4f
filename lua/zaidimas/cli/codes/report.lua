--- Showing a strategy and its figures.
local codes = require "zaidimas.codes"
local settings = require "zaidimas.codes.rules.settings"
local strategy = require "zaidimas.codes.strategy"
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
function report.distribution(distribution)
   local most = math.max(table.unpack(distribution))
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
      tiles[position] = paint(colour .. "_tile", (" %s "):format(text.upper(tiles[position])))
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
   if solved.max_guesses and solved.minimized == "average" then
      conditions[#conditions + 1] = ("never need more than %d"):format(solved.max_guesses)
   end
   return conditions[1] and " among strategies that " .. text.list(conditions, "and") or ""
end

--- What is known of a figure that was minimized, but not to the end.
---@param solved zaidimas.Strategy
---@return string
function report.gap(solved)
   local bounds = solved.lower_bounds
   local least = solved.minimized == "worst" and bounds.worst or bounds.total .. " in total"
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
   terminal.field("Worst case", "%s%s", paint("bold", text.count(solved.worst, "guess", "guesses")), remark "worst")
   terminal.field("Average", "%.4f (%d in total)%s", solved.average, solved.total, remark "average")
   terminal.field("First guess", "%s", tostring(solved.guess))
end

--- The fields of a strategy or a claim as plain data, for `--json`.
---@param solved zaidimas.Strategy|zaidimas.Claim
---@return table
function report.data(solved)
   local data, rules = {}, {}
   for key, field in pairs(solved) do
      data[key] = field
   end
   for key, field in pairs(solved.rules) do
      rules[key] = field
   end
   data.rules = rules
   return data
end

return report
