--- Games whose codes are rows of symbols, answered with bulls and cows.
local answers = require "zaidimas.codes.scoring.answers"
local core = require "zaidimas.core"
local plain = require "zaidimas.codes.scoring.plain"
local settings_of = require "zaidimas.codes.rules.settings"
local spelling = require "zaidimas.codes.rules.spelling"
local text = require "zaidimas.base.text"

---@param settings zaidimas.Settings
---@return zaidimas.core.Rules
local function native_rules(settings)
   local before_zero = settings.alphabet:match "^(.-)0"
   return core.rules {
      length = settings.length,
      symbols = settings.symbols,
      secret_repeats = settings.secret_repeats,
      guess_repeats = settings.guess_repeats,
      scoring = settings.scoring,
      never_first = before_zero and not settings.leading_zero and utf8.len(before_zero) or nil,
   }
end

--- Every answer, under both its number and its label.
---@param length integer
---@return table<integer|string, { label: string, bulls: integer, cows: integer, number: integer }>
local function list_answers(length)
   local listed = {}
   for bulls = 0, length do
      for cows = 0, length - bulls do
         local label, number = answers.label(bulls, cows), answers.number(length, bulls, cows)
         listed[label] = { label = label, bulls = bulls, cows = cows, number = number }
         listed[number] = listed[label]
      end
   end
   return listed
end

--- Every secret is equally likely, and none need be listed.
---@param settings zaidimas.Settings
---@param draw fun(most: integer): integer
---@return string
local function random_secret(settings, draw)
   local pool, secret = spelling.split(settings.alphabet), {}
   for position = 1, settings.length do
      local place = draw(#pool)
      secret[position] = settings.secret_repeats and pool[place] or table.remove(pool, place)
   end
   return (settings.leading_zero or secret[1] ~= "0") and table.concat(secret) or random_secret(settings, draw)
end

---@param settings zaidimas.Settings
---@return zaidimas.Game
return function(settings)
   local length, listed = settings.length, list_answers(settings.length)
   local game = {
      native = native_rules(settings),
      settings = settings,
      description = settings,
      summary = settings_of.summary(settings),
      encode = spelling.encoder(settings),
      decode = spelling.decoder(settings),
   }

   function game.step_of(guess, number)
      local answer = listed[number]
      return { guess = guess, answer = answer.label, bulls = answer.bulls, cows = answer.cows, won = number == 0 }
   end

   function game.step(guess, bulls, cows)
      if type(bulls) == "string" and type(cows) ~= "number" then
         local answer = listed[bulls:upper()]
         if not answer then
            return nil, ('%s is not an answer such as "1A0B" to a code of %d'):format(text.show(bulls), length)
         end
         return game.step_of(guess, answer.number)
      end
      bulls, cows = answers.check(length, bulls, cows)
      if not bulls then
         return nil, cows
      end
      return game.step_of(guess, answers.number(length, bulls, cows --[[@as integer]]))
   end

   function game.results(step)
      return step.bulls, step.cows
   end

   function game.selector(step)
      return listed[step.answer].number, false
   end

   function game.parse_answer(line, notation)
      return answers.parse(length, line, notation)
   end

   function game.random_secret(draw)
      return random_secret(settings, draw)
   end

   function game.plain()
      return plain.rules(settings)
   end

   return game
end
