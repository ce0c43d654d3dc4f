--- `zaidimas.judge`: grades a solution of the olympiad task or of a two-player game, in a fresh process for every game.
local arena = require "zaidimas.judge.arena"
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local languages = require "zaidimas.languages"
local limits = require "zaidimas.judge.limits"
local optimum = require "zaidimas.judge.optimum"
local pupil = require "zaidimas.judge.pupil"
local runner = require "zaidimas.judge.runner"
local schedule = require "zaidimas.judge.schedule"
local session = require "zaidimas.judge.session"
local slips = require "zaidimas.judge.slips"
local tally = require "zaidimas.judge.tally"
local text = require "zaidimas.base.text"
local two_player = require "zaidimas.judge.two_player"

---@alias zaidimas.Verdict
---| "accepted"
---| "compile_error"
---| "illegal_guess"
---| "guess_limit"
---| "lost"
---| "crash"
---| "early_exit"
---| "time_limit"
---| "memory_limit"
---| "output_limit"
---| "impossible"

---@class zaidimas.JudgeOptions
---@field rules? zaidimas.Rules the olympiad's by default
---@field game? zaidimas.Position in place of `rules`: the start of a two-player game
---@field side? zaidimas.Side the solution's in that game; by default the one that cannot be beaten
---@field starts? integer the positions that a game of heaps is started from
---@field oracle? "all"|"random"|"greedy"|"perfect"
---@field secret? zaidimas.Code play only this one
---@field games? integer play only so many
---@field seed? integer for a sample
---@field keep_going? boolean play on after a lost game
---@field points? table<integer, number> what a win within so many guesses earns; implies `keep_going`
---@field max_guesses? integer 99 by default
---@field seconds? number of CPU time for each game; 5 by default
---@field total_seconds? number no game begins after so long
---@field memory_mb? number 256 by default
---@field output_mb? number for each game; 8 by default
---@field threads? integer games at a time; one for each core by default
---@field main? string the name of the main file, in a folder or a zip that has one so called
---@field unconfined? boolean let it run with all our own rights
---@field progress? fun(progress: zaidimas.JudgeProgress): boolean?

--- The figures are those of the games that were won. If there was none, `secrets` is 0 and the others are nil.
---@class zaidimas.Judgement: zaidimas.Evaluation
---@field verdict zaidimas.Verdict
---@field message? string why it was rejected
---@field slip? string the name of a common mistake that it seems to make
---@field hint? string that mistake in words, or a file that it lacked
---@field pupil? string for a folder or a zip: whose it is
---@field file? string the solution that was found in it
---@field confined boolean it could reach nothing but its own folder and its runtime
---@field optimal boolean
---@field optimum? zaidimas.Optimum if it was accepted, in a guessing game
---@field oracle string
---@field games integer how many it had to play; if it was `stopped`, how many it played
---@field sample boolean the games were drawn at random
---@field seed? integer
---@field stopped? "total_seconds"|"breakdowns" why the games became a sample
---@field exact? boolean for `perfect`: every answer was proved a hardest one
---@field lost? integer with `keep_going`
---@field points? number the mean over its games
---@field worst_points? number
---@field side? zaidimas.Side in a two-player game
---@field goal? "win"|"draw" likewise
---@field starts? integer likewise, if there were several
---@field seconds number the CPU time of its slowest game
---@field game? zaidimas.JudgedGame the first that was lost, or else the first of the longest

local MOST_GAMES = 1000000
local MOST_WORDS = 10000

--- A solution that guesses at random may be lucky, but not by so many times the root of its number of games.
local MOST_LUCK = 5

local IS_BREAKDOWN = { compile_error = true, crash = true }

local NO_HISTORY = {}

local OPTIONS = {
   rules = codes.is_rules,
   oracle = check.one_of(schedule.ORACLES),
   secret = check.code,
   games = check.integer(1, MOST_GAMES),
   seed = check.integer(),
   keep_going = check.boolean,
   main = check.string,
   unconfined = check.boolean,
   points = tally.is_points,
   total_seconds = check.positive,
   threads = budget.options.threads,
   progress = check.callback,
}

---@type zaidimas.Test
local function is_solution(solution)
   local words = type(solution) == "table" and solution or { solution }
   local fits = check.list(check.string, 1, MOST_WORDS)(words) and words[1] ~= "" and not table.concat(words):find "\0"
   return fits, "a file name, a folder, or a command as a list of words"
end

---@param options? zaidimas.JudgeOptions
---@return zaidimas.JudgeOptions
local function with_defaults(options)
   local given = check.options(options, OPTIONS, limits.options, two_player.options)
   given.threads = given.threads or core.cores()
   given.keep_going = given.keep_going or given.points ~= nil
   if given.game then
      return given
   elseif given.side or given.starts then
      check.misuse("%s is for a two-player game; give game too", given.side and "side" or "starts")
   end
   given.rules = given.rules or codes.rules "zaidimas"
   if not codes.rulebook(given.rules).scoring.has_counts then
      check.misuse "the judge needs rules that answer with bulls and cows, not with tiles or a score function"
   end
   return given
end

--- Plays the games in a blind order, and counts them in the schedule's. So neither chance nor the number of threads
--- decides which loss is reported. After a game that may end the judging, the rest are played in their turns.
---@param solution zaidimas.Runner
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Tally? played
---@return string? message
---@return string? code
local function play_games(solution, games, given)
   local played, deal, is_blind = tally.new(games.is_shuffled), schedule.dealer(games.count), games.is_dealt_blind
   local number_of, early, counted, longest = {}, {}, 0, 0
   local function count_in_turn()
      while early[counted + 1] do
         counted = counted + 1
         played:add(early[counted])
         early[counted] = nil
         if games.record then
            games.record(counted)
         end
         if played.lost > 0 and (not given.keep_going or played:hangs_too_often()) then
            return false
         end
      end
      return true
   end
   local finished, message, code = arena {
      schedule = games,
      lanes = games.is_serial and 1 or limits.games_at_a_time(given, 1),
      seconds = given.total_seconds or math.huge,
      progress = given.progress,
      play = function(run)
         number_of[run] = number_of[run] or deal(is_blind == true)
         return session.play(solution, games.dialogue(number_of[run]))
      end,
      record = function(game, run)
         if is_blind and game.verdict == "accepted" then
            -- A shorter win is never shown, and thousands of waiting histories would slow the collector.
            longest = math.max(longest, game.count)
            game.history = game.count == longest and game.history or NO_HISTORY
         end
         early[number_of[run]], number_of[run] = game, nil
         is_blind = is_blind and (game.verdict == "accepted" or given.keep_going and game.verdict ~= "time_limit")
         return count_in_turn()
      end,
   }
   return finished and played, message, code
end

--- Why fewer games were played than the schedule has, if a lost game was not the reason.
---@param played zaidimas.Tally
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return "total_seconds"|"breakdowns"|nil
local function cause_of_stop(played, games, given)
   local count = played.won + played.lost
   if count > 0 and count < games.count and (given.keep_going or played.lost == 0) then
      return played:hangs_too_often() and "breakdowns" or "total_seconds"
   end
end

--- Why figures over all the secrets cannot come from a program that does not know the secret; nil if they can.
---@param judgement zaidimas.Judgement
---@param best zaidimas.Optimum proved
---@param least_total? integer
---@return string?
local function impossibility(judgement, best, least_total)
   local claim = "%s is %d, but it is proved that no strategy does better than %d"
   local is_too_lucky = least_total and judgement.total < least_total - MOST_LUCK * math.sqrt(judgement.games)
   if judgement.worst < best.worst then
      return claim:format("its worst case", judgement.worst, best.worst)
   elseif judgement.worst == best.worst and is_too_lucky then
      return claim:format("its total", judgement.total, least_total)
   end
end

--- Sets `optimal`, and in a guessing game `optimum`. It rejects a result that is better than that.
---@param judgement zaidimas.Judgement of an accepted solution
---@param given zaidimas.JudgeOptions
local function compare_with_best(judgement, given)
   local is_exhaustive = judgement.oracle == "all" and not judgement.sample
   if given.game then
      judgement.optimal = is_exhaustive
      return
   end
   local best, least_total = optimum(given.rules, given.threads)
   judgement.optimum = best
   if not (best and best.proved and (is_exhaustive or judgement.exact)) then
      return
   end
   judgement.message = impossibility(judgement, best, is_exhaustive and least_total or nil)
   judgement.optimal = not judgement.message and judgement.worst == best.worst
   if judgement.message then
      judgement.verdict = "impossible"
      judgement.points, judgement.worst_points = given.points and 0.0, given.points and 0
   end
end

---@param played zaidimas.Tally
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Judgement
local function sum_up(played, games, given)
   local judgement, game = played:figures(), played.first_lost or played.longest ---@cast judgement zaidimas.Judgement
   if game then
      judgement.game, judgement.verdict, judgement.message = game, game.verdict, game.message
   end
   judgement.worst_secret, judgement.seconds = played.longest and played.longest.secret, played.slowest
   judgement.oracle, judgement.exact, judgement.stopped = games.name, games.exact, cause_of_stop(played, games, given)
   judgement.games = judgement.stopped and played.won + played.lost or games.count
   judgement.sample = games.is_sample or judgement.stopped ~= nil and games.seed ~= nil
   judgement.seed = judgement.sample and games.seed or nil
   judgement.side, judgement.goal, judgement.starts = games.side, games.goal, games.starts
   if given.keep_going then
      judgement.lost = judgement.games - played.won
   end
   if given.points then
      judgement.points, judgement.worst_points = played:points(given.points)
   end
   judgement.optimal = false
   if judgement.verdict == "accepted" then
      compare_with_best(judgement, given)
   end
   return judgement
end

---@param solution zaidimas.Runner
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Judgement?, string?, string?
local function judge_runner(solution, games, given)
   local played, message, code = tally.new(), nil, nil ---@type zaidimas.Tally?, string?, string?
   if not solution.compile_error then
      played, message, code = play_games(solution, games, given)
   end
   if not played then
      return nil, message, code
   end
   local judgement, handed = sum_up(played, games, given), solution.handed
   judgement.confined = solution.confined
   if solution.compile_error then
      judgement.verdict, judgement.message = "compile_error", solution.compile_error
   end
   if handed and given.rules and (not judgement.game or judgement.verdict == "crash" and judgement.game.count == 0) then
      judgement.slip = slips.find(handed.files[handed.main])
      judgement.hint = languages.get().slips[judgement.slip]
   end
   if handed and handed.left_out and not judgement.hint and IS_BREAKDOWN[judgement.verdict] then
      local hint = "It did not get %s, which lies beside it. To judge a solution with all its files, give its folder."
      judgement.hint = hint:format(text.printable(handed.left_out))
   end
   return judgement
end

--- A rejected solution is a result too. Nil means that there was no judging: no such file, say, or no compiler.
---@param solution string|string[] a source file; a pupil's folder or zip; or a command
---@param options? zaidimas.JudgeOptions
---@return zaidimas.Judgement? judgement
---@return string? message
---@return "file"|"invalid"|"program"|"limit"|"budget"|"infinite"? code
return function(solution, options)
   check.argument("solution", solution, is_solution)
   local given = with_defaults(options)
   local games, message, code = (given.game and two_player or schedule).new(given)
   if not games then
      return nil, message, code
   end
   local opened <close> = runner.new(given)
   local is_loaded, why_not, cause = opened:load(solution)
   if not is_loaded then
      return nil, why_not, cause
   end
   local judgement, failure, reason = judge_runner(opened, games, given)
   if not judgement then
      return nil, failure, reason
   elseif opened.handed then
      judgement.pupil = pupil.name(solution --[[@as string]])
      judgement.file = judgement.pupil and opened.handed.file
   end
   return judgement
end
