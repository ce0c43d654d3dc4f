--- Whether a record of the right shape makes sense in its game: its codes are codes, and its pieces are there.
--- Its bounds stay the record's claim.
local outline = require "zaidimas.codes.pieces.outline"

local fits = {}

--- The error for a record whose codes do not belong to its search.
fits.FAULT = "it does not fit its own search"

--- How many secrets a piece has: 0 if there is no such piece.
---@param search zaidimas.Search
---@param guess? integer
---@param answer? integer
---@return integer
local function size_of(search, guess, answer)
   local secrets = search.secrets
   if not guess or not answer then
      return guess == answer and secrets:count() or 0
   end
   local book = search.moment.book
   local goes_on = answer > 0 or book.settings.ending
   return book.native:allows(guess, false) and goes_on and secrets:partition(guess)[answer + 1] or 0
end

---@param search zaidimas.Search
---@param best? zaidimas.Outline
---@return boolean
local function is_strategy(search, best)
   return not best or outline.is_tree(best, search.moment.book.native, search.request.prices)
end

---@param job zaidimas.Job
---@return boolean
local function has_valid_slice(job)
   return not (job.slice or job.slices) or (job.slice or math.huge) < (job.slices or 0)
end

--- A job on its own.
---@param search zaidimas.Search
---@param job zaidimas.Job
---@return boolean
function fits.job(search, job)
   return has_valid_slice(job) and size_of(search, job.guess, job.answer) > 0
end

---@param plan zaidimas.Plan
---@param job zaidimas.PlannedJob
---@return boolean
local function is_in_plan(plan, job)
   local opening = plan.openings[job.opening]
   local piece = opening and opening.pieces[job.piece]
   return piece ~= nil and job.guess == opening.guess and job.answer == piece.answer and has_valid_slice(job)
end

---@param search zaidimas.Search
---@param plan zaidimas.Plan
---@param spend? zaidimas.Spend
---@return boolean
function fits.plan(search, plan, spend)
   local fit = plan.openings[1] ~= nil and plan.size == search.secrets:count()
   for _, opening in ipairs(plan.openings) do
      local size = opening.wins and 1 or 0
      for _, piece in ipairs(opening.pieces) do
         fit = fit and piece.size == size_of(search, opening.guess, piece.answer) and is_strategy(search, piece.best)
         size = size + piece.size
         if fit and spend then
            spend(piece.size)
         end
      end
      fit = fit and size == plan.size and (opening.pieces[1] ~= nil or opening.guess == search.secrets:at(1))
   end
   for _, job in ipairs(plan.jobs) do
      fit = fit and is_in_plan(plan, job)
   end
   return fit
end

---@param search zaidimas.Search
---@param plan zaidimas.Plan one that fits
---@param result zaidimas.Result
---@return boolean
function fits.result(search, plan, result)
   return is_in_plan(plan, result.job) and is_strategy(search, result.best)
end

return fits
