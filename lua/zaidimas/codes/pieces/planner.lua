--- Cutting an exact search into jobs that need not know of each other. A sketch is a quick strategy with no proof.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local ledger = require "zaidimas.codes.pieces.ledger"
local prices = require "zaidimas.codes.rules.prices"
local tasks = require "zaidimas.codes.pieces.tasks"
local value = require "zaidimas.base.value"

local DEFAULT_PIECES = 16

--- With more openings than this, the whole set is cut by slices of them instead.
local MOST_OPENINGS = 64

--- A piece this small is solved while planning: a job would cost more to start.
local TINY_SIZE = 24

--- An opening whose sketch is within this part of the best total may well be the best.
local CLOSE = 0.01

--- The work on a piece grows about as this power of its size.
local WORK_EXPONENT = 3

--- The pieces that a guess leaves, the smallest first.
---@param secrets zaidimas.core.Set
---@param guess integer
---@param units? zaidimas.core.Prices
---@return zaidimas.Opening
local function split_by(secrets, guess, units)
   local counts, pieces, can_win = secrets:partition(guess), {}, not (units and units.ends_on_knowing)
   for answer = can_win and 1 or 0, #counts - 1 do
      if counts[answer + 1] > 0 then
         pieces[#pieces + 1] = { answer = answer, size = counts[answer + 1], lower = units and 0 or 1 }
      end
   end
   table.sort(pieces, function(a, b)
      return a.size < b.size or a.size == b.size and a.answer < b.answer
   end)
   local cost = units and ((units.costs or {})[guess] or units.usual_cost)
   return { guess = guess, cost = cost, wins = can_win and counts[1] > 0, pieces = pieces }
end

---@param search zaidimas.Search
---@return zaidimas.Opening[]
local function list_openings(search)
   local secrets, openings, request = search.secrets, {}, value.copy(search.request)
   request.limit = MOST_OPENINGS + 1
   local guesses = request.first_guess and { request.first_guess } or search.run(core.openings, request)
   local is_known = not request.first_guess and prices.is_known(search.moment.book, secrets)
   if #guesses > MOST_OPENINGS or is_known then
      return { { wins = false, pieces = { { size = secrets:count(), lower = request.prices and 0 or 1 } } } }
   end
   for i, guess in ipairs(guesses) do
      openings[i] = split_by(secrets, guess, request.prices)
   end
   return openings
end

--- Gives every piece a quick strategy, and returns an estimate of each one's figure.
---@param plan zaidimas.Plan
---@param work zaidimas.Worker
---@return table<zaidimas.Piece, integer>? estimates
---@return zaidimas.Stop? stop
local function sketch(plan, work)
   local estimates = {}
   for opening_place, opening in ipairs(plan.openings) do
      for piece_place, piece in ipairs(opening.pieces) do
         local job = { opening = opening_place, piece = piece_place, guess = opening.guess, answer = piece.answer }
         job.is_sketch = piece.size > TINY_SIZE
         local finding = work(job)
         ledger.enter(plan, job, finding)
         if not finding.best and not finding.stop then
            job.is_sketch, job.is_unlimited = true, true
            finding = work(job)
         end
         local is_only_too_large = finding.best and (finding.stop == "memory_mb" or finding.stop == "limit")
         if finding.stop and not is_only_too_large then
            return nil, finding.stop
         end
         estimates[piece] = finding.best.total
      end
   end
   return estimates
end

--- The jobs of one opening. An opening that is clearly worse than the best needs no exact figures:
--- its pieces share out its excess, and each need only prove that it is not that much below its estimate.
---@param plan zaidimas.Plan
---@param opening_place integer
---@param estimates table<zaidimas.Piece, integer>
local function add_jobs(plan, opening_place, estimates)
   local opening, to_beat, open_size = plan.openings[opening_place], ledger.to_beat(plan), 0
   for _, piece in ipairs(opening.pieces) do
      open_size = open_size + (piece.lower < ledger.piece_upper(plan, piece) and piece.size or 0)
   end
   local excess = ledger.combine(plan, opening, function(piece)
      return estimates[piece]
   end, "total") - to_beat
   local is_clearly_worse = plan.task.minimize == "average" and excess > CLOSE * to_beat
   for piece_place, piece in ipairs(opening.pieces) do
      local job = ledger.decisive_job(plan, opening_place, piece_place)
      if is_clearly_worse and piece.lower < ledger.piece_upper(plan, piece) then
         -- In two steps, since a total under prices times a size may overflow.
         local share = excess // open_size * piece.size + excess % open_size * piece.size // open_size
         job.must_beat = math.min(job.must_beat, estimates[piece] - share)
      end
      local can_rule_out = plan.task.minimize == "average"
         or ledger.piece_upper(plan, piece) + (opening.cost or 1) >= to_beat
      if can_rule_out and piece.lower < (job.must_beat or tasks.NEVER) then
         plan.jobs[#plan.jobs + 1] = job
      end
   end
end

--- Cuts each job into slices in proportion to its work, to make about `wanted` in all. The hardest come first.
---@param plan zaidimas.Plan
---@param wanted integer
---@param guess_count integer more slices than guesses would be empty
---@param spend zaidimas.Spend
local function slice_jobs(plan, wanted, guess_count, spend)
   local whole, work, place, all_work = plan.jobs, {}, {}, 0
   for i, job in ipairs(whole) do
      work[job], place[job] = plan.openings[job.opening].pieces[job.piece].size ^ WORK_EXPONENT, i
      all_work = all_work + work[job]
   end
   table.sort(whole, function(a, b)
      return work[a] > work[b] or work[a] == work[b] and place[a] < place[b]
   end)
   plan.jobs = {}
   for _, job in ipairs(whole) do
      local slices = math.min(math.max(math.floor(wanted * work[job] / all_work), 1), guess_count)
      for slice = 0, slices - 1 do
         local part = { opening = job.opening, piece = job.piece, guess = job.guess, answer = job.answer }
         part.must_beat = job.must_beat
         if slices > 1 then
            part.slice, part.slices = slice, slices
         end
         plan.jobs[#plan.jobs + 1] = part
         spend(1)
      end
   end
end

--- Plans an exact search.
---@param search zaidimas.Search
---@param spend zaidimas.Spend
---@param whole? zaidimas.WholeSearch gets the plan as its draft, while that is still being made
---@return zaidimas.Plan? plan
---@return string? message
---@return string? code
return function(search, spend, whole)
   local options = search.options --[[@as zaidimas.SolveOptions]]
   local request = value.copy(search.request)
   -- The quickest search is run for the bounds that it gets by counting.
   request.heuristic = "first"
   local counted = search.run(core.solve_greedily, request)
   if counted.stop and counted.stop ~= "memory_mb" then
      return budget.spent(counted.stop, options)
   end
   local plan = {
      task = tasks.of(search),
      size = search.secrets:count(),
      weight = request.prices and prices.weight_of(request.prices, search.secrets),
      floors = { worst = counted.least_dearest or counted.least_worst, total = counted.least_total },
      openings = list_openings(search),
      jobs = {},
      searched = 0,
   }
   if whole then
      whole.draft = plan
   end
   local estimates, stop = sketch(plan, tasks.worker(search))
   if not estimates then
      return budget.spent(stop --[[@as zaidimas.Stop]], options)
   end
   for place, opening in ipairs(plan.openings) do
      if ledger.is_open(plan, opening) then
         add_jobs(plan, place, estimates)
         spend(#opening.pieces * #plan.openings)
      end
   end
   slice_jobs(plan, options.pieces or DEFAULT_PIECES, select(2, search.moment.book.native:counts()), spend)
   return plan
end
