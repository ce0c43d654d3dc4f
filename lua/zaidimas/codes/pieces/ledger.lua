--- The accounts of a proof in pieces: what the pieces' bounds imply for their opening, and for the whole.
--- docs/long-proofs.md explains the scheme.
local outline = require "zaidimas.codes.pieces.outline"
local tasks = require "zaidimas.codes.pieces.tasks"

local ledger = {}

local NEVER = tasks.NEVER

---@class zaidimas.Piece
---@field answer? integer nil in an opening with no guess
---@field size integer
---@field lower integer
---@field best? zaidimas.Outline
---@field slice_lowers? table<integer, integer> of the slices that are done

--- With no `guess` it stands for every opening, and its one piece is the whole set.
---@class zaidimas.Opening
---@field guess? integer
---@field cost? integer of the guess, under prices
---@field wins boolean
---@field pieces zaidimas.Piece[]

---@class zaidimas.PlannedJob: zaidimas.Job
---@field opening integer its place in the plan
---@field piece integer its place in the opening

---@class zaidimas.Plan
---@field task zaidimas.Task
---@field size integer the number of secrets
---@field weight? integer of all the secrets, under prices
---@field floors { worst: integer, total: integer } by counting
---@field openings zaidimas.Opening[]
---@field jobs zaidimas.PlannedJob[]
---@field searched integer

--- The figure of a piece's best strategy so far.
---@param plan zaidimas.Plan
---@param piece zaidimas.Piece
---@param figure? "worst"|"total"
---@return integer
function ledger.piece_upper(plan, piece, figure)
   return piece.best and piece.best[figure or tasks.figure(plan.task)] or NEVER
end

--- What an opening's own guess costs.
---@param opening zaidimas.Opening
---@return integer
function ledger.cost(opening)
   return opening.cost or opening.guess and 1 or 0
end

--- An opening's figure, given a figure for each of its pieces.
---@param plan zaidimas.Plan
---@param opening zaidimas.Opening
---@param figure_of fun(piece: zaidimas.Piece): integer
---@param figure? "worst"|"total"
---@return integer
function ledger.combine(plan, opening, figure_of, figure)
   local sum, greatest = 0, 0
   for _, piece in ipairs(opening.pieces) do
      sum, greatest = math.min(sum + figure_of(piece), NEVER), math.max(greatest, figure_of(piece))
   end
   local cost = ledger.cost(opening)
   local is_worst = (figure or tasks.figure(plan.task)) == "worst"
   return math.min(is_worst and cost + greatest or cost * (plan.weight or plan.size) + sum, NEVER)
end

---@param plan zaidimas.Plan
---@param opening zaidimas.Opening
---@return integer
function ledger.lower(plan, opening)
   return ledger.combine(plan, opening, function(piece)
      return piece.lower
   end)
end

---@param plan zaidimas.Plan
---@param opening zaidimas.Opening
---@param figure? "worst"|"total"
---@return integer
function ledger.upper(plan, opening, figure)
   return ledger.combine(plan, opening, function(piece)
      return ledger.piece_upper(plan, piece, figure)
   end, figure)
end

--- The figure that a better strategy must be below, and the opening that has it, if any has a strategy.
---@param plan zaidimas.Plan
---@return integer, zaidimas.Opening?
function ledger.to_beat(plan)
   local least, least_total, leader = NEVER, NEVER, nil
   for _, opening in ipairs(plan.openings) do
      local upper, total = ledger.upper(plan, opening), ledger.upper(plan, opening, "total")
      if upper < least or upper == least and total < least_total then
         least, least_total, leader = upper, total, opening
      end
   end
   local is_capped = not leader and tasks.counts_guesses(plan.task) and plan.task.max_guesses
   return is_capped and plan.task.max_guesses + 1 or least, leader
end

--- Whether the opening might still hold a better strategy than the best so far.
---@param plan zaidimas.Plan
---@param opening zaidimas.Opening
---@return boolean
function ledger.is_open(plan, opening)
   return ledger.lower(plan, opening) < ledger.to_beat(plan)
end

--- The bounds on the whole task.
---@param plan zaidimas.Plan
---@return integer lower
---@return integer upper NEVER, or above max_guesses, while there is no strategy
function ledger.bounds(plan)
   local upper = ledger.to_beat(plan)
   local lower = upper
   for _, opening in ipairs(plan.openings) do
      lower = math.min(lower, ledger.lower(plan, opening))
   end
   return math.max(lower, plan.floors[tasks.figure(plan.task)]), upper
end

--- A bound on one slice says nothing of the piece until every slice has one.
---@param piece zaidimas.Piece
---@param job zaidimas.Job
---@param lower integer
---@return integer
local function lower_with_slice(piece, job, lower)
   piece.slice_lowers = piece.slice_lowers or {}
   piece.slice_lowers[job.slice] = lower
   for slice = job.slices - 1, 0, -1 do -- the last ones are done last
      if not piece.slice_lowers[slice] then
         return 0
      end
      lower = math.min(lower, piece.slice_lowers[slice])
   end
   return lower
end

--- Takes in what was found for a job. Taking it in twice changes nothing but the count of nodes.
---@param plan zaidimas.Plan
---@param job zaidimas.PlannedJob
---@param finding zaidimas.Finding
function ledger.enter(plan, job, finding)
   local piece = plan.openings[job.opening].pieces[job.piece]
   if finding.best and finding.best[tasks.figure(plan.task)] < ledger.piece_upper(plan, piece) then
      piece.best = finding.best
   end
   local lower = job.slices and lower_with_slice(piece, job, finding.lower) or finding.lower
   piece.lower = math.min(math.max(piece.lower, lower), ledger.piece_upper(plan, piece))
   plan.searched = plan.searched + finding.searched
end

--- The job that settles a piece for good: its figure turns out exact, or high enough to rule its opening out.
---@param plan zaidimas.Plan
---@param opening_place integer
---@param piece_place integer
---@return zaidimas.PlannedJob
function ledger.decisive_job(plan, opening_place, piece_place)
   local opening = plan.openings[opening_place]
   local piece, to_beat = opening.pieces[piece_place], ledger.to_beat(plan)
   local ruling_out = plan.task.minimize == "worst" and to_beat - ledger.cost(opening)
      or piece.lower + to_beat - ledger.lower(plan, opening)
   local must_beat = math.min(to_beat < NEVER and ruling_out or NEVER, ledger.piece_upper(plan, piece))
   return {
      opening = opening_place,
      piece = piece_place,
      guess = opening.guess,
      answer = piece.answer,
      must_beat = must_beat < NEVER and must_beat or nil,
   }
end

--- A job, beyond the planned ones, that would help to close an opening; nil once the proof is complete.
--- One is needed only where a sketch was further off than the plan allowed for.
---@param plan zaidimas.Plan
---@return zaidimas.PlannedJob?
function ledger.extra_job(plan)
   for opening_place, opening in ipairs(plan.openings) do
      local is_open = ledger.is_open(plan, opening)
      for piece_place, piece in ipairs(is_open and opening.pieces or {}) do
         if piece.lower < ledger.piece_upper(plan, piece) then
            return ledger.decisive_job(plan, opening_place, piece_place)
         end
      end
   end
end

--- All that is known, in the form that a single search gives it.
---@param plan zaidimas.Plan
---@param stop? zaidimas.Stop
---@return zaidimas.core.Solution
function ledger.solution(plan, stop)
   local lower, _, leader = ledger.bounds(plan), ledger.to_beat(plan)
   local least = { worst = plan.floors.worst, total = plan.floors.total }
   least[tasks.figure(plan.task)] = lower
   local has_costs = plan.task.rules.costs ~= nil
   return {
      nodes = leader and outline.pack(leader),
      least_worst = lower >= NEVER and NEVER or has_costs and 0 or least.worst,
      least_dearest = has_costs and least.worst or nil,
      least_total = least.total,
      searched = plan.searched,
      stop = stop,
   }
end

return ledger
