-- Wordle beyond one opening and five letters: the best openings, Mini Nerdle, and long words.
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local SECRETS, GUESSES = 5000, 15000

local function least_total(work, rules, options)
   options.minimize = "average"
   local seconds, best = timing.ours(function()
      return rules:solve(options)
   end)
   timing.report(work, seconds, best.total .. (best.proved and ", proved" or ", at least " .. best.lower_bounds.total))
end

-- Made-up words that share their beginnings and endings, and so are about as hard to tell apart as English ones.
local function made_up_words(length)
   local draw, list, is_made = random.new(length), {}, {}
   local function pick(choices)
      local found = {}
      for choice in choices:gmatch "%S+" do
         found[#found + 1] = choice
      end
      return function()
         return found[draw(draw(#found))]
      end
   end
   local onset = pick "s t r l n c d m p b g h f w st tr ch sh pr v k gr bl cr j z"
   local vowel, ending = pick "e a i o u ea oo y ou ai", pick "s ed er ing es e t n y ly al"
   while #list < GUESSES do
      local word = ending()
      while #word < length do
         word = onset() .. vowel() .. (draw(3) == 1 and onset() or "") .. word
      end
      if #word == length and not is_made[word] then
         list[#list + 1], is_made[word] = word, true
      end
   end
   return list
end

local equations = words.mini_nerdle()
least_total(("Mini Nerdle, %d equations"):format(#equations), zaidimas.rules("wordle", { secrets = equations }), {})

local folder <close> = shell.folder()
for length = 6, 8 do
   local guesses = made_up_words(length)
   local secrets = table.move(guesses, 1, SECRETS, 1, {})
   local lists = ("--secrets %s --guesses %s"):format(
      shell.write(folder / "secrets.txt", table.concat(secrets, "\n")),
      shell.write(folder / "guesses.txt", table.concat(guesses, "\n"))
   )
   local advice, seconds = timing.run("zaidimas", "quit\n", "assist wordle --threads 1 " .. lists)
   local opening = advice:match "Try (%l+)"
   timing.report(("%d letters, assist"):format(length), seconds, opening)
   local rules = zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
   least_total(("%d letters, from %s"):format(length, opening), rules, { first_guess = opening, seconds = 30 })
   local hard = { first_guess = opening, hard = true, max_guesses = "none", seconds = 30 }
   least_total("the same in hard mode, no limit", rules, hard)
end

local word_folder = os.getenv "ZAIDIMAS_WORDS"
if not word_folder then
   return print "(no Wordle: set ZAIDIMAS_WORDS to a folder with secrets.txt and guesses.txt)"
end

local lists =
   { secrets = zaidimas.words(word_folder .. "/secrets.txt"), guesses = zaidimas.words(word_folder .. "/guesses.txt") }
local wordle = zaidimas.rules("wordle", lists)
least_total("Wordle from salet", wordle, { first_guess = "salet" })
local seconds, best = timing.ours(function()
   return wordle:openings { top = 10 }
end)
local last = best[#best]
timing.report(
   "Wordle, the ten best openings",
   seconds,
   ("%s %d to %s %d%s"):format(best[1].guess, best[1].total, last.guess, last.total, last.proved and ", proved" or "")
)
