--- Listing all of a game's codes in the core: done once, and only within the limits.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"

local listing = {}

local MEGABYTE = 2 ^ 20

--- About what a search holds for the weight and label of a secret, or for the cost of a guess.
local PRICE_BYTES = 8

--- The megabytes that the lists take; or nil and why they are refused.
---@param book zaidimas.Rulebook
---@param memory_mb? number
---@param with_guesses? boolean the guesses are listed as well as the secrets
---@param tree_secrets? integer there must also be room for a strategy that finds so many secrets
---@return number? megabytes
---@return string? message
---@return "limit"? code
function listing.admit(book, memory_mb, with_guesses, tree_secrets)
   local secrets, guesses = book.native:counts()
   local most, codes = with_guesses and guesses or secrets, with_guesses and "guesses" or "secrets"
   if most > core.MAX_CODES then
      return nil, ("these rules have %d %s, and the limit is %d"):format(most, codes, core.MAX_CODES), "limit"
   end
   local listed = (book.native:list_bytes(secrets) + (most ~= secrets and book.native:list_bytes(most) or 0)) / MEGABYTE
   listed = listed + (book.prices and (secrets + most) * PRICE_BYTES / MEGABYTE or 0)
   local with_tree, allowed =
      listed + (tree_secrets or 0) * (core.TREE_BYTES / MEGABYTE), memory_mb or budget.DEFAULT_MEMORY_MB
   if listed > allowed then
      local message = "listing the %d %s needs %d MB, but memory_mb is %g"
      return nil, message:format(most, codes, math.ceil(listed), allowed), "limit"
   elseif with_tree > allowed then
      local message = "a strategy for %d secrets needs at least %d MB, but memory_mb is %g"
      return nil, message:format(tree_secrets, math.ceil(with_tree), allowed), "limit"
   end
   return listed
end

--- Every secret, or every guess. If the budget stops the listing, it returns nil and why.
---@param book zaidimas.Rulebook
---@param is_secret boolean
---@param allowed? zaidimas.core.Budget
---@return zaidimas.core.Set every
---@return zaidimas.Stop? stop
function listing.every(book, is_secret, allowed)
   local secrets, guesses = book.native:counts()
   local name, stop = (is_secret or guesses == secrets) and "every_secret" or "every_guess", nil
   if not book[name] then
      book[name], stop = core[name](book.native, allowed)
   end
   return book[name], stop
end

return listing
