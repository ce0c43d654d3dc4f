--- An exact search that also writes a certificate of its result.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local checkpoint = require "zaidimas.codes.pieces.checkpoint"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local table_proof = require "zaidimas.codes.table_proof"
local value = require "zaidimas.base.value"

local certify = {}

--- A certificate's file, for a caller with its own rule for writing.
---@class zaidimas.CertificateSink
---@field path string
---@field write fun(contents: string)

certify.options = { note = check.string }

---@type zaidimas.Test
function certify.options.certificate(destination)
   return type(destination) == "table" and type(destination.write) == "function" or check.path(destination),
      "a file name"
end

--- Raises if the options ask for a certificate of what cannot have one.
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@param options zaidimas.SolveOptions
function certify.check(moment, goal, options)
   local obstacle = goal.heuristic and "a heuristic, which proves nothing"
      or goal.lies and "lies, since the checker takes every answer as true"
      or table_proof.is_needed(moment) and table_proof.obstacle(goal, options)
   if options.certificate and obstacle then
      check.misuse("there is no certificate for %s", obstacle)
   elseif options.note and not options.certificate then
      check.misuse "note needs a certificate to stand in"
   end
end

--- Why the checker could not take the search's certificate, if it could not.
---@param search zaidimas.Search
---@return string?
local function size_fault(search)
   local secrets, _, guesses = search.secrets:count(), search.moment.book.native:counts()
   if secrets > core.MAX_CERTIFIED_SECRETS or guesses > core.MAX_CERTIFIED_GUESSES then
      local message = "a certificate takes at most %d secrets and %d guesses, and this search has %d and %d"
      return message:format(core.MAX_CERTIFIED_SECRETS, core.MAX_CERTIFIED_GUESSES, secrets, guesses)
   end
end

--- Why the jobs of a search can write no certificate, if they cannot.
---@param search zaidimas.Search
---@return string? message
---@return string? code
function certify.refusal_of_pieces(search)
   if table_proof.is_needed(search.moment) then
      return "there is no certificate for " .. table_proof.obstacle(search.goal, { pieces = 1 }), "invalid"
   end
   return size_fault(search), "limit"
end

---@param moment zaidimas.Moment
---@return boolean
local function is_won(moment)
   for _, step in ipairs(moment.history) do
      if step.won then
         return true
      end
   end
   return false
end

--- The solution, with the lemmas of its certificate unless the budget stops.
---@param search zaidimas.Search
---@param has_table boolean
---@return zaidimas.core.Solution?, string?, string?
local function solve_with_lemmas(search, has_table)
   if search.options.checkpoint then
      return checkpoint.solve(search)
   end
   local request = value.copy(search.request)
   request.certifies_table = has_table
   request.spelling = not has_table and statement.spelling(search.moment.book) or nil
   return search.run(core.solve_exactly, request)
end

--- Runs the search, and writes its certificate unless the budget stops.
---@param search zaidimas.Search
---@return zaidimas.core.Solution? solution
---@return string? message
---@return string? code
function certify.solve(search)
   local options = search.options --[[@as zaidimas.SolveOptions]]
   local destination, has_table = assert(options.certificate), table_proof.is_needed(search.moment)
   local kind, refusal, refusal_code = statement, size_fault(search), "limit" ---@type table, string?, string?
   if has_table then
      kind, refusal, refusal_code = table_proof, table_proof.refusal(search)
   end
   if is_won(search.moment) then
      return nil, "there is no certificate for a game that is already won", "over"
   elseif refusal then
      return nil, refusal, refusal_code
   elseif type(destination) == "string" then
      local is_fit, message, code = stored.check_replaceable(destination, kind.FORMAT, kind.VERSION)
      if not is_fit then
         return nil, message, code
      end
   end
   local solution, message, code = solve_with_lemmas(search, has_table)
   if not solution then
      return nil, message, code
   elseif not solution.lemmas and not solution.nodes then
      return budget.spent(solution.stop, options)
   elseif not solution.lemmas then
      return solution
   end
   local extras = { note = options.note, folder = solution.folder }
   local contents = has_table and table_proof.contents(search, solution, options.note)
      or statement.write(search.moment, search.goal, extras) .. solution.lemmas .. "end\n"
   if type(destination) ~= "string" then
      destination.write(contents)
      return solution
   end
   local written
   written, message, code = files.write(destination, contents)
   return written and solution, message, code
end

return certify
