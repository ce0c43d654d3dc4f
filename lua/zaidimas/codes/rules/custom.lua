--- Games that a user defines by lists of codes and a `score` function.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local tabulate = require "zaidimas.codes.scoring.tabulate"
local text = require "zaidimas.base.text"

---@class zaidimas.CustomRules
---@field secrets zaidimas.Code[]
---@field guesses? zaidimas.Code[] the secrets, by default
---@field score fun(secret: any, guess: any): zaidimas.Answer
---@field name? string
---@field memory_mb? number for the table of answers, a byte for each pair

local OPTIONS = {
   secrets = check.table,
   guesses = check.table,
   score = check.callback,
   name = check.string,
   memory_mb = check.positive,
}

--- A copy of a list of distinct codes, and the place of each.
---@param name string
---@param list table
---@return zaidimas.Code[], table<zaidimas.Code, integer>
local function check_codes(name, list)
   local codes, places = {}, {}
   for i = 1, math.max(#list, 1) do
      local code = list[i]
      if type(code) ~= "string" and math.type(code) ~= "integer" then
         check.misuse("%s[%d] must be a string or an integer, not %s", name, i, text.show(code))
      elseif places[code] then
         check.misuse("%s has %s twice, at %d and %d", name, text.show(code), places[code], i)
      end
      codes[i], places[code] = code, i
   end
   return codes, places
end

--- The secrets followed by the other guesses, which is the core's order.
---@param secrets zaidimas.Code[]
---@param guess_list table
---@return zaidimas.Code[], table<zaidimas.Code, integer>
local function order_codes(secrets, guess_list)
   local guesses, is_guess = check_codes("guesses", guess_list)
   local codes, places = check_codes("secrets", secrets)
   for _, secret in ipairs(secrets) do
      if not is_guess[secret] then
         check.misuse("the secret %s is not among the guesses, so it could never be found", text.show(secret))
      end
   end
   for _, guess in ipairs(guesses) do
      if not places[guess] then
         codes[#codes + 1], places[guess] = guess, #codes + 1
      end
   end
   return codes, places
end

--- Returns a function that finds a value by how it is typed: exactly, or else in any case.
---@generic T
---@param values T[]
---@return fun(line: string): T?
local function typed_finder(values)
   local exact, folded = {}, {}
   for i = #values, 1, -1 do
      exact[tostring(values[i])], folded[tostring(values[i]):lower()] = values[i], values[i]
   end
   return function(line)
      local found = exact[text.trim(line)]
      if found == nil then
         return folded[text.trim(line):lower()]
      end
      return found
   end
end

---@param game table
---@param codes zaidimas.Code[]
---@param places table<zaidimas.Code, integer>
---@param secret_count integer
local function add_codes(game, codes, places, secret_count)
   local find = typed_finder(codes)
   function game.encode(code, is_secret)
      local place = places[code] or type(code) == "string" and places[find(code)]
      if not place or is_secret and place > secret_count then
         return nil, ("%s is not one of the %s"):format(text.show(code), is_secret and "secrets" or "guesses")
      end
      return place - 1
   end
   function game.decode(number)
      return codes[number + 1]
   end
   function game.random_secret(draw)
      return codes[draw(secret_count)]
   end
end

---@param game table
---@param made zaidimas.Tabulation
---@return zaidimas.Answer[]
local function every_answer(game, made)
   local known = table.move(made.answers, 1, #made.answers, 1, {})
   for _, secret in ipairs(game.description.secrets) do
      known[#known + 1] = made.winning[secret]
   end
   return known
end

--- `score` may give a wrong guess the same answer as a right one. So beside an answer goes `won`,
--- and an answer that comes without it leaves both open.
---@param game table
---@param made zaidimas.Tabulation
local function add_answers(game, made)
   local is_known = {}
   for _, answer in ipairs(every_answer(game, made)) do
      is_known[answer] = true
   end
   function game.step_of(guess, number)
      if number == 0 then
         return { guess = guess, answer = made.winning[guess], won = true }
      end
      return { guess = guess, answer = made.answers[number], won = false }
   end
   function game.step(guess, given, won)
      local answer = tabulate.as_answer(given)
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
   function game.results(step)
      if step.won == nil then
         return step.answer
      end
      return step.answer, step.won
   end
   function game.selector(step)
      return step.won and 0 or made.numbers[step.answer] or core.MAX_ANSWERS, step.won == nil
   end
end

---@param game table
---@param made zaidimas.Tabulation
local function add_answer_parser(game, made)
   local find = typed_finder(every_answer(game, made))
   function game.parse_answer(line)
      local answer = find(line)
      if answer == nil then
         return nil, ("%s is not an answer in this game"):format(text.show(text.trim(line)))
      end
      return answer
   end
end

---@param secrets zaidimas.Code[]
---@param score function
---@return zaidimas.PlainRules
local function plain_rules(secrets, score)
   return {
      score = score,
      each_secret = function(visit)
         for _, secret in ipairs(secrets) do
            visit(secret)
         end
      end,
   }
end

---@param definition zaidimas.CustomRules
---@return zaidimas.Game
return function(definition)
   local given = check.options(definition, OPTIONS)
   local score = check.argument("score", given.score, check.callback)
   local secrets = check_codes("secrets", check.argument("secrets", given.secrets, check.table))
   local codes, places = order_codes(secrets, given.guesses or secrets)
   local needed_mb, memory_mb = #secrets * #codes / 2 ^ 20, given.memory_mb or budget.DEFAULT_MEMORY_MB
   if needed_mb > memory_mb then
      local sizes = ("%d secrets and %d guesses"):format(#secrets, #codes)
      check.misuse("the answers of %s need %d MB, but memory_mb is %g", sizes, math.ceil(needed_mb), memory_mb)
   end
   local made, name = tabulate.run(score, codes, #secrets), given.name or "custom"
   local game = {
      native = made.native,
      settings = { name = name, scoring = "custom" },
      description = {
         name = name,
         scoring = "custom",
         secrets = secrets,
         guesses = codes,
         fingerprint = made.fingerprint,
      },
      summary = text.printable(name) .. ": defined by a score function",
      plain = function()
         return plain_rules(secrets, score)
      end,
   }
   add_codes(game, codes, places, #secrets)
   add_answers(game, made)
   add_answer_parser(game, made)
   return game
end
