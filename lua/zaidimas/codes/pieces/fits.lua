--- Whether a record of the right shape makes sense in its game: its codes are codes, and its pieces are there.
--- Its bounds stay the record's claim.
local outline = require "zaidimas.codes.pieces.outline"
local space = require "zaidimas.codes.rules.space"

local fits = {}

--- The complaint about a record that does not.
fits.FAULT = "it does not fit its own search"

--- How many secrets a piece has: 0 if there is no such piece.
---@param state zaidimas.SetState
---@param guess? integer
---@param answer? integer
---@return integer
local function size_of(state, guess, answer)
   local secrets = space.candidates(state)
   if not guess or not answer then
      return guess == answer and secrets:count() or 0
   end
   local is_guess, counts = pcall(secrets.partition, secrets, guess)
   return is_guess and answer > 0 and counts[answer + 1] or 0
end

---@param state zaidimas.SetState
---@param best? zaidimas.Outline
---@return boolean
local function is_strategy(state, best)
   local rules, secret = state.game.native, space.candidates(state):at(1)
   return not best
      or outline.is_tree(best, #space.candidates(state):partition(secret), function(guess)
         return (pcall(rules.score, rules, secret, guess))
      end)
end

---@param job zaidimas.Job
---@return boolean
local function has_sound_slice(job)
   return not (job.slice or job.slices) or (job.slice or math.huge) < (job.slices or 0)
end

--- A job on its own.
---@param state zaidimas.SetState
---@param job zaidimas.Job
---@return boolean
function fits.job(state, job)
   return has_sound_slice(job) and size_of(state, job.guess, job.answer) > 0
end

---@param plan zaidimas.Plan
---@param job zaidimas.PlannedJob
---@return boolean
local function is_in_plan(plan, job)
   local opening = plan.openings[job.opening]
   local piece = opening and opening.pieces[job.piece]
   return piece ~= nil and job.guess == opening.guess and job.answer == piece.answer and has_sound_slice(job)
end

---@param state zaidimas.SetState
---@param plan zaidimas.Plan
---@return boolean
function fits.plan(state, plan)
   local fit = plan.size == space.candidates(state):count()
   for _, opening in ipairs(plan.openings) do
      local size = opening.wins and 1 or 0
      for _, piece in ipairs(opening.pieces) do
         fit = fit and piece.size == size_of(state, opening.guess, piece.answer) and is_strategy(state, piece.best)
         size = size + piece.size
      end
      fit = fit and size == plan.size and (opening.pieces[1] ~= nil or opening.guess == space.candidates(state):at(1))
   end
   for _, job in ipairs(plan.jobs) do
      fit = fit and is_in_plan(plan, job)
   end
   return fit
end

---@param state zaidimas.SetState
---@param plan zaidimas.Plan one that fits
---@param result zaidimas.Result
---@return boolean
function fits.result(state, plan, result)
   return is_in_plan(plan, result.job) and is_strategy(state, result.best)
end

return fits
