--- The scoring of a user's `score` function. It is called on every pair, once, to make a table for the core.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local checksum = require "zaidimas.base.checksum"
local core = require "zaidimas.core"
local text = require "zaidimas.base.text"

local custom = {}

--- Far fewer values than Lua's stack can hold.
local PACKED_AT_ONCE = 4096

---@class zaidimas.Tabulation
---@field native zaidimas.core.Rules
---@field fingerprint string changes with any answer
---@field answers zaidimas.Answer[] by their numbers, in the order that they first came up
---@field numbers table<zaidimas.Answer, integer>
---@field winning table<zaidimas.Code, zaidimas.Answer> each secret's answer to itself

--- The value as an answer, or nil if it cannot be one. The float 2.0 is the answer 2.
---@param value any
---@return zaidimas.Answer?
local function as_answer(value)
   if type(value) == "number" then
      return math.tointeger(value)
   elseif type(value) == "string" or type(value) == "boolean" then
      return value
   end
end

--- Numbers an answer that has not come up yet. The answer to a win needs no number.
---@param made zaidimas.Tabulation
---@param result any what `score` returned
---@param winner? zaidimas.Code the secret, if the guess was that
---@return integer? number
---@return string? fault
local function number_answer(made, result, winner)
   local answer = as_answer(result)
   if answer == nil then
      return nil, ("returned %s, not a string, an integer or a boolean"):format(text.show(result))
   elseif winner then
      made.winning[winner] = answer
      return 0
   elseif #made.answers == core.MAX_ANSWERS - 1 then
      return nil, ("gave one answer too many: the limit is %d distinct answers"):format(#made.answers)
   end
   made.answers[#made.answers + 1] = answer
   made.numbers[answer] = #made.answers
   return #made.answers
end

--- Numbers as the core takes them: a byte each while all the answers so far fit one, and then two.
---@param made zaidimas.Tabulation
---@param row integer[]
---@return string
local function pack_row(made, row)
   local format, pieces = #made.answers < core.CELL_ANSWERS and "B" or "<I2", {}
   for first = 1, #row, PACKED_AT_ONCE do
      local last = math.min(first + PACKED_AT_ONCE - 1, #row)
      pieces[#pieces + 1] = format:rep(last - first + 1):pack(table.unpack(row, first, last))
   end
   return table.concat(pieces)
end

--- One secret's answers to all the guesses, packed.
---@param made zaidimas.Tabulation
---@param score function
---@param secret zaidimas.Code
---@param guesses zaidimas.Code[]
---@param winner? zaidimas.Code the guess that wins, if one does
---@return string
local function score_row(made, score, secret, guesses, winner)
   local row, numbers, guess, fault = {}, made.numbers, nil, nil
   local finished, problem = pcall(function()
      for i = 1, #guesses do
         guess = guesses[i]
         local result, extra = score(secret, guess)
         local number = guess ~= winner and numbers[result] or nil
         if result ~= nil and extra ~= nil then
            number, fault = nil, "returned two values: join them into one answer, or drop the second with parentheses"
         elseif not number then
            number, fault = number_answer(made, result, guess == winner and winner or nil)
         end
         if not number then
            return
         end
         row[i] = number
      end
   end)
   if not finished and (type(problem) ~= "string" or budget.is_interrupt(problem)) then
      error(problem, 0)
   elseif fault or not finished then
      check.misuse("score(%s, %s) %s", text.show(secret), text.show(guess), fault or ("raised: " .. problem))
   end
   return pack_row(made, row)
end

--- Answers as bytes that tell 1 from "1". Stored files hold a checksum of them, so the recipe cannot change.
---@param answers zaidimas.Answer[]
---@return string
local function packed(answers)
   local parts = {}
   for i, answer in ipairs(answers) do
      parts[i] = string.pack("<zs4", type(answer), tostring(answer))
   end
   return table.concat(parts)
end

---@param score function
---@param secrets zaidimas.Code[]
---@param guesses zaidimas.Code[] in the core's order
---@param has_tests boolean none of them wins
---@return zaidimas.Tabulation
function custom.tabulate(score, secrets, guesses, has_tests)
   local made = { answers = {}, numbers = {}, winning = {}, fingerprint = "" }
   made.native = core.tabulate(#secrets, #guesses, function(number)
      local secret = secrets[number + 1]
      local row = score_row(made, score, secret, guesses, not has_tests and secret or nil)
      made.fingerprint = checksum(made.fingerprint .. row .. packed { made.winning[secret] })
      return row
   end, has_tests)
   made.fingerprint = checksum(made.fingerprint .. packed(made.answers))
   return made
end

--- An answer as it is shown and typed. Quotes show where one begins and ends, if nothing else does.
---@param answer zaidimas.Answer
---@return string
local function spelling(answer)
   local printable = text.printable(tostring(answer))
   return (printable == "" or printable ~= text.trim(printable)) and '"' .. printable .. '"' or printable
end

--- What may follow an answer that leaves it open whether the guess won.
local OUTCOMES = { won = true, ["not won"] = false }

--- `score` may give a wrong guess the same answer as a right one. So beside an answer goes `won`,
--- and an answer that comes without it leaves both open.
---@param made zaidimas.Tabulation
---@param secrets zaidimas.Code[]
---@return zaidimas.Numbering
function custom.numbering(made, secrets)
   local known, is_known, numbering = table.move(made.answers, 1, #made.answers, 1, {}), {}, {}
   for _, secret in ipairs(secrets) do
      known[#known + 1] = made.winning[secret]
   end
   local spellings, spelled_as = {}, {}
   for i, answer in ipairs(known) do
      is_known[answer], spellings[i] = true, spelling(answer)
      spelled_as[spellings[i]] = answer
   end
   local find = text.finder(spellings)

   function numbering.step_of(guess, number)
      if number == 0 then
         return { guess = guess, answer = made.winning[guess], won = true }
      end
      return { guess = guess, answer = made.answers[number], won = false }
   end

   function numbering.step(guess, given, won)
      local answer = as_answer(given)
      if not is_known[answer] then
         return nil, ("%s is not an answer in this game"):format(text.show(given))
      elseif won ~= nil and type(won) ~= "boolean" then
         return nil, ("only true or false may follow it, not %s"):format(text.show(won))
      elseif made.winning[guess] ~= answer then
         if won then
            return nil, ("%s does not win with %s"):format(text.show(guess), text.show(answer))
         end
         won = false
      elseif won == nil and not made.numbers[answer] then
         won = true
      end
      return { guess = guess, answer = answer, won = won }
   end

   function numbering.number_of(step)
      return step.won and 0 or made.numbers[step.answer] or core.MAX_ANSWERS, step.won == nil
   end

   function numbering.parse_answer(line)
      local typed, outcome = text.trim(line):match "^(.*)%((%a* ?won)%)$"
      local spelled = find(line)
      if spelled then
         return spelled_as[spelled]
      elseif OUTCOMES[outcome] ~= nil and find(typed) then
         return spelled_as[find(typed)], OUTCOMES[outcome]
      end
      return nil, ("%s is not an answer in this game"):format(text.show(text.trim(line)))
   end

   return numbering
end

---@param score function
---@param answers zaidimas.Answer[] some that it gives
---@return zaidimas.Scoring
function custom.descriptor(score, answers)
   local descriptor = { plain = score }
   function descriptor.results(step)
      if step.won == nil then
         return step.answer
      end
      return step.answer, step.won
   end
   function descriptor.words(step)
      return spelling(step.answer)
   end
   function descriptor.question()
      return answers[1] == nil and "its answer" or "such as " .. spelling(answers[1])
   end
   function descriptor.distance()
      return 1
   end
   return descriptor
end

return custom
