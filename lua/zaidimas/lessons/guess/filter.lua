local answers = require "zaidimas.codes.scoring.answers"
local guessing = require "zaidimas.lessons.guessing"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

---@param pupil zaidimas.Pupil
---@param set zaidimas.Set
---@param guess string
---@param part zaidimas.Part
local function try(pupil, set, guess, part)
   local reply = pupil:call("filter", guessing.list(set), guess, part.bulls, part.cows)
   local fitting, kept = set:filter(guess, part.answer), {}
   for _, secret in ipairs(reply:list "string") do
      reply:demand(set:contains(secret), "%s was not among the candidates.", secret)
      reply:demand(not kept[secret], "%s is there twice.", secret)
      local answer = answers.words(set.rules:score(secret, guess))
      reply:demand(fitting:contains(secret), "the secret %s would have answered %s.", secret, answer)
      kept[secret] = true
   end
   for secret in fitting:codes() do
      reply:demand(kept[secret], "%s gives just that answer, so it may be the secret.", secret)
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Keep the secrets that fit",
   text = [[
At first any of 4536 numbers may be the secret. Each answer rules most of them
out: the secret is one that would have given this very answer.

Write filter(candidates, guess, bulls, cows). From a list of strings it returns
the list of those that fit. rules:score(secret, guess) does the scoring now.

   filter({ "7280", "1234", "8012", "3690" }, "8630", 1, 1) is { "7280", "8012" }
   1234 would have answered 1, 0, and 3690 would have answered 2, 1.
]],
   given = guessing.GIVEN,
   starter = [[
function filter(candidates, guess, bulls, cows)
   local kept = {}
   for _, secret in ipairs(candidates) do
      -- This keeps them all.
      table.insert(kept, secret)
   end
   return kept
end
]],
   hints = {
      "Pretend that the candidate is the secret: local b, c = rules:score(secret, guess)",
      "Keep it if both counts are as given. Mind the order of the arguments: with a repeated digit it matters.",
   },
   solution = [[
function filter(candidates, guess, bulls, cows)
   local kept = {}
   for _, secret in ipairs(candidates) do
      local b, c = rules:score(secret, guess)
      if b == bulls and c == cows then
         table.insert(kept, secret)
      end
   end
   return kept
end
]],
   forbidden = { "rules:candidates", "set:filter" },
   check = function(pupil)
      local all, draw = assert(zaidimas.rules("zaidimas"):candidates()), random.new(2)
      for round = 1, 20 do
         local set, guess =
            guessing.mid_game(all, round <= 10 and 4 or round <= 15 and 3 or 2, draw), tostring(999 + draw(9000))
         for _, part in ipairs(set:partition(guess)) do
            try(pupil, set, guess, part)
         end
      end
      local summary = "Your lists are right. One answer goes a long way: after 8630, the answer 1, 1 leaves %d of %d."
      return summary:format(#all:filter("8630", 1, 1), #all)
   end,
}
