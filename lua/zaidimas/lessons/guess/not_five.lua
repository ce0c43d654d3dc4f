local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

--- One opening of each kind. Renaming the digits 1 to 9, or reordering the last three places, changes nothing. So all
--- that matters is how often the first digit and 0 occur, and how many different digits there are.
---@return string[]
local function distinct_openings()
   local openings, kinds = {}, {}
   for number = 1000, 1234 do
      local opening, counts, different = tostring(number), {}, 0
      for digit in opening:gmatch "." do
         different, counts[digit] = different + (counts[digit] and 0 or 1), (counts[digit] or 0) + 1
      end
      local kind = ("%d %d %d"):format(counts["1"], counts["0"] or 0, different)
      openings[#openings + 1], kinds[kind] = not kinds[kind] and opening or nil, true
   end
   return openings
end

---@param pupil zaidimas.Pupil
---@param set zaidimas.Set
---@param guesses string[]
local function try_search(pupil, set, guesses)
   local best = assert(set:solve())
   for left = 1, math.min(best.worst, 3) do
      local reply = pupil:call("can_finish", set, left, guesses)
      reply:demand(type(reply[1]) == "boolean", "it should return true or false.")
      if left == best.worst then
         reply:demand(reply[1], "it can be done, beginning with the guess %s.", best.guess)
      else
         reply:demand(not reply[1], "these secrets need %d guesses.", best.worst)
      end
   end
end

---@param pupil zaidimas.Pupil
local function try_small_game(pupil)
   local rules, guesses = zaidimas.rules("zaidimas", { length = 3, symbols = 6 }), {}
   for number = 100, 555 do
      guesses[#guesses + 1] = rules:parse_guess(number)
   end
   local all = assert(rules:candidates())
   for _, opening in ipairs { "123", "102" } do
      for _, part in ipairs(all:partition(opening)) do
         if part.count <= 10 then
            try_search(pupil, all:filter(opening, part.answer), guesses)
         end
      end
   end
end

---@param pupil zaidimas.Pupil
---@param all zaidimas.Set
---@param opening string
local function try_refutation(pupil, all, opening)
   local reply, rest = pupil:call("refute", opening), nil
   for _, part in ipairs(all:partition(opening)) do
      rest = reply:is(part.bulls, part.cows) and all:filter(opening, part.answer) or rest
   end
   reply:demand(rest, "it should return bulls and cows that some secret answers to %s.", opening)
   local strategy, message, code = assert(rest):solve { max_guesses = 4 }
   reply:demand(not strategy, "then four more guesses are enough, beginning with %s.", strategy and strategy.guess)
   assert(code == "impossible", message)
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Why five guesses cannot do",
   text = [[
Counting does not rule out five guesses, but a search of everything does.

1. Write can_finish(set, left, guesses): true if every secret of the set can be
   found within `left` guesses from the list `guesses`, the winning one included.
   A set of one secret needs 1. Two secrets need 2: try one, then the other.
   set:partition(guess) lists the parts as { bulls =, cows =, count =, won = }.
   The checker uses a small game of three digits here. Even so, leave each loop
   as soon as its answer is clear.

2. For the real game, the library does the same search much faster:
   set:solve { max_guesses = 4 } returns nil if four guesses cannot do.
   Write refute(opening): the bulls and cows of an answer to that first guess,
   after which four more guesses are not enough.

Openings such as 1123 and 7754 differ only in the names of the digits. The checker
asks about one of each kind, so your answers will make a whole proof.
]],
   given = guessing.GIVEN,
   starter = [[
function can_finish(set, left, guesses)
   return #set <= left
end

function refute(opening)
   local all = rules:candidates()
   return 4, 0
end
]],
   hints = {
      "You can finish if there is SOME guess for which EVERY part can be finished with one guess fewer.\n"
         .. "The part whose `won` is true is finished already.",
      "Stop the recursion early: true if #set <= left, and otherwise false if left is 1.\n"
         .. "The set of a part is set:filter(guess, part.bulls, part.cows).",
      "In refute, try the parts of all:partition(opening) until solve returns nil. The largest is the best bet.",
   },
   solution = [[
local function works(set, guess, left, guesses)
   for _, part in ipairs(set:partition(guess)) do
      local rest = set:filter(guess, part.bulls, part.cows)
      if not part.won and not can_finish(rest, left - 1, guesses) then
         return false
      end
   end
   return true
end

function can_finish(set, left, guesses)
   if #set <= left or left == 1 then
      return #set <= left
   end
   for _, guess in ipairs(guesses) do
      if works(set, guess, left, guesses) then
         return true
      end
   end
   return false
end

function refute(opening)
   local all = rules:candidates()
   local parts = all:partition(opening)
   table.sort(parts, function(a, b) return a.count > b.count end)
   for _, part in ipairs(parts) do
      if not all:filter(opening, part.bulls, part.cows):solve { max_guesses = 4 } then
         return part.bulls, part.cows
      end
   end
end
]],
   argument = [[
A strategy of five guesses has some opening, and must finish in four after every
answer to it. For each kind of opening we have an answer after which a search of
all guesses finds no way to do so. Hence there is no such strategy.

You need not trust the library's search for this. A certificate writes the proof
down, so that a small program, which never searches, can check it:

   zaidimas solve --max-guesses 5 --certificate five.cert
   zaidimas verify five.cert

Open five.cert. Its `claim` lists the renamings that leave only a few kinds of
opening. Then comes a line for each kind, with an answer such as `refute` finds:

   lemma after 1234 0A1B within 4 impossible

That is: after 1234 gets no bull and one cow, four more guesses cannot do.
]],
   forbidden = { "set:solve", "rules:solve" },
   check = function(pupil)
      try_small_game(pupil)
      pupil:allow "set:solve"
      pupil:allow "rules:solve"
      local all, openings = assert(zaidimas.rules("zaidimas"):candidates()), distinct_openings()
      for _, opening in ipairs(openings) do
         try_refutation(pupil, all, opening)
      end
      return ("You have refuted all %d kinds of opening. It is proved that five guesses cannot do."):format(#openings)
   end,
}
