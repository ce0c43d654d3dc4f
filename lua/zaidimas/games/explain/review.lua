--- `position:review`: the moves of a game that threw a win or a draw away, and what would have kept it.
local explain = require "zaidimas.games.explain"
local node = require "zaidimas.games.node"

---@class zaidimas.GameReviewOptions: zaidimas.ExplainOptions
---@field side? zaidimas.Side whose moves to review; by default, both sides'

---@class zaidimas.Mistake
---@field ply integer the move's place in `history`
---@field side zaidimas.Side
---@field move any
---@field better any
---@field had "win"|"draw" what it threw away

---@class zaidimas.GameReview
---@field text string a sentence to a line
---@field mistakes zaidimas.Mistake[] in the order of the game
---@field proved boolean false if the budget did not reach back to the first move

--- Solves the game's positions from the last one back, as those are the easiest, until one is too hard.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@param side? zaidimas.Side
---@return zaidimas.Mistake[]
---@return integer unproved the first moves, which it has not reached
local function find_mistakes(account, at, side)
   local mistakes, ply, later = {}, #node.history(at), account:outcome(at)
   while later and at.previous do
      local before = at.previous --[[@as zaidimas.games.Node]]
      local earlier, better = account:outcome(before)
      if not earlier then
         break
      elseif earlier ~= later and before.turn == (side or before.turn) then
         local had = earlier == "draw" and "draw" or "win"
         table.insert(mistakes, 1, { ply = ply, side = before.turn, move = at.move, better = better, had = had })
      end
      at, ply, later = before, ply - 1, earlier
   end
   return mistakes, ply
end

---@param at zaidimas.games.Node
---@param options zaidimas.GameReviewOptions a checked copy
---@return zaidimas.GameReview?, string?, string?
return function(at, options)
   local account = explain.account(options)
   local mistakes, unproved = find_mistakes(account, at, options.side)
   if account:failure() then
      return nil, account:failure()
   end
   if unproved > 0 then
      account:say("unreviewed", at.turn, { count = unproved })
   end
   for _, mistake in ipairs(mistakes) do
      local values = { ply = mistake.ply, move = node.spell(mistake.move), better = node.spell(mistake.better) }
      account:say("threw_" .. mistake.had, mistake.side, values)
   end
   if not mistakes[1] and (unproved == 0 or unproved < #node.history(at)) then
      local whose = options.side and "side_faultless" or "faultless"
      account:say(unproved > 0 and "rest_" .. whose or whose, options.side or at.turn)
   end
   return { text = table.concat(account, "\n"), mistakes = mistakes, proved = unproved == 0 }
end
