--- `set:explain`: why a guess is worse than the best one, which is that some answer leaves a part that is too large.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local goals = require "zaidimas.codes.solve.goals"
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"
local scoring = require "zaidimas.codes.scoring"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

---@class zaidimas.GuessExplainOptions: zaidimas.BudgetOptions
---@field language? string "en" by default
---@field notation? zaidimas.NotationName
---@field consistent? boolean guess only possible secrets
---@field hard? boolean guess as Wordle's hard mode allows

local OPTIONS = { language = check.one_of(languages.CODES) }
local PASSED_ON = { "threads", "memory_mb", "progress", "on_interrupt", "consistent", "hard" }

local DEFAULT_SECONDS, LEAST_SECONDS = 2, 1e-3
local MOST_LISTED = 12

---@class zaidimas.LeftPart: zaidimas.Part
---@field left zaidimas.Set its secrets

--- The parts in which the game goes on, the largest first.
---@param set zaidimas.Set
---@param guess zaidimas.Code
---@return zaidimas.LeftPart[]
local function list_parts(set, guess)
   local parts, place = {}, {}
   for i, part in ipairs(set:partition(guess)) do
      if not part.won then
         ---@cast part zaidimas.LeftPart
         parts[#parts + 1], place[part], part.left = part, i, set:filter(guess, part.answer, false)
      end
   end
   table.sort(parts, function(a, b)
      return a.count > b.count or a.count == b.count and place[a] < place[b]
   end)
   return parts
end

--- Returns a function that solves a set in what is left of one budget, and gives the code of a failure.
---@param options zaidimas.GuessExplainOptions a checked copy
---@return fun(set: zaidimas.Set, share: number, max_guesses?: integer): zaidimas.Strategy?, string?, string?
local function sharing_budget(options)
   options.seconds = options.seconds or DEFAULT_SECONDS
   budget.share_clock(options)
   local seconds_left = budget.countdown(options)
   return function(set, share, max_guesses)
      local given = value.pick(options, PASSED_ON)
      given.seconds, given.max_guesses = math.max(seconds_left() * share, LEAST_SECONDS), max_guesses
      return set:solve(given)
   end
end

---@param set zaidimas.Set
---@return string
local function list_secrets(set)
   local listed = {}
   for i = 1, math.min(#set, MOST_LISTED) do
      listed[i] = text.printable(tostring(set[i]))
   end
   return table.concat(listed, ", ") .. (#set > MOST_LISTED and ", ..." or "")
end

--- The largest part that cannot be finished in so many guesses; false if there is none, and nil if that is not known.
---@param parts zaidimas.LeftPart[]
---@param most integer
---@param solve function as from `sharing_budget`
---@return zaidimas.LeftPart|false|nil
local function find_too_large(parts, most, solve)
   for _, part in ipairs(parts) do
      local found, _, code = solve(part.left, 1, math.max(most, 1))
      if code == "impossible" or found and found.worst > most then
         return part
      elseif not found then
         return nil
      end
   end
   return false
end

---@param set zaidimas.Set
---@param book zaidimas.Rulebook
---@param guess zaidimas.Code
---@param options? zaidimas.GuessExplainOptions
---@return string? text a paragraph to a line
---@return boolean|string? proved or the message
---@return string? code
return function(set, book, guess, options)
   guess = book.check_code(guess, "guess")
   local given = check.options(options, OPTIONS, scoring.NOTATION_OPTIONS, budget.options, goals.restrictions)
   local language, form, said = languages.get(given.language), rule.form(book, given.notation), {}
   local function say(name, about, part, values)
      values.guess = text.printable(tostring(about))
      if part then
         values.count, values.secrets = #part.left, list_secrets(part.left)
         values.answer = form and rule.answer(language, form, part.bulls, part.cows)
            or text.printable(tostring(part.answer))
      end
      said[#said + 1] = languages.fill(language, language.why_guess[name], values)
   end
   local solve, parts = sharing_budget(given), list_parts(set, guess)
   if book.prices then
      -- Here a part is not too large by the count of its guesses alone.
      if parts[1] then
         say("leaves_most", guess, parts[1], {})
      end
      say("not_proved", guess, nil, {})
      return table.concat(said, "\n"), false
   end
   local best, message, code = solve(set, 1 / 2)
   if code == "impossible" or code == "interrupted" then
      return nil, message, code
   elseif not parts[1] then
      say("only", guess, nil, {})
      return said[1], true
   end
   local too_large = best and find_too_large(parts, best.worst - 1, solve)
   say(too_large and "leaves" or "leaves_most", guess, too_large or parts[1], {})
   if best and too_large then
      local largest = list_parts(set, best.guess)[1]
      say(best.worst == 1 and "misses" or "too_large", guess, nil, { most = best.worst - 1, least = best.worst + 1 })
      say(largest and "better" or "only", best.guess, largest, { guesses = best.worst })
   elseif best and too_large == false then
      say(best.proved and "best" or "as_good", guess, nil, { guesses = best.worst })
      return table.concat(said, "\n"), best.proved
   else
      say("not_proved", guess, nil, {})
   end
   return table.concat(said, "\n"), type(too_large) == "table"
end
