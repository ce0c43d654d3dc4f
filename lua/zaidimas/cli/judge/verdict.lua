--- Showing how one solution did.
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local verdict = {}

local say, paint = terminal.say, terminal.paint

local MOST_COMPILER_LINES = 30
local MOST_OUTPUT_LINES = 10
local MOST_TURNS = 14

--- "guess limit"
---@param name string
---@return string
function verdict.words(name)
   return (name:gsub("_", " "))
end

--- What the solution was up against.
---@param judgement zaidimas.Judgement
---@param rules zaidimas.Rules
---@return string
function verdict.games(judgement, rules)
   if judgement.sample then
      return ("a sample of %d of the %d secrets (--seed %d)"):format(
         judgement.games,
         rules.secret_count,
         judgement.seed
      )
   elseif judgement.oracle == "all" then
      return ("all %d secrets"):format(judgement.games)
   elseif judgement.oracle == "fixed" then
      return "1, against the given secret"
   end
   local caveat = judgement.exact == false and ", which ran out of time and was not exact" or ""
   return ("%d against the %s oracle%s"):format(judgement.games, judgement.oracle, caveat)
end

--- A warning for figures that do not cover every secret.
---@param judgement zaidimas.Judgement
function verdict.show_caveat(judgement)
   if judgement.sample or judgement.oracle ~= "all" then
      terminal.field("", "Other secrets may take more; only a run against all of them shows.")
   end
end

--- One game against the perfect oracle is the hardest for a best player, but a weaker one may have a worse.
---@param judgement zaidimas.Judgement
---@return string
function verdict.praise(judgement)
   return not judgement.optimal and ""
      or judgement.oracle == "all" and ", and optimal"
      or ", and optimal against this oracle"
end

--- "the optimum is 6"
---@param optimum zaidimas.Optimum
---@return string
function verdict.optimum(optimum)
   return (optimum.proved and "the optimum is %d" or "the best found is %d, not proved"):format(optimum.worst)
end

--- A game in the olympiad's terms, line by line. The middle of a long one is left out.
---@param game zaidimas.JudgedGame
---@return string[]
function verdict.transcript(game)
   local lines, width = {}, math.max(#"Guess", game.history[1] and utf8.len(tostring(game.history[1].guess)) or 0)
   local function add(turn, guess, found, in_place)
      lines[#lines + 1] = ("%7s  %s  %4s  %6s"):format(turn, text.pad(guess, width), found, in_place)
   end
   for turn, step in ipairs(game.history) do
      if turn == 1 then
         add("", "Guess", "atsp", "vietoj")
      end
      if game.count <= MOST_TURNS or turn <= MOST_TURNS - 4 or turn > game.count - 3 then
         add(turn, step.guess, step.bulls + step.cows, step.bulls)
      elseif turn == game.count - 3 then
         lines[#lines + 1] = "    ..."
      end
   end
   return lines
end

--- Shows a program's words, indented and harmless: the first lines, or the last if `most` is negative.
---@param output string
---@param most integer
local function quote(output, most)
   local lines = {}
   for line in output:gmatch "[^\r\n]+" do
      lines[#lines + 1] = line
   end
   for i = most > 0 and 1 or math.max(#lines + most + 1, 1), most > 0 and math.min(most, #lines) or #lines do
      terminal.quote(lines[i])
   end
end

---@param judgement zaidimas.Judgement
local function show_figures(judgement)
   local optimum = judgement.optimum
   local worst = paint("bold", text.count(judgement.worst, "guess", "guesses"))
   local is_honest = judgement.sample or judgement.oracle == "all"
   local reference = optimum and is_honest and ("; our own strategy has %.4f"):format(optimum.average) or ""
   terminal.field("Worst case", "%s%s", worst, optimum and "; " .. verdict.optimum(optimum) or "")
   verdict.show_caveat(judgement)
   terminal.field("Slowest game", "%.3f s", judgement.seconds)
   if judgement.games > 1 then
      terminal.field("Average", "%.4f (%d in total)%s", judgement.average, judgement.total, reference)
      local ours = optimum and optimum.secrets == judgement.secrets and optimum.distribution or nil
      report.distribution(judgement.distribution, ours)
   end
end

---@param judgement zaidimas.Judgement
---@param rules zaidimas.Rules
function verdict.show(judgement, rules)
   local game, is_accepted = judgement.game, judgement.verdict == "accepted"
   local words = paint(is_accepted and "green" or "red", verdict.words(judgement.verdict))
   if not game then
      terminal.field("Verdict", "%s", words)
      return quote(judgement.message, MOST_COMPILER_LINES)
   end
   report.rules(rules)
   terminal.field("Games", "%s", verdict.games(judgement, rules))
   if is_accepted then
      terminal.field("Verdict", "%s%s", words, verdict.praise(judgement))
      show_figures(judgement)
      say("\nIts longest game, against %s:", game.secret)
   else
      terminal.field("Verdict", "%s: %s", words, (judgement.message:gsub("^illegal guess: ", "")))
      say("\nIt lost game %d, against %s%s", judgement.secrets + 1, game.secret, game.count > 0 and ":" or ".")
   end
   for _, line in ipairs(verdict.transcript(game)) do
      say("%s", line)
   end
   if game.output and not is_accepted then
      say "\nIts last output:"
      quote(game.output, -MOST_OUTPUT_LINES)
   end
end

return verdict
