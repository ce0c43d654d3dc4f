-- Games with weights, costs and labels: seeded cases, and a solver that prunes nothing and shares no code with the
-- product.
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

local priced = {}

local function parts_of(case, secrets, guess)
   local parts, by_answer = {}, {}
   for _, secret in ipairs(secrets) do
      if case.ending == "known" or secret ~= guess then
         local answer = case.answer_of(secret, guess)
         if not by_answer[answer] then
            by_answer[answer] = { answer = answer }
            parts[#parts + 1] = by_answer[answer]
         end
         table.insert(by_answer[answer], secret)
      end
   end
   return parts
end

local function has_ended(case, secrets)
   local labels, has_one_label, can_split = case.labels or {}, true, false
   for i = 2, #secrets do
      has_one_label = has_one_label and labels[secrets[i]] ~= nil and labels[secrets[i]] == labels[secrets[1]]
   end
   for _, guess in ipairs(case.guesses) do
      can_split = can_split or #parts_of(case, secrets, guess) > 1
   end
   return case.ending == "known" and (has_one_label or not can_split)
end

local function holds(list, code)
   for _, item in ipairs(list) do
      if item == code then
         return true
      end
   end
end

-- The least worst case or total that the options allow, or math.huge. Under `hard`, case.allows(steps, guess) says
-- which guesses are legal.
function priced.least(case, options)
   local weights, costs, known, least = case.weights or {}, case.costs or {}, {}, nil
   local function cost_after(secrets, guess, left, steps)
      local weight, sum, dearest = 0, 0, 0
      for _, secret in ipairs(secrets) do
         weight = weight + (weights[secret] or 1)
      end
      for _, part in ipairs(parts_of(case, secrets, guess)) do
         local later = options.hard and { { guess = guess, answer = part.answer }, table.unpack(steps) } or steps
         local cost = least(part, left - 1, later)
         sum, dearest = sum + cost, math.max(dearest, cost)
      end
      return options.minimize == "average" and (costs[guess] or 1) * weight + sum or (costs[guess] or 1) + dearest
   end
   function least(secrets, left, steps)
      local key = options.hard and {} or left .. " " .. table.concat(secrets, " ")
      if not known[key] then
         known[key] = has_ended(case, secrets) and 0 or math.huge
         for _, guess in ipairs(known[key] > 0 and left > 0 and case.guesses or {}) do
            local tells = #(parts_of(case, secrets, guess)[1] or {}) < #secrets
            local is_legal = options.consistent and holds(secrets, guess)
               or not options.consistent and (not options.hard or case.allows(steps, guess))
            if tells and is_legal then
               known[key] = math.min(known[key], cost_after(secrets, guess, left, steps))
            end
         end
      end
      return known[key]
   end
   local left = options.max_guesses ~= "none" and options.max_guesses or math.huge
   return options.first_guess and cost_after(case.secrets, options.first_guess, left, {})
      or least(case.secrets, left, {})
end

local function random_map(draw, codes, value)
   local map, is_sparse = {}, draw(3) == 1
   for _, code in ipairs(codes) do
      map[code] = (not is_sparse or draw(#codes) <= 2) and value() or nil
   end
   return map
end

-- Gives a case one of the twelve mixes of ending, weights, costs and labels, and returns them as options of its rules.
function priced.add_prices(case, draw, mix)
   local most_weight, least_weight, label_count = ({ 3, 50, 4000000000 })[draw(3)], draw(4) == 1 and 0 or 1, 1 + draw(4)
   case.ending = mix % 3 > 0 and "known" or "guessed"
   case.labels = mix % 3 == 2 and random_map(draw, case.secrets, function()
      return draw(label_count)
   end) or nil
   case.weights = mix // 3 % 2 == 1
         and random_map(draw, case.secrets, function()
            return least_weight + draw(draw(most_weight)) - 1
         end)
      or nil
   if case.weights then
      case.weights[case.secrets[1]] = 2
   end
   case.costs = mix // 6 % 2 == 1 and random_map(draw, case.guesses, function()
      return draw(9)
   end) or nil
   return { ending = case.ending, weights = case.weights, costs = case.costs, labels = case.labels }
end

-- A table of random answers, lopsided and with twins among its rows. The seed also chooses the mix of prices.
-- With `rarity`, only about one cell in so many has another answer than the first.
function priced.table(seed, most_secrets, most_tests, rarity)
   local draw = random.new(seed)
   local case, cells = { name = "table " .. seed, secrets = {}, guesses = {} }, {}
   local secret_count, most_answers = most_secrets + 1 - draw(draw(most_secrets)), 1 + draw(draw(5))
   for code = 1, seed % 3 > 0 and most_tests + 1 - draw(draw(most_tests)) or secret_count + draw(most_tests // 2) do
      case.guesses[code], cells[code] = code, {}
      for secret = 1, secret_count do
         case.secrets[secret], cells[code][secret] = secret, draw(code % 2 == 0 and draw(most_answers) or most_answers)
         cells[code][secret] = rarity and (draw(rarity) == 1 and 1 + draw(draw(2)) or 1) or cells[code][secret]
      end
   end
   function case.answer_of(secret, guess)
      return cells[guess][secret]
   end
   local definition = priced.add_prices(case, draw, seed)
   definition.secrets, definition.guesses, definition.score = case.secrets, case.guesses, case.answer_of
   case.rules = zaidimas.rules(definition)
   return case, draw
end

-- A small Mastermind with some scoring, in a mix of prices.
function priced.preset(seed, mix)
   local draw = random.new(seed)
   local shape = { length = 2, symbols = 3, scoring = ({ "mastermind", "bulls_only", "zaidimas" })[draw(3)] }
   local plain = zaidimas.rules("mastermind", shape)
   local case = { name = "preset " .. seed, secrets = reference.codes(plain, "secret") }
   case.guesses = case.secrets
   function case.answer_of(secret, guess)
      return table.concat({ plain:score(secret, guess) }, " ")
   end
   for key, option in pairs(priced.add_prices(case, draw, mix)) do
      shape[key] = option
   end
   case.rules = zaidimas.rules("mastermind", shape)
   return case, draw
end

-- The definition of a table of yes and no, in whose columns so many percent of the rows say yes; by default
-- from a tenth to a half.
function priced.yes_or_no(seed, rows, columns, given_percent)
   local draw, cells, definition = random.new(seed), {}, { secrets = {}, guesses = {}, ending = "known" }
   for column = 1, columns do
      local percent = given_percent or 10 + draw(40)
      definition.guesses[column], cells[column] = column, {}
      for row = 1, rows do
         definition.secrets[row], cells[column][row] = row, draw(100) <= percent
      end
   end
   function definition.score(row, column)
      return cells[column][row]
   end
   return definition
end

function priced.random_prices(seed, count, most)
   local draw, values = random.new(seed), {}
   for i = 1, count do
      values[i] = draw(most)
   end
   return values
end

-- Of the datasets of pydl8.5. In none do two equal rows have different labels, so its peers can reach no error.
priced.PUBLIC_TABLES = "audiology lymph hepatitis vote breast-wisconsin heart-cleveland tic-tac-toe segment mushroom"

-- The rules of such a dataset. Each line has a label and then the answers.
function priced.read_table(file)
   local definition, rows = { secrets = {}, guesses = {}, labels = {}, ending = "known" }, {}
   for line in io.lines(file) do
      local row = #rows + 1
      rows[row], definition.secrets[row], definition.labels[row] =
         line:gsub("^%S+", ""):gsub("%s", ""), row, line:match "%S+"
   end
   for column = 1, #rows[1] do
      definition.guesses[column] = column
   end
   function definition.score(row, column)
      return rows[row]:byte(column)
   end
   return zaidimas.rules(definition)
end

return priced
