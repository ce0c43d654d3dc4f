-- Seeded random rules and moments in a game.
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

local cases = {}

-- ZAIDIMAS_CASES=50 makes every property spec try that many times more cases.
function cases.count(usual)
   return usual * (tonumber(os.getenv "ZAIDIMAS_CASES") or 1)
end

local ALPHABETS = { "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "žaid0mės<%&'=+-*/()[]{}#@!?~^_|:.$xy" }

-- Any combination of the rule options, with from `least` to `most` guesses.
function cases.rules(draw, least, most)
   while true do
      local symbols, guess_repeats = draw(2) == 1 and draw(7) or draw(36), draw(3) > 1
      local alphabet = ALPHABETS[draw(2)]
      local made, rules = pcall(zaidimas.rules, "bulls", {
         length = draw(draw(10)),
         alphabet = alphabet:sub(1, utf8.offset(alphabet, symbols + 1) - 1),
         guess_repeats = guess_repeats,
         secret_repeats = guess_repeats and draw(2) == 1,
         leading_zero = draw(2) == 1,
         scoring = draw(2) == 1 and "zaidimas" or "mastermind",
      })
      if made and rules.guess_count >= least and rules.guess_count <= most and (rules.length > 1 or symbols < 10) then
         return rules
      end
   end
end

-- Plays random guesses against a random secret until at most `most` secrets are left.
local function play_down(case, draw, most)
   local secret = case.secrets[draw(#case.secrets)]
   case.set = case.rules:candidates()
   while #case.secrets > most or draw(5) == 1 do
      local guess = case.guesses[draw(#case.guesses)]
      local answer, left = case.answer_of(secret, guess), {}
      for _, other in ipairs(case.secrets) do
         left[#left + 1] = case.answer_of(other, guess) == answer and other or nil
      end
      case.secrets, case.set = left, case.set:filter(guess, answer)
   end
   return case, draw
end

-- { rules, set, secrets, guesses, answer_of, name }, and the case's random numbers.
function cases.pattern(seed, least_guesses, most_guesses, most_secrets)
   local draw = random.new(seed)
   local rules = cases.rules(draw, least_guesses, most_guesses)
   local case = {
      name = ("seed %d, %s"):format(seed, rules),
      rules = rules,
      secrets = reference.codes(rules, "secret"),
      guesses = reference.codes(rules, "guess"),
      answer_of = function(secret, guess)
         return reference.answer(rules, secret, guess)
      end,
   }
   return play_down(case, draw, most_secrets)
end

-- The same for a game whose answers are random, and lopsided.
function cases.custom(seed, least_secrets, most_secrets, least_answers)
   local draw = random.new(seed)
   local secret_count, answers =
      least_secrets - 1 + draw(most_secrets - least_secrets + 1), (least_answers or 1) + draw(draw(60))
   local case, scores = { name = ("seed %d, custom"):format(seed), secrets = {}, guesses = {} }, {}
   for code = 1, secret_count + draw(80) - 1 do
      case.guesses[code], case.secrets[code], scores[code] = code, code <= secret_count and code or nil, {}
      for secret = 1, secret_count do
         scores[code][secret] = draw(draw(answers))
      end
   end
   function case.answer_of(secret, guess)
      return scores[guess][secret]
   end
   case.rules = zaidimas.rules { secrets = case.secrets, guesses = case.guesses, score = case.answer_of }
   return play_down(case, draw, most_secrets)
end

return cases
