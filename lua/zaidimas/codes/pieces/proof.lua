--- The certificate of a search in pieces. Each job writes its own piece, and a last certificate cites them.
local core = require "zaidimas.core"
local lfs = require "zaidimas.io.lfs"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local value = require "zaidimas.base.value"

local proof = {}

--- The step that leads to a job's secrets, unless it is about all of them.
---@param search zaidimas.Search
---@param job zaidimas.Job
---@return { guess: string, answer: string }?
local function step_of(search, job)
   local book = search.moment.book
   return job.guess and { guess = book.decode(job.guess), answer = statement.spelling(book)[job.answer] }
end

--- The text of a job's piece.
---@param search zaidimas.Search
---@param job zaidimas.Job
---@param label zaidimas.PieceLabel
---@param solution zaidimas.core.Solution with its lemmas
---@return string
function proof.piece(search, job, label, solution)
   local history = { table.unpack(search.moment.history) } ---@type table[]
   history[#history + 1] = step_of(search, job)
   local moment, conditions = { book = search.moment.book, history = history }, { "consistent", "hard" }
   local head = statement.write(moment, value.pick(search.goal, conditions), { label = label, slice = solution.slice })
   return head .. solution.lemmas .. "end\n"
end

--- What a job's piece claims. Only the checker can tell whether that holds.
---@param path string
---@param label zaidimas.PieceLabel
---@return zaidimas.core.Bound? bound nil if the file is missing, cut short or foreign
---@return string? message unless it is missing
function proof.bound_of(path, label)
   if not lfs.attributes(path) then
      return nil
   end
   return stored.read(path, "a piece", function(contents)
      local found, bound = statement.label_of(contents), statement.bound_of(contents)
      local fault = not (found and bound and contents:sub(-5) == "\nend\n") and "it is cut short or damaged"
         or found and found.plan ~= label.plan and "it is of another search"
         or found and found.number ~= label.number and "it is of another job"
      return not fault and bound or nil, fault or nil
   end)
end

--- What a solution proves, as a certificate claims it.
---@param goal zaidimas.Goal
---@param solution zaidimas.core.Solution
---@return zaidimas.core.Bound
local function claim_of(goal, solution)
   local max_guesses = goal.max_guesses --[[@as integer?]]
   if solution.least_worst > (max_guesses or math.huge) then
      return { max_guesses = max_guesses }
   end
   return goal.minimize == "worst" and { max_guesses = solution.least_worst - 1 }
      or { max_guesses = max_guesses, total = solution.least_total }
end

--- What the jobs' pieces prove between them: a bound for each set whose slices all have a piece, and as many guesses
--- left as the claim gives it.
---@param plan zaidimas.Plan
---@param bounds table<integer, zaidimas.core.Bound> by the jobs' numbers
---@param claim zaidimas.core.Bound
---@return zaidimas.core.Citation[]
local function citations(plan, bounds, claim)
   local complete, of_set = {}, {}
   for number, job in ipairs(plan.jobs) do
      local bound, set = bounds[number], job.opening .. " " .. job.piece
      local left = claim.max_guesses and claim.max_guesses - (job.guess and 1 or 0)
      if bound and left ~= 0 and (bound.max_guesses or math.huge) >= (left or math.huge) then
         local citation = of_set[set] or { guess = job.guess, answer = job.answer, max_guesses = left, numbers = {} }
         of_set[set] = citation
         citation.total = bound.total and math.min(bound.total, citation.total or bound.total) or citation.total
         table.insert(citation.numbers, number)
         complete[#complete + 1] = #citation.numbers == (job.slices or 1) and citation or nil
      end
   end
   return complete
end

--- The text of a certificate from its claim's guesses left on. It cites the pieces, and proves the rest itself: the
--- sets that were too small for jobs, and any that the jobs left open.
---@param search zaidimas.Search
---@param plan zaidimas.Plan
---@param solution zaidimas.core.Solution that the plan has proved
---@param bounds table<integer, zaidimas.core.Bound> of the pieces, by the jobs' numbers
---@return string? lemmas
---@return zaidimas.Stop? stop
function proof.join(search, plan, solution, bounds)
   local book, request, lines = search.moment.book, value.copy(search.request), {}
   request.spelling, request.claim, request.cited = statement.spelling(book), claim_of(search.goal, solution), {}
   for _, citation in ipairs(citations(plan, bounds, request.claim)) do
      local step = step_of(search, citation)
      if step then
         table.insert(request.cited, citation)
         table.insert(lines, "lemma" .. statement.cite(book, { step }, citation, citation.numbers))
      elseif (citation.total or math.huge) >= (request.claim.total or math.huge) then
         return statement.cite(book, {}, request.claim, citation.numbers)
      end
   end
   local joined, stop = search.run(core.join_pieces, request)
   return joined and joined.lemmas .. table.concat(lines), stop
end

return proof
