--- Wordle's scoring: a colour for each letter. A letter is green (G) if it is in place. From left to right, each other
--- letter is yellow (Y) if the secret has a copy of it that no green and no earlier yellow has used, or else black (B).
local text = require "zaidimas.base.text"

local wordle = {}
wordle.legend = "G is a letter in its place, Y one that belongs elsewhere, and B one that has no copy left in the word."
wordle.example = "like BYBGG or 01022, or paste the squares"
wordle.sentences = { "tiles", "tiles_repeated" }

--- What people type or paste for each colour, and what they put between. Orange and blue are the game's high-contrast
--- squares, and chats spell a square out by name. Editors turn three dots into one character.
wordle.marks = { [" "] = "", ["\t"] = "", ["\r"] = "", ["\n"] = "" }
for colours, marks in pairs {
   G = "G g 2 🟩 🟧 :large_green_square: :green_square: :large_orange_square: :orange_square:",
   Y = "Y y 1 🟨 🟦 :large_yellow_square: :yellow_square: :large_blue_square: :blue_square:",
   B = "B b 0 . - _ X x ⬛ ⬜ :black_large_square: :white_large_square:",
   BBB = "…",
   [""] = ", ; | \u{A0} \u{FE0F} \u{FEFF}",
} do
   for mark in marks:gmatch "[^ ]+" do
      wordle.marks[mark] = colours
   end
end

function wordle.winning(length)
   return ("G"):rep(length)
end

function wordle.plain(secret, guess)
   local hidden, tried = { utf8.codepoint(secret, 1, -1) }, { utf8.codepoint(guess, 1, -1) }
   local colours, unused = {}, {}
   for position, letter in ipairs(hidden) do
      colours[position] = letter == tried[position] and "G" or "B"
      unused[letter] = (unused[letter] or 0) + (letter == tried[position] and 0 or 1)
   end
   for position, letter in ipairs(tried) do
      if colours[position] == "B" and (unused[letter] or 0) > 0 then
         colours[position], unused[letter] = "Y", unused[letter] - 1
      end
   end
   return table.concat(colours)
end

--- The core's number has a digit in base 3 for each letter, the first one highest: G is 0, Y is 1 and B is 2.
function wordle.answers(length)
   local listed = { [0] = { answer = "" } }
   for _ = 1, length do
      local longer = {}
      for number, fields in pairs(listed) do
         for digit, colour in ipairs { "G", "Y", "B" } do
            longer[3 * number + digit - 1] = { answer = fields.answer .. colour }
         end
      end
      listed = longer
   end
   return listed
end

function wordle.parse(length, line)
   local answer = line:gsub(":[%l_]+:", wordle.marks):gsub(utf8.charpattern, wordle.marks)
   if not answer:find "^[GYB]+$" then
      local example = ("BYBGG"):sub(-length)
      local message = '%s is not an answer such as "%s" or "%s": G or 2 is green, Y or 1 yellow, and B, 0 or . black'
      return nil, message:format(text.show(text.trim(line)), example, ("01022"):sub(-length))
   elseif #answer ~= length then
      return nil, ("%s has %s, not %d"):format(text.show(text.trim(line)), text.count(#answer, "colour"), length)
   end
   return answer
end

function wordle.label(length, answer, second)
   if type(answer) == "string" and type(second) ~= "number" then
      return wordle.parse(length, answer)
   end
end

function wordle.results(step)
   return step.answer
end

wordle.words = wordle.results

function wordle.tiles(step)
   local colours = text.characters(step.answer --[[@as string]])
   for position, colour in ipairs(colours) do
      colours[position] = ({ G = "green", Y = "yellow", B = "grey" })[colour]
   end
   return colours
end

function wordle.question()
   return "G, Y or B for each letter"
end

--- Each wrong colour is one slip.
function wordle.distance(a, b)
   local slips = 0
   for position = 1, #a.answer do
      slips = slips + (a.answer:byte(position) == b.answer:byte(position) and 0 or 1)
   end
   return slips
end

--- Hard mode: a later guess keeps each green in its place, and has each letter as often as it was green or yellow.
function wordle.hard_fault(step, guess)
   local shown, letters, needed, had = text.characters(step.guess --[[@as string]]), text.characters(guess), {}, {}
   for position, colour in
      ipairs(text.characters(step.answer --[[@as string]]))
   do
      if colour == "G" and letters[position] ~= shown[position] then
         return ("%s must have %s as letter %d"):format(text.show(guess), shown[position], position)
      end
      needed[shown[position]] = (needed[shown[position]] or 0) + (colour == "B" and 0 or 1)
      had[letters[position]] = (had[letters[position]] or 0) + 1
   end
   for _, letter in ipairs(shown) do
      if (had[letter] or 0) < needed[letter] then
         local times = needed[letter] > 1 and (" %d times"):format(needed[letter]) or ""
         return ("%s must have %s%s"):format(text.show(guess), letter, times)
      end
   end
end

return wordle
