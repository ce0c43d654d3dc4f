--- Which games of a two-player task a solution has to play: one for each way to reply to it, or else a sample.
local check = require "zaidimas.base.check"
local dialogue = require "zaidimas.judge.two_player.dialogue"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local random = require "zaidimas.base.random"
local schedule = require "zaidimas.judge.schedule"
local starts = require "zaidimas.judge.two_player.starts"
local tasks = require "zaidimas.judge.two_player.tasks"

local two_player = {}

--- Every reply is tried if our own best play would need about so many games for that. A solution that wins more
--- slowly needs more, and gets up to MOST_GAMES.
local MOST_EXPECTED_GAMES, MOST_GAMES = 5000, 50000

--- The estimate of that number comes from so many games, of at most so many moves.
local PROBES, LONGEST_PROBE = 30, 1000

local MOST_STARTS = 10000

--- For `check.options`.
---@type table<string, zaidimas.Test>
two_player.options =
   { game = position.test, side = check.one_of { "white", "black" }, starts = check.integer(1, MOST_STARTS) }

---@param at zaidimas.Position
---@param draw fun(most: integer): integer
---@return any
local function random_move(at, draw)
   return node.pick_move(position.unwrap(at), draw)
end

--- About how many games it takes to try every reply to our own best play; infinite if that is too many.
--- By Knuth's method, it is the mean over random games of the product of the opponent's numbers of moves.
---@param task zaidimas.GameTask
---@return number
local function estimate_games(task)
   local draw, sum = random.new(0), 0.0
   for _ = 1, PROBES do
      local at, product, plies = task.start, 1.0, 0
      while not at:winner() do
         local moves = at:turn() == task.side and { task:best_move(at) } or at:moves() or {}
         product, plies = product * #moves, plies + 1
         if product == 0 or sum + product > PROBES * MOST_EXPECTED_GAMES or plies > LONGEST_PROBE then
            return math.huge
         end
         at = at:after(moves[draw(#moves)])
      end
      sum = sum + product
   end
   return sum / PROBES
end

--- The first game is against the perfect opponent, which moves at random only where all its moves lose.
--- In the others it moves at random until the solution blunders. The starts take turns.
---@param task zaidimas.GameTask
---@param options zaidimas.JudgeOptions
---@param seed integer
---@return zaidimas.Schedule
local function sampled_replies(task, options, seed)
   local name = options.oracle or "all"
   local count = options.games or name == "perfect" and (options.starts or 1) or schedule.SAMPLE_GAMES
   local others = starts.draw(task, math.min(options.starts or starts.DEFAULT_COUNT, count) - 1, random.new(seed))
   local games = { name = name, count = count, is_sample = true, starts = others[1] and #others + 1 }
   function games.dialogue(number)
      local draw, is_perfect = random.new(seed ~ number << 32), number == 1 or name == "perfect"
      return dialogue.of_task(task, others[(number - 1) % (#others + 1)] or task.start, function(at)
         local best = is_perfect and task:value(at) ~= "win" and task:best_move(at)
         return best or random_move(at, draw)
      end, options.max_guesses)
   end
   return games
end

--- The moves that a game begins with, by both sides: the first `plies` of an earlier game, and then a new reply.
---@class zaidimas.Opening
---@field history zaidimas.JudgedMove[]
---@field plies integer
---@field reply any
---@field weight number the chance that a random opponent makes these replies

--- Whether a game has so far gone as its opening says.
---@param history zaidimas.JudgedMove[]
---@param opening zaidimas.Opening
---@return boolean
local function follows(history, opening)
   for ply = 1, math.min(#history, opening.plies) do
      if history[ply].move ~= opening.history[ply].move then
         return false
      end
   end
   return true
end

--- A game follows its opening, and then takes the opponent's first move every time. Each move that it passes over
--- opens a later game. That covers every reply only if the solution answers the same moves in the same way.
--- If it does not, or the games grow too many, they are a sample.
--- An early loss stands for all the games that it cuts off, so each game weighs what its chance is.
---@param task zaidimas.GameTask
---@param options zaidimas.JudgeOptions
---@param seed integer
---@return zaidimas.Schedule
local function every_reply(task, options, seed)
   local games, openings, found =
      { name = "all", count = 1, is_sample = false }, { { history = {}, plies = -1, weight = 1.0 } }, {}
   function games.dialogue(number)
      local opening, draw = openings[number], random.new(seed ~ number << 32)
      local weight = opening.weight
      found[number] = {}
      local function choose_reply(at, history)
         if not follows(history, opening) then
            return random_move(at, draw)
         elseif #history <= opening.plies then
            return #history == opening.plies and opening.reply or at:parse_move(opening.history[#history + 1].move)
         end
         local moves = assert(at:moves())
         weight = weight / #moves
         for i = 2, #moves do
            table.insert(found[number], { history = history, plies = #history, reply = moves[i], weight = weight })
         end
         return moves[1]
      end
      return function(next_line, send)
         local game = dialogue.of_task(task, task.start, choose_reply, options.max_guesses)(next_line, send)
         games.is_sample = games.is_sample or not follows(game.history, opening)
         game.weight = weight
         return game
      end
   end
   function games.record(number)
      local room = MOST_GAMES - #openings
      table.move(found[number], 1, math.min(#found[number], room), #openings + 1, openings)
      games.count, games.is_sample = #openings, games.is_sample or #found[number] > room
      found[number] = nil
   end
   return games
end

--- Puts one game from each other start after the first game of a schedule. All the games from the given start
--- together weigh as much as one of these. They depend on no seed, so that a grade does not.
---@param inner zaidimas.Schedule
---@param task zaidimas.GameTask
---@param options zaidimas.JudgeOptions
---@return zaidimas.Schedule
local function with_other_starts(inner, task, options)
   local others = starts.draw(task, (options.starts or starts.DEFAULT_COUNT) - 1, random.new(0))
   local games = { count = inner.count + #others, starts = others[1] and #others + 1 }
   function games.dialogue(number)
      local start, draw = others[number - 1], random.new(number)
      return start
            and dialogue.of_task(task, start, function(at)
               return random_move(at, draw)
            end, options.max_guesses)
         or inner.dialogue(math.max(number - #others, 1))
   end
   function games.record(number)
      if not others[number - 1] then
         inner.record(math.max(number - #others, 1))
         games.count = inner.count + #others
      end
   end
   return setmetatable(games, { __index = inner })
end

---@param options zaidimas.JudgeOptions checked, and with a `game`
---@return zaidimas.Schedule? games
---@return string? message
---@return string? code
function two_player.new(options)
   if options.rules or options.secret or options.oracle == "greedy" then
      check.misuse(
         "a two-player game takes no %s",
         options.rules and "rules" or options.secret and "secret" or "greedy oracle"
      )
   end
   local task, message, code = tasks.new(options.game, options.side)
   if not task then
      return nil, message, code
   elseif (options.starts or 1) > 1 and not task.has_other_starts then
      check.misuse("starts is for games of heaps; %s is always played from the given position", options.game.game)
   end
   local seed, wants_all = options.seed or random.fresh_seed(), (options.oracle or "all") == "all" and not options.games
   local estimate = wants_all and estimate_games(task) or math.huge
   local games = estimate < math.huge and with_other_starts(every_reply(task, options, seed), task, options)
      or sampled_replies(task, options, seed)
   games.estimate = estimate < math.huge and estimate + (games.starts or 0) or nil
   games.seed, games.side, games.goal = seed, task.side, task.goal
   return games
end

return two_player
