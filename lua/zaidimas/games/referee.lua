--- Plays a player against every reply.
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

--- Goes through the games one ply at a time, so that the first fault found has a shortest line.
--- Returns the node of that fault and its description; or true.
---@param start zaidimas.games.Node
---@param player zaidimas.GamePlayer
---@param options zaidimas.CheckOptions with the defaults filled in
---@param spend zaidimas.Spend
---@return zaidimas.games.Node|true|nil, string?, string?
local function find_fault(start, player, options, spend)
   local level, last_seen, boards = { start }, {}, 0
   for ply = 1, math.maxinteger do
      local following = {}
      for _, at in ipairs(level) do
         local winner, moves = node.winner(at), {}
         local fault = referee.shortfall(winner, options.side, options.goal)
         if not winner and at.turn == options.side then
            moves[1], fault = referee.ask(player, at)
         elseif not winner then
            local listed, message, code = node.moves(at)
            if not listed then
               return nil, message, code
            end
            moves = listed
         end
         if fault then
            return at, fault
         end
         for _, move in ipairs(moves) do
            local after = node.after(at, move)
            local key = node.key(after)
            boards = boards + (last_seen[key] and 0 or 1)
            following[#following + 1] = (last_seen[key] ~= ply or not options.memoryless) and after or nil
            last_seen[key] = ply
            spend(1)
         end
      end
      if #following == 0 then
         return true
      elseif ply > 2 * boards then
         return node.endless()
      end
      level = following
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
