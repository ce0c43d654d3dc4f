-- Seeded word lists, and Wordle done the slow, obvious way. It shares no code with the product.
local reference = require "spec.support.reference"

local words = {}

local function letters_of(word)
   return { utf8.codepoint(word, 1, -1) }
end

-- A letter that is not green is yellow if the secret has more copies of it than the greens and earlier letters take.
function words.colours(secret, guess)
   local hidden, tried, colours = letters_of(secret), letters_of(guess), {}
   for at, letter in ipairs(tried) do
      local spare = 0
      for i = 1, #tried do
         local is_taken = tried[i] == letter and (i < at or hidden[i] == letter)
         spare = spare + (hidden[i] == letter and 1 or 0) - (is_taken and 1 or 0)
      end
      colours[at] = hidden[at] == letter and "G" or spare > 0 and "Y" or "B"
   end
   return table.concat(colours)
end

local function keeps_hints(guess, earlier, answer)
   local letters, shown, copies = letters_of(guess), letters_of(earlier), {}
   for _, letter in ipairs(letters) do
      copies[letter] = (copies[letter] or 0) + 1
   end
   for at, colour in answer:gmatch "()([GY])" do
      copies[shown[at]] = (copies[shown[at]] or 0) - 1
      if copies[shown[at]] < 0 or colour == "G" and letters[at] ~= shown[at] then
         return false
      end
   end
   return true
end

-- The guesses that hard mode still allows after an answer.
function words.allowed_after(guesses, earlier, answer)
   local allowed = {}
   for _, guess in ipairs(guesses) do
      if keeps_hints(guess, earlier, answer) then
         table.insert(allowed, guess)
      end
   end
   return allowed
end

-- Hard mode's least total within so many guesses, by trying every legal guess; or that of one opening.
function words.hard_total(secrets, guesses, left, opening, known)
   if #secrets <= 2 and not opening then
      return left >= #secrets and 2 * #secrets - 1 or math.huge
   elseif left == 0 then
      return math.huge
   end
   local state = ("%s|%s|%d"):format(table.concat(secrets), table.concat(guesses), math.min(left, #secrets))
   known = known or {}
   if known[state] then
      return known[state]
   end
   local least = math.huge
   for _, guess in ipairs(opening and { opening } or guesses) do
      local total = #secrets
      for key, part in pairs(reference.parts(secrets, guess, words.colours)) do
         if key ~= "won" and #part == #secrets and not opening then
            total = math.huge -- it tells nothing, and can only forbid guesses
         elseif key ~= "won" then
            local legal = #part > 2 and words.allowed_after(guesses, guess, key:sub(2)) or part
            total = total + words.hard_total(part, legal, left - 1, nil, known)
         end
      end
      least = math.min(least, total)
   end
   known[state] = least
   return least
end

-- Letters from 1 on are Chinese characters, which have no case, accent or second form.
local function spell(letters)
   local spelt = {}
   for at, letter in ipairs(letters) do
      spelt[at] = utf8.char(0x4E00 + letter)
   end
   return table.concat(spelt)
end

local function without_repeats(list)
   local is_seen, distinct = {}, {}
   for _, word in ipairs(list) do
      distinct[#distinct + 1] = not is_seen[word] and word or nil
      is_seen[word] = true
   end
   return distinct
end

local function draw_letters(length, draw_letter)
   local letters = {}
   for at = 1, length do
      letters[at] = draw_letter(at)
   end
   return letters
end

-- Up to `count` words of any of so many letters.
function words.random(draw, length, letters, count)
   local list = {}
   for i = 1, count do
      list[i] = spell(draw_letters(length, function()
         return draw(letters)
      end))
   end
   return without_repeats(list)
end

-- Secrets that are near twins, such as hard mode is caught in, and guesses: those, other words of the same few
-- letters, and enough words to use the whole alphabet. The few are its first and last ones.
function words.twins(draw, length, letters, count)
   local function draw_letter()
      return (draw(10) - 6) % letters + 1
   end
   local drawn, secrets, others = { draw_letters(length, draw_letter) }, {}, {}
   for i = 1, count do
      local twin = table.move(drawn[draw(#drawn)], 1, length, 1, {})
      twin[draw(8) == 1 and draw(length) or 1] = draw_letter()
      drawn[i + 1], secrets[i], others[i] = twin, spell(twin), spell(draw_letters(length, draw_letter))
   end
   for first = 0, letters - 1, length do
      others[#others + 1] = spell(draw_letters(length, function(at)
         return math.min(first + at, letters)
      end))
   end
   return without_repeats(secrets), without_repeats(table.move(secrets, 1, count, #others + 1, others))
end

-- Shuffles of one word, half of them with a letter changed: every answer is nearly all hints.
function words.anagrams(draw, length, count)
   local list = {}
   for i = 1, count do
      local letters = draw_letters(length, function(at)
         return at % (length - 2)
      end)
      for _ = 1, 2 do
         local a, b = draw(length), draw(length)
         letters[a], letters[b] = letters[b], letters[a]
      end
      if i % 2 == 0 then
         letters[draw(length)] = draw(length)
      end
      list[i] = spell(letters)
   end
   return without_repeats(list)
end

-- Every true equation of six symbols with one operation, and no lone or leading zero on its left.
function words.mini_nerdle()
   local equations = {}
   for a = 1, 99 do
      for b = 1, 99 do
         local results = { ["+"] = a + b, ["-"] = a - b, ["*"] = a * b, ["/"] = a % b == 0 and a // b or nil }
         for sign, result in pairs(results) do
            local equation = ("%d%s%d=%d"):format(a, sign, b, result)
            equations[#equations + 1] = result >= 0 and #equation == 6 and equation or nil
         end
      end
   end
   return equations
end

return words
