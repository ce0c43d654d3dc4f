--- Showing how one solution did.
local feedback = require "zaidimas.judge.feedback"
local languages = require "zaidimas.languages"
local layout = require "zaidimas.base.layout"
local notation = require "zaidimas.judge.two_player.notation"
local report = require "zaidimas.cli.codes.report"
local sandbox = require "zaidimas.io.sandbox"
local starts = require "zaidimas.judge.two_player.starts"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local verdict = {}

local say, paint = terminal.say, terminal.paint

local MOST_TURNS = 14

local STOPS = {
   total_seconds = "The total time ran out.",
   breakdowns = "The judge gave up, as the solution runs out of time too often.",
}

---@param lines string[]
local function say_lines(lines)
   for _, line in ipairs(lines) do
      say("%s", line)
   end
end

--- Says that the solutions ran unconfined, if they did.
---@param options zaidimas.JudgeOptions
function verdict.show_confinement(options)
   local cause = sandbox.obstacle() or options.unconfined and "--unconfined was given"
   if cause then
      terminal.field("Unconfined", "nothing kept a solution from your files or the network: %s", cause)
   end
end

--- "guess limit"
---@param judgement zaidimas.Judgement
---@return string
function verdict.words(judgement)
   local words = judgement.verdict:gsub("_", " ")
   return judgement.goal and words:gsub("guess", "move") or words
end

--- A message, less what the verdict before it has said.
---@param message string
---@return string
function verdict.reason(message)
   return (message:gsub("^illegal %a+: ", ""))
end

--- The rules, or the two-player game and the solution's part in it.
---@param judgement zaidimas.Judgement?
---@param options zaidimas.JudgeOptions
function verdict.show_task(judgement, options)
   if options.rules then
      report.rules(options.rules)
   elseif judgement then
      local goal = judgement.goal == "win" and "win" or "not lose"
      terminal.field("Task", "play %s in this %s game, and %s", judgement.side, options.game.game, goal)
      say_lines(feedback.quote(tostring(options.game)))
   end
   verdict.show_confinement(options)
end

---@param judgement zaidimas.Judgement
---@return string
local function two_player_games(judgement)
   local others = judgement.starts and text.count(judgement.starts - 1, "other start")
   if not judgement.sample then
      local count = judgement.verdict == "accepted" and ("%d, "):format(judgement.games) or ""
      return ("%sagainst every reply%s"):format(count, others and ", and from " .. others or "")
   end
   local against = judgement.oracle == "perfect" and "the perfect opponent" or "a sample of the replies"
   local from = others and ", from this and " .. others or ""
   return ("%d against %s%s (--seed %d)"):format(judgement.games, against, from, judgement.seed)
end

--- What the solution was up against.
---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
---@return string
function verdict.games(judgement, options)
   if options.game then
      return two_player_games(judgement)
   elseif judgement.sample then
      local sample = "a sample of %d of the %d secrets (--seed %d)"
      return sample:format(judgement.games, options.rules.secret_count, judgement.seed)
   elseif judgement.oracle == "all" then
      return ("all %d secrets"):format(judgement.games)
   elseif judgement.oracle == "fixed" then
      return "1, against the given secret"
   end
   local caveat = judgement.exact == false and ", which ran out of time and was not exact" or ""
   return ("%d against the %s oracle%s"):format(judgement.games, judgement.oracle, caveat)
end

--- A warning for figures that do not cover every secret or reply.
---@param judgement zaidimas.Judgement
function verdict.show_caveat(judgement)
   if judgement.goal and judgement.sample then
      terminal.field("", "Other replies may beat it; only a run against all of them shows.")
   elseif judgement.sample or judgement.oracle ~= "all" then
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
   local rows = { game.history[1] and { "       ", "Guess", "atsp", "vietoj" } }
   for turn, step in ipairs(game.history) do
      if game.count <= MOST_TURNS or turn <= MOST_TURNS - 4 or turn > game.count - 3 then
         table.insert(rows, { turn, step.guess, step.bulls + step.cows, step.bulls })
      elseif turn == game.count - 3 then
         table.insert(rows, { "..." })
      end
   end
   return layout.table(rows, "rlrr")
end

---@param judgement zaidimas.Judgement accepted, in a guessing game
local function show_figures(judgement)
   local optimum = judgement.optimum
   local worst = paint("bold", text.count(judgement.worst, "guess", "guesses"))
   local is_honest = judgement.sample or judgement.oracle == "all"
   local reference = optimum and is_honest and ("; our own strategy has %.4f"):format(optimum.average) or ""
   terminal.field("Worst case", "%s%s", worst, optimum and "; " .. verdict.optimum(optimum) or "")
   verdict.show_caveat(judgement)
   terminal.field("Slowest game", "%.3f s of CPU time", judgement.seconds)
   if judgement.games > 1 then
      terminal.field("Average", "%.4f (%d in total)%s", judgement.average, judgement.total, reference)
   end
end

--- Which game is shown: "It lost game 3".
---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
---@return string
local function introduce_game(judgement, options)
   if judgement.game.verdict == "accepted" then
      return "Its longest game"
   end
   local is_shuffled = judgement.lost or options.total_seconds
   return is_shuffled and "A game that it lost" or ("It lost game %d"):format(judgement.secrets + 1)
end

---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
local function show_guessing(judgement, options)
   local game, is_accepted = judgement.game, judgement.verdict == "accepted" ---@cast game -nil
   if is_accepted then
      show_figures(judgement)
   end
   if judgement.games > 1 and judgement.secrets > 0 and (is_accepted or judgement.lost) then
      local is_honest = judgement.sample or judgement.oracle == "all"
      say()
      say_lines(feedback.distribution(judgement, is_honest and judgement.optimum or nil, languages.get()))
   end
   say("\n%s, against %s%s", introduce_game(judgement, options), game.secret, game.count > 0 and ":" or ".")
   say_lines(verdict.transcript(game))
end

---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
local function show_two_player(judgement, options)
   local game = judgement.game ---@cast game -nil
   if judgement.verdict == "accepted" then
      verdict.show_caveat(judgement)
      return terminal.field("Slowest game", "%.3f s of CPU time", judgement.seconds)
   end
   local start, ending = starts.of(options.game, game), game.history[1] and ":" or " before any move."
   say("\n%s%s", introduce_game(judgement, options), game.start and ", from another start:" or ending)
   say_lines(game.start and feedback.quote(tostring(start)) or {})
   say_lines(feedback.moves(judgement, languages.get()))
   if game.blunder then
      say("\nBefore move %d:", game.blunder.ply)
      say_lines(feedback.quote(tostring(notation.replay(start, game.history, game.blunder.ply - 1))))
   end
end

---@param judgement zaidimas.Judgement
local function show_verdict(judgement)
   local is_accepted = judgement.verdict == "accepted"
   local reason = judgement.game and not is_accepted and ": " .. verdict.reason(judgement.message)
   local words = paint(is_accepted and "green" or "red", verdict.words(judgement))
   terminal.field("Verdict", "%s%s", words, reason or verdict.praise(judgement))
   if judgement.hint then
      terminal.field("Hint", "%s", judgement.hint)
   end
   if judgement.points then
      terminal.field("Points", "%.2f on average, and %g in its worst game", judgement.points, judgement.worst_points)
   end
   if judgement.game and judgement.lost then
      terminal.field("Lost", "%d of %s", judgement.lost, text.count(judgement.games, "game"))
   end
end

---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
function verdict.show(judgement, options)
   local game = judgement.game
   if judgement.pupil then
      terminal.field("Pupil", "%s", text.printable(("%s, with %s"):format(judgement.pupil, judgement.file)))
   end
   if not game then
      verdict.show_confinement(options)
      show_verdict(judgement)
      return say_lines(feedback.quote(judgement.message))
   end
   verdict.show_task(judgement, options)
   terminal.field("Games", "%s", verdict.games(judgement, options))
   if judgement.stopped then
      terminal.field("", "%s", STOPS[judgement.stopped])
   end
   show_verdict(judgement)
   local show_games = options.game and show_two_player or show_guessing
   show_games(judgement, options)
   if game.output and judgement.verdict ~= "accepted" then
      say "\nIts last output:"
      say_lines(feedback.last_output(game.output))
   end
end

return verdict
