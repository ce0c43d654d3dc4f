--- Everyone against everyone in a two-player game, with both colours. Nothing is solved: the rules alone decide.
local arena = require "zaidimas.judge.arena"
local check = require "zaidimas.base.check"
local dialogue = require "zaidimas.judge.two_player.dialogue"
local limits = require "zaidimas.judge.limits"
local node = require "zaidimas.games.node"
local runner = require "zaidimas.judge.runner"
local session = require "zaidimas.judge.session"

local tournament = {}

--- One who has entered. With a `message` it cannot play, and its `verdict` says why.
---@class zaidimas.Entrant
---@field pupil string tells it from the others
---@field file string
---@field verdict? "compile_error"|"not_judged"
---@field message? string
---@field confined? boolean
---@field rank? integer
---@field points? number 1 for a win, and a half for a draw
---@field won? integer
---@field drawn? integer
---@field lost? integer
---@field forfeited? integer those of its losses in which it broke a rule or a limit

---@class zaidimas.TournamentGame
---@field white string
---@field black string
---@field round integer
---@field winner zaidimas.Side|"draw"
---@field moves string[]
---@field forfeit? { side: zaidimas.Side, verdict: zaidimas.Verdict, message: string, output: string? }

---@alias zaidimas.Pairing { white: zaidimas.Entrant, black: zaidimas.Entrant, round: integer }

local SIDES = { "white", "black" }

--- Plays to the end, or until a side fails to move. Returns what each side's session is to be finished with.
---@param match zaidimas.JudgedMatch
---@param sessions table<zaidimas.Side, zaidimas.Session>
---@param max_moves? integer
---@return table<zaidimas.Side, zaidimas.JudgedGame>
local function hold_match(match, sessions, max_moves)
   local conduct = { white = { verdict = "accepted" }, black = { verdict = "accepted" } }
   while not match:is_over() do
      local side = match.at:turn()
      local verdict, message = match:ask(max_moves, function()
         return sessions[side]:next_line()
      end, function(line)
         sessions[side]:send(line)
      end)
      if verdict then
         conduct[side] = { verdict = verdict, message = message }
         break
      end
   end
   return conduct
end

--- The side to move is looked at last, so that its fault counts if both have one.
---@param pairing zaidimas.Pairing
---@param runners table<zaidimas.Entrant, zaidimas.Runner>
---@param options zaidimas.JudgeOptions
---@return zaidimas.TournamentGame?, string?, string?
local function play_game(pairing, runners, options)
   local sessions, match = {}, dialogue.match(options.game)
   for _, side in ipairs(SIDES) do
      local started, message, code = session.start(runners[pairing[side]])
      if not started then
         local _ <close> = sessions.white
         return nil, message, code
      end
      sessions[side] = started
   end
   -- Seats are not kept: a class would hold too many at once.
   local _ <close> = sessions.white
   local _ <close> = sessions.black
   local conduct, game = hold_match(match, sessions, options.max_guesses), { moves = {} }
   game.white, game.black, game.winner = pairing.white.pupil, pairing.black.pupil, match.at:winner() or "draw"
   for _, side in ipairs { node.OPPONENT[match.at:turn()], match.at:turn() } do
      local own, message, code = sessions[side]:finish(conduct[side])
      if not own then
         return nil, message, code
      elseif own.verdict ~= "accepted" then
         game.forfeit = { side = side, verdict = own.verdict, message = own.message, output = own.output }
         game.winner = node.OPPONENT[side]
      end
   end
   for ply, step in ipairs(match.history) do
      game.moves[ply] = step.move
   end
   return game
end

---@param pairing zaidimas.Pairing
---@param game zaidimas.TournamentGame
local function score(pairing, game)
   for _, side in ipairs(SIDES) do
      local entrant = pairing[side]
      local outcome = game.winner == "draw" and "drawn" or game.winner == side and "won" or "lost"
      entrant[outcome] = entrant[outcome] + 1
      entrant.points = entrant.won + entrant.drawn / 2
      entrant.forfeited = entrant.forfeited + (game.forfeit and game.forfeit.side == side and 1 or 0)
   end
end

--- Sorts by points. Equal points share a rank, and those who could not play come last with none.
---@param entrants zaidimas.Entrant[]
local function rank(entrants)
   table.sort(entrants, function(a, b)
      if a.points == b.points then
         return a.pupil < b.pupil
      end
      return (a.points or -1) > (b.points or -1)
   end)
   for i, entrant in ipairs(entrants) do
      local above = entrants[i - 1]
      entrant.rank = entrant.points and (above and above.points == entrant.points and above.rank or i)
   end
end

--- Every game of a tournament among some.
---@generic T
---@param players T[]
---@param rounds integer
---@return { white: T, black: T, round: integer }[]
function tournament.pairings(players, rounds)
   local pairings = {}
   for round = 1, rounds do
      for i, white in ipairs(players) do
         for j, black in ipairs(players) do
            pairings[#pairings + 1] = i ~= j and { white = white, black = black, round = round } or nil
         end
      end
   end
   return pairings
end

--- Compiles the solutions into `runners`, and returns those who can play.
---@param entrants zaidimas.Entrant[]
---@param runners table<zaidimas.Entrant, zaidimas.Runner>
---@param options zaidimas.JudgeOptions
---@return zaidimas.Entrant[]
local function admit(entrants, runners, options)
   local players = {}
   for _, entrant in ipairs(entrants) do
      local opened = runner.new(options)
      runners[entrant] = opened
      local is_loaded, message = opened:load(entrant.file)
      entrant.message = message or opened.compile_error
      entrant.verdict = message and "not_judged" or entrant.message and "compile_error"
      if is_loaded then
         entrant.file, entrant.confined = opened.handed.file, opened.confined
      end
      if not entrant.message then
         entrant.points, entrant.won, entrant.drawn, entrant.lost, entrant.forfeited = 0.0, 0, 0, 0, 0
         table.insert(players, entrant)
      end
   end
   return players
end

--- Plays the tournament, fills in the entrants' results and sorts them. `options.games` is the number of rounds.
---@param entrants zaidimas.Entrant[] each with its `pupil` and its `file`
---@param options zaidimas.JudgeOptions checked, and with a `game` and `threads`
---@param on_game fun(game: zaidimas.TournamentGame) gets each as soon as its turn comes
---@return zaidimas.TournamentGame[]? games
---@return string? message
---@return string? code
function tournament.play(entrants, options, on_game)
   if options.game:winner() then
      check.misuse "the game is over before it begins"
   end
   local runners <close> = setmetatable({}, {
      __close = function(opened)
         for _, each in pairs(opened) do
            local _ <close> = each
         end
      end,
   })
   local pairings, games = tournament.pairings(admit(entrants, runners, options), options.games or 1), {}
   local finished, message, code = arena {
      schedule = { count = #pairings },
      lanes = limits.games_at_a_time(options, #SIDES),
      seconds = math.huge,
      progress = options.progress,
      play = function(number)
         return play_game(pairings[number], runners, options)
      end,
      record = function(game, number)
         games[number], game.round = game, pairings[number].round
         score(pairings[number], game)
         on_game(game)
         return true
      end,
   }
   rank(entrants)
   return finished and games, message, code
end

return tournament
