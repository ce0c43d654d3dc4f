--- `zaidimas.judge`: grades a solution of the olympiad task or of a two-player game, in a fresh process for every game.
local arena = require "zaidimas.judge.arena"
local budget = require "zaidimas.base.budget"
local build = require "zaidimas.judge.build"
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local languages = require "zaidimas.languages"
local limits = require "zaidimas.judge.limits"
local optimum = require "zaidimas.judge.optimum"
local process = require "zaidimas.io.process"
local pupil = require "zaidimas.judge.pupil"
local schedule = require "zaidimas.judge.schedule"
local session = require "zaidimas.judge.session"
local slips = require "zaidimas.judge.slips"
local tally = require "zaidimas.judge.tally"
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

---@class zaidimas.JudgeOptions
---@field rules? zaidimas.Rules the olympiad's by default
---@field game? zaidimas.Position in place of `rules`: the start of a two-player game
---@field side? zaidimas.Side the solution's in that game; by default the one that cannot be beaten
---@field oracle? "all"|"random"|"greedy"|"perfect"
---@field secret? zaidimas.Code play only this one
---@field games? integer play only so many
---@field seed? integer for a sample
---@field keep_going? boolean play on after a lost game
---@field points? table<integer, number> what a win within so many guesses earns; implies `keep_going`
---@field max_guesses? integer 99 by default
---@field seconds? number for each game; 5 by default
---@field total_seconds? number no game begins after so long
---@field memory_mb? number 256 by default
---@field output_mb? number for each game; 8 by default
---@field threads? integer games at a time; one for each core by default
---@field progress? fun(progress: zaidimas.JudgeProgress): boolean?

--- The figures are those of the games that were won. If there was none, `secrets` is 0 and the others are nil.
---@class zaidimas.Judgement: zaidimas.Evaluation
---@field verdict zaidimas.Verdict
---@field message? string why it was rejected
---@field slip? string the name of a common mistake that it seems to make
---@field hint? string that mistake in words
---@field pupil? string the name of the folder that was given
---@field file? string the solution that was found in it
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
---@field seconds number what its slowest game took
---@field game? zaidimas.JudgedGame the first that was lost, or else the first of the longest

local MOST_GAMES = 1000000
local MOST_WORDS = 10000

local OPTIONS = {
   rules = codes.is_rules,
   oracle = check.one_of(schedule.ORACLES),
   secret = check.code,
   games = check.integer(1, MOST_GAMES),
   seed = check.integer(),
   keep_going = check.boolean,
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
   elseif given.side then
      check.misuse "side is for a two-player game; give game too"
   end
   given.rules = given.rules or codes.rules "zaidimas"
   if given.rules.scoring == "custom" or given.rules.scoring == "wordle" then
      check.misuse "the judge needs rules that answer with bulls and cows, not with tiles or a score function"
   end
   return given
end

--- As many as were asked for, if the machine has the memory that each of them may use.
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return integer
local function games_at_a_time(games, given)
   local fitting = core.memory_mb() / limits.from(given).memory_mb
   return games.is_serial and 1 or math.floor(fitting >= 1 and math.min(fitting, given.threads) or 1)
end

---@param program zaidimas.Program
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Tally? played
---@return string? message
---@return string? code
local function play_games(program, games, given)
   local played, allowed = tally.new(games.is_shuffled), limits.from(given)
   local settings = { "ZAIDIMAS_JUDGE=1", table.unpack(program.settings) }
   local pool <close> = process.pool(program.command, settings, allowed.memory_mb)
   local runner = { program = program, pool = pool, limits = allowed, thinking_seconds = 0 }
   local finished, message, code = arena {
      schedule = games,
      lanes = games_at_a_time(games, given),
      seconds = given.total_seconds or math.huge,
      progress = given.progress,
      play = function(number)
         return session(runner, games.dialogue(number))
      end,
      record = function(game, number)
         played:add(game)
         if games.record then
            games.record(number)
         end
         return played.lost == 0 or given.keep_going == true and not played:has_wasted_too_much(allowed)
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
      return played:has_wasted_too_much(limits.from(given)) and "breakdowns" or "total_seconds"
   end
end

--- Sets `optimal`, and in a guessing game `optimum`.
---@param judgement zaidimas.Judgement of an accepted solution
---@param given zaidimas.JudgeOptions
local function compare_with_best(judgement, given)
   local is_exhaustive = judgement.oracle == "all" and not judgement.sample
   if given.game then
      judgement.optimal = is_exhaustive
      return
   end
   local best, is_decisive = optimum(given.rules, given.threads), is_exhaustive or judgement.exact == true
   judgement.optimum = best
   judgement.optimal = is_decisive and best ~= nil and best.proved and judgement.worst <= best.worst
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
   judgement.side, judgement.goal = games.side, games.goal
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

---@param program zaidimas.Program
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Judgement?, string?, string?
local function judge_program(program, games, given)
   local played, message, code = play_games(program, games, given)
   if not played then
      return nil, message, code
   end
   return sum_up(played, games, given)
end

---@param path string
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Judgement?, string?, string?
local function judge_file(path, games, given)
   local source, unreadable = files.read_bytes(path)
   if not source then
      return nil, unreadable, "file"
   end
   local scratch <close>, why = process.scratch_folder()
   if not scratch then
      return nil, why, "file"
   end
   local judgement = nil
   ---@type zaidimas.Program?, string?, string?
   local program, message, code = build.program(path, source, scratch.path, limits.from(given).memory_mb)
   if program then
      judgement, message, code = judge_program(program, games, given)
   elseif code == "compile_error" then
      judgement = sum_up(tally.new(), games, given)
      judgement.verdict, judgement.message = "compile_error", message
   end
   if not judgement then
      return nil, message, code
   elseif given.rules and (not program or judgement.verdict == "crash" and judgement.game.count == 0) then
      judgement.slip = slips.find(source)
      judgement.hint = languages.get().slips[judgement.slip]
   end
   return judgement
end

---@param folder string
---@param games zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@return zaidimas.Judgement?, string?, string?
local function judge_folder(folder, games, given)
   local judgement = nil
   ---@type string?, string?, string?
   local path, message, code = pupil.solution(folder, given.game)
   if path then
      judgement, message, code = judge_file(path, games, given)
   end
   if not judgement then
      return nil, message, code
   end
   judgement.pupil, judgement.file = pupil.name(folder), path
   return judgement
end

--- A rejected solution is a result too. Nil means that there was no judging: no such file, say, or no compiler.
---@param solution string|string[] a source file; a folder that holds one; or a command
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
   elseif type(solution) == "table" then
      return judge_program({ command = solution, settings = {} }, games, given)
   end
   return (pupil.name(solution) and judge_folder or judge_file)(solution, games, given)
end
