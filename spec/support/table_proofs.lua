-- Certificates that carry their table: writing them by hand, and reading their tables back for brute force.
local core = require "zaidimas.core"
local budget = require "zaidimas.base.budget"
local priced = require "spec.support.priced"

local table_proofs = {}

-- What the checker makes of a text: the verdict, with a `fault` if it is rejected.
function table_proofs.verdict(contents)
   return core.check_table(contents, budget.from {})
end

-- A case of spec.support.priced, whose codes are 1, 2, ..., as the text up to the claim.
function table_proofs.statement(case, consistent)
   local is_known = case.ending == "known"
   local lines = { "# zaidimas-table 1", "ending " .. case.ending .. (consistent and " consistent" or "") }
   lines[3] = ("columns %d unit 1e0"):format(#case.guesses)
   for _, guess in ipairs(case.guesses) do
      lines[#lines + 1] = "cost " .. ((case.costs or {})[guess] or 1)
   end
   lines[#lines + 1] = ("rows %d unit 1e0"):format(#case.secrets)
   local first_with = {}
   for _, secret in ipairs(case.secrets) do
      local label, cells = (case.labels or {})[secret] or -secret, {}
      first_with[label] = first_with[label] or secret
      for _, guess in ipairs(case.guesses) do
         cells[guess] = not is_known and secret == guess and 0 or case.answer_of(secret, guess)
      end
      lines[#lines + 1] = ("weight %d %s answers %s"):format(
         (case.weights or {})[secret] or 1,
         is_known and "label " .. first_with[label] or "",
         table.concat(cells, " ")
      )
   end
   return table.concat(lines, "\n") .. "\n"
end

local function numbers(words)
   local list = {}
   for number in words:gmatch "%d+" do
      list[#list + 1] = tonumber(number)
   end
   return list
end

-- The table of an accepted certificate as a case. A row's code is the column in which it has 0, if there is one.
local function case_of(contents)
   local words, cells = contents:gsub("#[^\r\n]*", "") .. "weight", {}
   local case = { secrets = {}, guesses = {}, weights = {}, costs = {}, labels = {} }
   case.ending = words:match "ending[%c ]+(%a+)"
   for cost in words:gmatch "cost[%c ]+(%d+)" do
      case.guesses[#case.guesses + 1], case.costs[#case.guesses + 1] = #case.guesses + 1, tonumber(cost)
   end
   for prices, answers in words:gmatch "weight(.-)answers([%d%c ]+)" do
      local row, code = numbers(answers), -#case.secrets - 1
      for column = #row, 1, -1 do
         code = row[column] == 0 and column or code
      end
      case.secrets[#case.secrets + 1], cells[code] = code, row
      case.weights[code], case.labels[code] = table.unpack(numbers(prices))
   end
   function case.answer_of(secret, guess)
      return cells[secret][guess]
   end
   return case
end

-- Whether the claim of an accepted certificate is true of its table, by brute force.
function table_proofs.is_true(contents, verdict)
   local options = { max_guesses = verdict.within or "none", first_guess = verdict.first_column }
   options.minimize, options.consistent = verdict.is_total and "average" or "worst", verdict.consistent
   return verdict.within == 0 or priced.least(case_of(contents), options) >= (verdict.least or math.huge)
end

return table_proofs
