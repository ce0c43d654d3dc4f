--- Checks a player, by playing it against every reply.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local meter = require "zaidimas.base.meter"
local node = require "zaidimas.games.node"
local players = require "zaidimas.games.players"
local position = require "zaidimas.games.position"
local value = require "zaidimas.base.value"

local referee = {}

---@class zaidimas.CheckOptions: zaidimas.BudgetOptions
---@field side? zaidimas.Side the player's; by default the side to move
---@field goal? "win"|"draw" "win" by default; "draw" means at least a draw
---@field memoryless? boolean the player looks only at the board, so equal boards need to be tried only once

local OPTIONS = {
   side = check.one_of { "white", "black" },
   goal = check.one_of { "win", "draw" },
   memoryless = check.boolean,
}

--- What the meter is told. A player may be slow, and a position with a long key is slow to make and large to keep.
local STEPS_PER_PLAYERS_MOVE, KEY_BYTES_PER_STEP = 64, 64

---@param player zaidimas.GamePlayer
---@return boolean
local function is_known_to_be_memoryless(player)
   for _, known in pairs(players) do
      if known == player then
         return player ~= players.corner_touching
      end
   end
   return false
end

--- The player's move; or nil and what it did wrong.
---@param player zaidimas.GamePlayer
---@param at zaidimas.games.Node
---@return any move
---@return string? fault
function referee.ask(player, at)
   local finished, meant = pcall(player, position.wrap(at))
   if not finished and budget.is_interrupt(meant) then
      error(meant, 0)
   elseif not finished then
      return nil, "the player raised an error: " .. tostring(meant)
   end
   local move, why = node.read(at, meant)
   return move, why and "the player made an illegal move: " .. why
end

--- What is wrong with the way that a game has ended, if anything.
---@param winner zaidimas.Side|"draw"|nil
---@param side zaidimas.Side
---@param goal "win"|"draw"
---@return string?
function referee.shortfall(winner, side, goal)
   if winner == "draw" then
      return goal == "win" and "the game is drawn" or nil
   end
   return winner and winner ~= side and winner .. " wins" or nil
end

--- The moves to try in a node: the player's one, or every reply. Or else nil and what is wrong, with a code
--- if that is no fault of the player's.
---@param at zaidimas.games.Node
---@param player zaidimas.GamePlayer
---@param options zaidimas.CheckOptions
---@param spend zaidimas.Spend
---@return any[]?, string?, string?
local function moves_to_try(at, player, options, spend)
   local winner = node.winner(at)
   if winner then
      local fault = referee.shortfall(winner, options.side, options.goal)
      return not fault and {} or nil, fault
   elseif at.turn ~= options.side then
      return node.moves(at, spend)
   end
   spend(STEPS_PER_PLAYERS_MOVE)
   local move, fault = referee.ask(player, at)
   return not fault and { move } or nil, fault
end

--- Whether a node has come before in its own line of play, since `start`.
---@param at zaidimas.games.Node
---@param start zaidimas.games.Node
---@param spend zaidimas.Spend
---@return boolean
local function is_repeated(at, start, spend)
   local key, earlier = node.key(at), at
   while earlier ~= start do
      earlier = earlier.previous --[[@as zaidimas.games.Node]]
      spend(1)
      if earlier.turn == at.turn and node.key(earlier) == key then
         return true
      end
   end
   return false
end

--- Goes through the games one ply at a time, so that the first fault found has a shortest line.
--- Returns the node of that fault and its description; or true.
---@param start zaidimas.games.Node
---@param player zaidimas.GamePlayer
---@param options zaidimas.CheckOptions with the defaults filled in
---@param spend zaidimas.Spend
---@return zaidimas.games.Node|true|nil, string?, string?
local function find_fault(start, player, options, spend)
   local repetition_draws = start.rules.repetition == "draw"
   local layer, last_seen, boards = { start }, { white = {}, black = {} }, 1
   last_seen[start.turn][node.key(start)] = 0
   for ply = 1, math.maxinteger do
      local following = {}
      for _, at in ipairs(layer) do
         local moves, fault, code = moves_to_try(at, player, options, spend)
         if not moves then
            return not code and at or nil, fault, code
         end
         for _, move in ipairs(moves) do
            local after = node.after(at, move)
            local key, seen = node.key(after), last_seen[after.turn]
            local is_known = options.memoryless and seen[key] == ply
            if repetition_draws and seen[key] and not is_known then
               is_known = options.memoryless and options.goal == "draw" or is_repeated(after, start, spend)
               if is_known and options.goal == "win" then
                  return after, "the game returns to an earlier position, which is a draw"
               end
            end
            if not is_known then
               following[#following + 1] = after
            end
            boards, seen[key] = boards + (seen[key] and 0 or 1), ply
            spend(1 + (type(key) == "string" and #key // KEY_BYTES_PER_STEP or 0))
         end
      end
      if #following == 0 then
         return true
      elseif ply > 2 * boards then
         return node.endless()
      end
      layer = following
   end
end

--- Returns true if the player reaches its goal against every reply. If not, returns false, a shortest line of play
--- from `start` on which it falls short, and in what way. A spent budget gives nil, a message and a code.
---@param start zaidimas.Position
---@param player zaidimas.GamePlayer
---@param options? zaidimas.CheckOptions
---@return boolean? sound
---@return any[]|string|nil line
---@return string? fault
function referee.check(start, player, options)
   local root = position.unwrap(start, "start")
   check.argument("player", player, check.callback)
   options = check.options(options, budget.options, OPTIONS)
   options.side, options.goal = options.side or root.turn, options.goal or "win"
   if options.memoryless == nil then
      options.memoryless = is_known_to_be_memoryless(player)
   end
   local found, message, code = meter.run(options, function(spend)
      return find_fault(root, player, options, spend)
   end)
   if type(found) == "table" then
      return false, node.history(found, root), message
   end
   return value.outcome(found, message, code)
end

return referee
