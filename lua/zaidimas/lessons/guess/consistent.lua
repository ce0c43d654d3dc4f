local answers = require "zaidimas.codes.scoring.answers"
local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

local GAMES, MAX_GUESSES = 40, 20

--- Demands that each guess of a game fits all the answers before it.
---@param pupil zaidimas.Pupil
---@param rules zaidimas.Rules
---@param history zaidimas.Step[]
local function must_be_consistent(pupil, rules, history)
   for turn, step in ipairs(history) do
      local opening = ("In this game, guess %d cannot be the secret:%s\n"):format(turn, guessing.transcript(history))
      if not rules:parse_secret(step.guess) then
         pupil:fail("%sA secret has four different digits.", opening)
      end
      for _, earlier in ipairs { table.unpack(history, 1, turn - 1) } do
         local bulls, cows = rules:score(step.guess, earlier.guess)
         if bulls ~= earlier.bulls or cows ~= earlier.cows then
            local answer = answers.words(bulls, cows --[[@as integer]])
            pupil:fail("%sThe secret %s would have answered %s with %s.", opening, step.guess, earlier.guess, answer)
         end
      end
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Play a whole game",
   text = [[
Now play. The simplest sound plan is to be consistent: always guess a number
that could still be the secret.

Write play(ask). ask(guess) returns bulls and cows; when the guess is right, the
game ends there and then. The library has your filter built in:

   local set = rules:candidates()     -- all secrets; #set is 4536, set[1] is "1023"
   set = set:filter("1023", 0, 2)     -- a new set of those that fit; set[1] is "2145"

The checker plays many games with one copy of your file, so begin each afresh.
]],
   given = guessing.GIVEN,
   starter = [[
function play(ask)
   local set = rules:candidates()
   local bulls, cows = ask(set[1])
   -- And then?
end
]],
   hints = {
      "Repeat for ever, with `while true do`: guess, then filter. The right guess ends the loop for you.",
      "A set never changes, and filter returns a new one. Keep it: set = set:filter(guess, bulls, cows)",
   },
   solution = [[
function play(ask)
   local set = rules:candidates()
   while true do
      local guess = set[1]
      local bulls, cows = ask(guess)
      set = set:filter(guess, bulls, cows)
   end
end
]],
   argument = [[
The secret fits every answer, so it stays in the set. A wrong guess does not fit
its own answer, so it leaves. The set shrinks every turn, and the game must end.
]],
   forbidden = { "rules:solve", "set:solve" },
   check = function(pupil)
      local rules, total, longest = zaidimas.rules "zaidimas", 0, 0
      for seed = 1, GAMES do
         local game = guessing.must_find(pupil, zaidimas.oracles.random(rules, { seed = seed }), MAX_GUESSES)
         must_be_consistent(pupil, rules, game.history)
         total, longest = total + game.count, math.max(longest, game.count)
      end
      local summary =
         "You won all %d games, in %.2f guesses on average and %d at most. Can the guesses be better chosen?"
      return summary:format(GAMES, total / GAMES, longest)
   end,
}
