-- Code-breaking done the slow, obvious way, to hold the product against. It shares no code with it.
local reference = {}

local function symbols_of(code)
   return { utf8.codepoint(code, 1, -1) }
end

local function count_of(symbol, symbols)
   local count = 0
   for _, other in ipairs(symbols) do
      count = count + (other == symbol and 1 or 0)
   end
   return count
end

function reference.score(rules, secret, guess)
   local hidden, tried = symbols_of(secret), symbols_of(guess)
   local bulls, found = 0, 0
   for position, symbol in ipairs(tried) do
      local so_far = count_of(symbol, { table.unpack(tried, 1, position) })
      local needed = rules.scoring == "mastermind" and so_far or 1
      bulls = bulls + (hidden[position] == symbol and 1 or 0)
      found = found + (count_of(symbol, hidden) >= needed and 1 or 0)
   end
   return bulls, found - bulls
end

function reference.answer(rules, secret, guess)
   return ("%dA%dB"):format(reference.score(rules, secret, guess))
end

-- Every secret, or every guess, in order.
function reference.codes(rules, role)
   local codes = { "" }
   for _ = 1, rules.length do
      local longer = {}
      for _, prefix in ipairs(codes) do
         for symbol in rules.alphabet:gmatch(utf8.charpattern) do
            local code = prefix .. symbol
            if
               (rules[role .. "_repeats"] or not prefix:find(symbol, 1, true)) and (rules.leading_zero or code ~= "0")
            then
               longer[#longer + 1] = code
            end
         end
      end
      codes = longer
   end
   return codes
end

-- The secrets by their answer to a guess. The guess itself goes under the key "won".
function reference.parts(secrets, guess, answer_of)
   local parts = {}
   for _, secret in ipairs(secrets) do
      local answer = secret == guess and "won" or "=" .. tostring(answer_of(secret, guess))
      parts[answer] = parts[answer] or {}
      table.insert(parts[answer], secret)
   end
   return parts
end

-- For each guess its parts as bit masks over at most 64 secrets.
local function split_by_each(secrets, guesses, answer_of)
   local bit, splits = {}, {}
   for i, secret in ipairs(secrets) do
      bit[secret] = 1 << i - 1
   end
   for i, guess in ipairs(guesses) do
      splits[i] = { guess = guess, wins = bit[guess] or 0 }
      for answer, part in pairs(reference.parts(secrets, guess, answer_of)) do
         local mask = 0
         for _, secret in ipairs(part) do
            mask = mask | bit[secret]
         end
         splits[i][#splits[i] + 1] = answer ~= "won" and mask or nil
      end
   end
   return splits
end

local function size_of(set)
   return set == 0 and 0 or 1 + size_of(set & set - 1)
end

-- Tries every guess on every set, with no bounds and no symmetry; it only remembers results.
-- Returns a function from a number of guesses (or math.huge) to the least total within it (or math.huge).
function reference.solver(secrets, guesses, answer_of, options)
   assert(#secrets <= 64)
   local splits, known, least_total = split_by_each(secrets, guesses, answer_of), {}, nil

   local function total_after(split, set, left)
      local total = 0
      for i = 1, #split do
         local part = set & split[i]
         total = total + (part == 0 and 0 or least_total(part, left - 1))
      end
      return total
   end

   local function is_tried(split, set)
      for i = 1, #split do
         if set & split[i] == set then
            return false -- it tells nothing
         end
      end
      return set & split.wins ~= 0 or not options.consistent
   end

   function least_total(set, left)
      known[left] = known[left] or {}
      if not known[left][set] then
         local least = math.huge
         for _, split in ipairs(left > 0 and splits or {}) do
            least = is_tried(split, set) and math.min(least, total_after(split, set, left)) or least
         end
         known[left][set] = size_of(set) + least
      end
      return known[left][set]
   end

   local everyone = -1 >> 64 - #secrets
   return function(left)
      for _, split in ipairs(splits) do
         if split.guess == options.first_guess then
            return #secrets + total_after(split, everyone, left)
         end
      end
      return least_total(everyone, left)
   end
end

return reference
