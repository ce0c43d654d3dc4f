--- Grundy values of any impartial position, and the moves that reach one: from its theory, or else from the core.
--- By Sprague and Grundy's theorem a sum of such games has the nim-sum of their values, and is lost if that is 0.
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"

local impartial = {}

---@param inquiry zaidimas.games.Inquiry
---@param at zaidimas.games.Node
---@return zaidimas.games.Theory|table
local function theory_of(inquiry, at)
   return inquiry.prunings.theory and at.rules.theory or {}
end

--- It ends the inquiry if there is no answer.
---@param inquiry zaidimas.games.Inquiry
---@param at zaidimas.games.Node
---@return integer
function impartial.grundy(inquiry, at)
   local by_theory = theory_of(inquiry, at).grundy
   if by_theory then
      return by_theory(at.state, inquiry.spend, inquiry)
   end
   return native.insist(inquiry, at, "grundy").grundy --[[@as integer]]
end

--- The moves after which a position has a given Grundy value.
---@param inquiry zaidimas.games.Inquiry
---@param at zaidimas.games.Node
---@param grundy integer
---@return any[]
function impartial.moves_to(inquiry, at, grundy)
   local by_theory, found = theory_of(inquiry, at).moves_to, {}
   if by_theory then
      return by_theory(at.state, grundy, inquiry.spend, inquiry)
   end
   for _, move in ipairs(node.moves(at, inquiry.spend) or {}) do
      if impartial.grundy(inquiry, node.after(at, move)) == grundy then
         found[#found + 1] = move
      end
   end
   return found
end

return impartial
