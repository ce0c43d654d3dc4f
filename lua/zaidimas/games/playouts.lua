--- Ranks the moves of a defined game that has no `evaluate`, by Monte Carlo tree search over random games.
---
--- A game in Lua allows few random games, often fewer than it has moves. So each game also counts for every move that
--- the same side made later in it (RAVE). That tells much where a move means the same at any time, as on a board, and
--- it fades as a move gets games of its own, so it misleads little elsewhere.
local node = require "zaidimas.games.node"

local playouts = {}

--- A random game that lasts longer counts as a draw, since it may never end.
local LONGEST_GAME = 1000

--- With so many games of its own, a move's own games and the borrowed ones count equally.
local EQUAL_TRUST = 30
local EXPLORATION = 0.5

--- A move, with the points that it has brought its side: 1 for a win, and a half for a draw.
---@class zaidimas.games.Branch
---@field move any
---@field name any the same for equal moves
---@field games number
---@field points number
---@field borrowed_games number
---@field borrowed_points number
---@field fork? zaidimas.games.Fork where it leads, once that has been visited

---@class zaidimas.games.Fork
---@field at zaidimas.games.Node
---@field winner? string
---@field games integer
---@field [integer] zaidimas.games.Branch

--- The moves that each side has made in a game, by name.
---@alias zaidimas.games.Made table<zaidimas.Side, table<any, true>>

---@param move any
---@return any
local function name_of(move)
   return (type(move) == "table" or move ~= move) and node.spell(move) or move
end

---@param at zaidimas.games.Node
---@return zaidimas.games.Fork
local function new_fork(at)
   local winner, moves = at.rules.survey(at.state, at.turn)
   local fork = { at = at, winner = winner, games = 0 }
   for i, move in ipairs(moves) do
      fork[i] = { move = move, name = name_of(move), games = 0, points = 0, borrowed_games = 2, borrowed_points = 1 }
   end
   return fork
end

---@param branch zaidimas.games.Branch
---@return number
local function promise(branch)
   local borrowed = EQUAL_TRUST * branch.borrowed_points / branch.borrowed_games
   return (branch.points + borrowed) / (branch.games + EQUAL_TRUST)
end

---@param fork zaidimas.games.Fork
---@return zaidimas.games.Branch
local function choose_branch(fork)
   local chosen, best, doubt = fork[1], -1, EXPLORATION * math.sqrt(math.log(fork.games + 1))
   for _, branch in ipairs(fork) do
      local score = promise(branch) + doubt / math.sqrt(branch.games + EQUAL_TRUST)
      if score > best then
         chosen, best = branch, score
      end
   end
   return chosen
end

--- Plays at random to the end, and returns the winner.
---@param at zaidimas.games.Node
---@param made zaidimas.games.Made
---@param draw zaidimas.games.Choose
---@param spend zaidimas.Spend
---@return string
local function play_out(at, made, draw, spend)
   for _ = 1, LONGEST_GAME do
      spend(node.STEPS_PER_MOVE)
      local winner, moves = at.rules.survey(at.state, at.turn)
      if winner then
         return winner
      end
      local move = moves[draw(#moves)]
      made[at.turn][name_of(move)], at = true, node.after(at, move)
   end
   return "draw"
end

--- Plays one game from a fork, adds a fork to the tree, and counts the game on the way back. Returns the winner.
---@param fork zaidimas.games.Fork
---@param made zaidimas.games.Made
---@param draw zaidimas.games.Choose
---@param spend zaidimas.Spend
---@return string
local function visit(fork, made, draw, spend)
   if fork.winner then
      return fork.winner
   end
   spend(node.STEPS_PER_MOVE)
   local chosen, turn = choose_branch(fork), fork.at.turn
   chosen.fork = chosen.fork or chosen.games > 0 and new_fork(node.after(fork.at, chosen.move)) or nil
   local winner = chosen.fork and visit(chosen.fork, made, draw, spend)
      or play_out(node.after(fork.at, chosen.move), made, draw, spend)
   local points = (1 + node.SIGN[winner] * node.SIGN[turn]) / 2
   fork.games, chosen.games, chosen.points = fork.games + 1, chosen.games + 1, chosen.points + points
   made[turn][chosen.name] = true
   for _, branch in ipairs(fork) do
      if made[turn][branch.name] then
         branch.borrowed_games, branch.borrowed_points = branch.borrowed_games + 1, branch.borrowed_points + points
      end
   end
   return winner
end

--- Begins a search. It returns a function that goes on with it until `spend` ends that, and one that ranks the moves.
---@param at zaidimas.games.Node
---@param draw zaidimas.games.Choose
---@return fun(spend: zaidimas.Spend) search
---@return fun(): any[] ranking from the best move down
function playouts.begin(at, draw)
   local root = new_fork(at)
   local function search(spend)
      while #root > 1 do
         visit(root, { white = {}, black = {} }, draw, spend)
      end
   end
   local function ranking()
      local moves, merit = {}, {}
      for _, branch in ipairs(root) do
         merit[branch] = promise(branch) + branch.games / (root.games + EQUAL_TRUST)
      end
      table.sort(root, function(one, other)
         return merit[one] > merit[other]
      end)
      for i, branch in ipairs(root) do
         moves[i] = branch.move
      end
      return moves
   end
   return search, ranking
end

return playouts
