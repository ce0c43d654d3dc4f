local answers = require "zaidimas.codes.scoring.answers"
local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

--- Four secrets that differ only in their last digit.
local FAMILIES =
   { { "1234", "1235", "1236", "1237" }, { "9072", "9074", "9075", "9078" }, { "5810", "5813", "5816", "5819" } }

---@param pupil zaidimas.Pupil
---@param rules zaidimas.Rules
---@param secrets string[]
local function try_probe(pupil, rules, secrets)
   local reply, who_gives = pupil:call("tell_apart", secrets), {}
   local guess = rules:parse_guess(tostring(reply[1]))
   reply:demand(guess, "a guess is a number from 1000 to 9999.")
   for _, secret in ipairs(secrets) do
      local answer = answers.words(rules:score(secret, guess --[[@as string]]))
      reply:demand(not who_gives[answer], "%s and %s both answer %s.", who_gives[answer], secret, answer)
      who_gives[answer] = secret
   end
end

---@param pupil zaidimas.Pupil
---@param rules zaidimas.Rules
local function try_plan(pupil, rules)
   local reply = pupil:call "plan"
   local strategy, meta = reply[1], getmetatable(reply[1])
   local is_strategy = meta and meta.__name == "zaidimas.strategy" and #strategy.history == 0
   reply:demand(
      is_strategy and tostring(strategy.rules) == tostring(rules),
      "it should be a strategy from rules:solve."
   )
   if strategy.worst > 6 then
      local game = select(4, zaidimas.evaluate(strategy, rules, { max_guesses = 6 })) --[[@as table]]
      local lost = { history = game.history, secret = game.secret }
      pupil:lose(lost, "Six guesses of your plan do not find %s:%s", game.secret, guessing.transcript(game.history))
   end
   assert(strategy:verify())
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Why repeated digits let six do",
   text = [[
Textbook Bulls and Cows needs seven guesses. Our game is not that one: a guess may
repeat a digit and every place counts, so you can give digits different weights.

Say that only 1234, 1235, 1236 and 1237 are left. With four different digits in
your guess, the unknown digit is a bull, a cow or absent. Those are three answers
for four secrets: 4567 gets one cow from 1234, from 1235 and from 1236. But a
digit that you play twice is worth two cows.

1. Write tell_apart(secrets). It gets four secrets that differ only in the last
   digit, and returns one guess that gets a different answer from each.

2. Write plan(), which returns a strategy that finds every secret within six
   guesses. rules:solve(options) makes strategies. Try { heuristic = "knuth" },
   which looks one guess ahead, and { max_guesses = 6 }, which searches.
]],
   given = guessing.GIVEN,
   starter = [[
function tell_apart(secrets)
   local a, b, c = secrets[1]:sub(4), secrets[2]:sub(4), secrets[3]:sub(4)
   return secrets[1]
end

function plan()
   return rules:solve { heuristic = "knuth" }
end
]],
   hints = {
      "Let one digit give one cow, another two cows, a third a bull, and the fourth nothing.",
      "For 4, 5, 6 and 7 the guess 4556 does it. Take care that your guess does not begin with 0.",
      "One guess ahead is not far enough for six. Let the search do it: rules:solve { max_guesses = 6 }",
   },
   solution = [[
function tell_apart(secrets)
   local a, b, c = secrets[1]:sub(4), secrets[2]:sub(4), secrets[3]:sub(4)
   if a == "0" then
      a, b = b, a
   end
   return a .. b .. b .. c
end

function plan()
   return rules:solve { max_guesses = 6 }
end
]],
   argument = [[
In the guess abbc the digit a gives one cow, b two cows, c a bull, and the fourth
digit nothing. Near-twins like these are what makes the end of a game long, and
weights part them sooner. That the gain adds up to a whole guess is shown by the
search: it finds a strategy of six, which anyone can replay against every secret.
]],
   check = function(pupil)
      local rules = zaidimas.rules "zaidimas"
      for _, secrets in ipairs(FAMILIES) do
         try_probe(pupil, rules, secrets)
      end
      try_plan(pupil, rules)
      local summary = "Replayed against all %d secrets, your plan never needs more than six guesses.\n"
         .. "As five cannot do, that is the optimum under this rule, which is not textbook Bulls and Cows."
      return summary:format(rules.secret_count)
   end,
}
