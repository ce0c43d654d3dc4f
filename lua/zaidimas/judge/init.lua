--- `zaidimas.judge`: grades a solution of the olympiad task, in a fresh process for every game.
local arena = require "zaidimas.judge.arena"
local budget = require "zaidimas.base.budget"
local build = require "zaidimas.judge.build"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local codes = require "zaidimas.codes"
local limits = require "zaidimas.judge.limits"
local optimum_of = require "zaidimas.judge.optimum"
local process = require "zaidimas.io.process"
local schedule = require "zaidimas.judge.schedule"
local session = require "zaidimas.judge.session"
local tree = require "zaidimas.codes.strategy.tree"

---@alias zaidimas.Verdict
---| "accepted"
---| "compile_error"
---| "illegal_guess"
---| "guess_limit"
---| "crash"
---| "early_exit"
---| "time_limit"
---| "memory_limit"
---| "output_limit"

---@class zaidimas.JudgeOptions
---@field rules? zaidimas.Rules the olympiad's by default
---@field oracle? "all"|"random"|"greedy"|"perfect"
---@field secret? zaidimas.Code play only this one
---@field games? integer play only so many
---@field seed? integer for a sample
---@field max_guesses? integer 99 by default
---@field seconds? number for each game; 5 by default
---@field memory_mb? number 256 by default
---@field output_mb? number for each game; 8 by default
---@field threads? integer games at a time; one for each core by default
---@field progress? fun(progress: zaidimas.Progress): boolean? its `nodes` are games

--- The figures are those of the games that were won. If there was none, `secrets` is 0 and the others are nil.
---@class zaidimas.Judgement: zaidimas.Evaluation
---@field verdict zaidimas.Verdict
---@field message? string why it was rejected
---@field optimal boolean
---@field optimum? zaidimas.Optimum if it was accepted
---@field oracle string
---@field games integer how many it had to play
---@field sample boolean the secrets were drawn at random
---@field seed? integer
---@field exact? boolean for `perfect`: every answer was proved a hardest one
---@field seconds number what its slowest game took
---@field game? zaidimas.JudgedGame the first that was lost, or else the first of the longest

local MOST_GAMES = 1000000
local MOST_WORDS = 10000

--- A game holds 8 descriptors, and a process is usually allowed 1024.
local MOST_DEFAULT_THREADS = 100

local OPTIONS = {
   rules = codes.is_rules,
   oracle = check.one_of(schedule.ORACLES),
   secret = check.code,
   games = check.integer(1, MOST_GAMES),
   seed = check.integer(),
   threads = budget.options.threads,
   progress = check.callback,
}

---@type zaidimas.Test
local function is_solution(solution)
   local words = type(solution) == "table" and solution or { solution }
   local fits = check.list(check.string, 1, MOST_WORDS)(words) and words[1] ~= "" and not table.concat(words):find "\0"
   return fits, "a file name, or a command as a list of words"
end

--- Plays the games, and notes in the judgement how they went. Returns how many were won in 1, 2, ... guesses.
---@param program zaidimas.Program
---@param plan zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@param judgement table
---@return table<integer, integer>? counts
---@return string? message
---@return string? code
local function play_games(program, plan, given, judgement)
   local counts, settings, allowed = {}, { "ZAIDIMAS_JUDGE=1", table.unpack(program.settings) }, limits.from(given)
   local pool <close> = process.pool(program.command, settings, allowed.memory_mb)
   local finished, message, code = arena({
      count = plan.count,
      -- While an adversary thinks, the clocks of other games would run on.
      lanes = plan.is_adversarial and 1 or given.threads --[[@as integer]],
      progress = given.progress,
      play = function(number)
         local oracle = plan.oracle(number) --[[@as zaidimas.PerfectOracle]]
         local game, why, kind = session(program, pool, oracle, allowed)
         judgement.exact = judgement.exact ~= false and oracle.exact
         return game, why, kind
      end,
   }, function(game)
      local won = game.verdict == "accepted"
      counts[game.count] = won and (counts[game.count] or 0) + 1 or counts[game.count]
      if not won or not judgement.game or game.count > judgement.game.count then
         judgement.game, judgement.worst_secret = game, won and game.secret or judgement.worst_secret
      end
      judgement.verdict, judgement.message = game.verdict, game.message
      judgement.seconds = math.max(judgement.seconds, game.seconds)
   end)
   return finished and counts, message, code
end

---@param solution string|string[]
---@param plan zaidimas.Schedule
---@param given zaidimas.JudgeOptions
---@param judgement table
---@return table<integer, integer>? counts
---@return string? message
---@return string? code
local function build_and_play(solution, plan, given, judgement)
   if type(solution) == "table" then
      return play_games({ command = solution, settings = {} }, plan, given, judgement)
   end
   local scratch <close>, why = process.scratch_folder()
   if not scratch then
      return nil, why, "file"
   end
   local program, message, code = build(solution, scratch.path)
   if program then
      return play_games(program, plan, given, judgement)
   elseif code == "compile_error" then
      judgement.verdict, judgement.message = code, message
      return {}
   end
   return nil, message, code
end

---@param options? zaidimas.JudgeOptions
---@return table
local function with_defaults(options)
   local given = check.options(options, OPTIONS, limits.options)
   given.threads = given.threads or math.min(core.cores(), MOST_DEFAULT_THREADS)
   given.rules = given.rules or codes.rules "zaidimas"
   if not given.rules.length then
      check.misuse "the judge needs rules that answer with bulls and cows, not a score function"
   end
   return given
end

--- A rejected solution is a result too. Nil means that there was no judging: no such file, say, or no compiler.
---@param solution string|string[] a .lua, .pas, .c, .cpp or .py file; or a command
---@param options? zaidimas.JudgeOptions
---@return zaidimas.Judgement? judgement
---@return string? message
---@return "file"|"invalid"|"program"|"limit"|"budget"? code
return function(solution, options)
   check.argument("solution", solution, is_solution)
   local given = with_defaults(options)
   local plan, message, code = schedule.new(given.rules, given)
   if not plan then
      return nil, message, code
   end
   local judgement =
      { oracle = plan.name, games = plan.count, sample = plan.seed ~= nil, seed = plan.seed, seconds = 0 }
   local counts, why, kind = build_and_play(solution, plan, given, judgement)
   if not counts then
      return nil, why, kind
   end
   for name, figure in pairs(next(counts) and tree.figures_of(counts) or { secrets = 0 }) do
      judgement[name] = figure
   end
   local optimum = judgement.verdict == "accepted" and optimum_of(given.rules, given.threads) or nil
   local is_decisive = plan.name == "all" and not judgement.sample or judgement.exact == true
   judgement.optimum = optimum
   judgement.optimal = is_decisive and optimum ~= nil and optimum.proved and judgement.worst <= optimum.worst
   return judgement
end
