--- An exact search that also writes a certificate of its result.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local table_proof = require "zaidimas.codes.table_proof"
local value = require "zaidimas.base.value"

local certify = {}

--- Takes a certificate's text in place of a file, for a caller with its own rule for writing.
---@alias zaidimas.CertificateSink fun(contents: string)

certify.options = { note = check.string }

---@type zaidimas.Test
function certify.options.certificate(destination)
   return type(destination) == "function" or check.path(destination), "a file name"
end

--- Raises if the options ask for a certificate of what cannot have one.
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@param options zaidimas.SolveOptions
function certify.check(moment, goal, options)
   local obstacle = goal.heuristic and "a heuristic, which proves nothing"
      or goal.lies and "lies, since the checker takes every answer as true"
      or table_proof.is_needed(moment) and table_proof.obstacle(goal, options)
      or (options.checkpoint or options.pieces) and "a proof in pieces, since it is written from one whole search"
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

---@param book zaidimas.Rulebook
---@return zaidimas.core.Spelling
local function spelling(book)
   local spelt = { symbols = statement.symbols(book.settings.alphabet) }
   local scoring = book.scoring --[[@as zaidimas.BuiltInScoring]]
   for number, fields in pairs(scoring.answers(book.settings.length)) do
      spelt[number] = fields.answer
   end
   return spelt
end

--- Runs the search, and writes its certificate unless the budget stops.
---@param search zaidimas.Search
---@return zaidimas.core.Solution? solution
---@return string? message
---@return string? code
function certify.solve(search)
   local options = search.options --[[@as zaidimas.SolveOptions]]
   local destination, has_table = assert(options.certificate), table_proof.is_needed(search.moment)
   local kind, refusal, refusal_code = statement, size_fault(search), "limit"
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
   local request = value.copy(search.request)
   request.certifies_table, request.spelling = has_table, not has_table and spelling(search.moment.book) or nil
   local solution = search.run(core.solve_exactly, request)
   if not solution.lemmas and not solution.nodes then
      return budget.spent(solution.stop, options)
   elseif not solution.lemmas then
      return solution
   end
   local contents = has_table and table_proof.contents(search, solution, options.note)
      or statement.write(search.moment, search.goal, options.note) .. solution.lemmas .. "end\n"
   if type(destination) == "function" then
      destination(contents)
      return solution
   end
   local written, message, code = files.write(destination, contents)
   return written and solution, message, code
end

return certify
