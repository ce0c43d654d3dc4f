--- Strategy stealing. If Black had a winning strategy, White could make any first move, and then play that strategy
--- in an imagined game in which the real Black moves first. Both cannot win, so Black has none.
local check = require "zaidimas.base.check"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local referee = require "zaidimas.games.referee"

local stealing = {}

---@class zaidimas.Theft
---@field thief zaidimas.GamePlayer plays White with the stolen strategy
---@field line string[] a game from the start that the claim, as Black, fails to win
---@field fault string how that game ends
---@field imagined boolean whether the line is the thief's imagined game, and not the real one against the claim

---@param root zaidimas.games.Node
local function check_stealable(root)
   if root.previous or root.turn ~= "white" or root.rules.stones then
      check.misuse "start must be the beginning of a game, with no stones set up and White to make the first move"
   elseif not root.rules.mirror or root.rules.fields.exact then
      local games =
         "mnk without exact, square hex without swap, bridgit, chomp above 1x1, and tree_nim with one edge at the root"
      check.misuse("strategies can be stolen only in %s", games)
   end
end

--- Returns a function that plays out the imagined game that belongs to a real one. The imagined games are kept in
--- a tree, so the claim is asked about each position only once, and cannot change its mind.
---@param root zaidimas.games.Node
---@param claim zaidimas.GamePlayer
---@param mirror fun(move: string): string
---@return fun(real: zaidimas.games.Node): zaidimas.games.Node, string? gives that game, and the claim's fault in it
local function imagination(root, claim, mirror)
   local tree = { at = root, branches = {} }
   return function(real)
      local game, history = tree, node.history(real)
      for ply = 2, #history, 2 do
         local move = node.read(game.at, mirror(history[ply]))
         if game.fault or move == nil then
            break
         elseif not game.branches[move] then
            local at, reply, fault = node.after(game.at, move), nil, nil
            if not node.winner(at) then
               reply, fault = referee.ask(claim, at)
            end
            game.branches[move] = { at = reply and node.after(at, reply) or at, fault = fault, branches = {} }
         end
         game = game.branches[move]
      end
      return game.at, game.fault
   end
end

--- Builds the White player that steals a claimed winning strategy for Black, and finds a game that refutes the claim.
---@param start zaidimas.Position
---@param claim zaidimas.GamePlayer
---@return zaidimas.Theft
function stealing.steal(start, claim)
   local root = position.unwrap(start, "start")
   check.argument("claim", claim, check.callback)
   check_stealable(root)
   local mirror = root.rules.mirror --[[@as function]]
   local imagine = imagination(root, claim, mirror)

   --- The last move of the list is as good a spare stone as any. In Chomp it is the corner, which every bite takes.
   local function thief(now)
      local real = position.unwrap(now, "position")
      local imagined = imagine(real)
      local stolen = imagined.previous and imagined.turn == "white" and node.read(real, mirror(imagined.move))
      if stolen then
         return stolen, ("In the game that I imagine, the claim plays %s."):format(imagined.move)
      end
      local moves = node.moves(real) --[[@as string[] ]]
      local spare = node.read(real, root.rules.spare_move) or moves[#moves]
      return spare, "I make a spare move, which can do me no harm, and pretend that I have not."
   end

   local real, fault = root, nil
   while not fault and not node.winner(real) do
      local move
      move, fault = referee.ask(real.turn == "white" and thief or claim, real)
      real = move and node.after(real, move) or real
   end
   local lost, is_imagined = real, node.winner(real) == "black"
   if is_imagined then
      lost, fault = imagine(real)
   end
   fault = fault or referee.shortfall(node.winner(lost), "black", "win") --[[@as string]]
   return { thief = thief, line = node.history(lost), fault = fault, imagined = is_imagined }
end

return stealing
