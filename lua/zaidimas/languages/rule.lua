--- The rule of a guessing game in a child's words, with an example.
local languages = require "zaidimas.languages"

local rule = {}

---@class zaidimas.RuleWording
---@field language? string
---@field notation? zaidimas.NotationName by default that of `rule.notation`
---@field hider? "computer"|"reader" who thinks of the secret; by default the computer

--- Rules with the descriptor of their scoring, as a rulebook has them.
---@alias zaidimas.ScoredRules { rules: zaidimas.Rules, scoring: zaidimas.Scoring }

--- The notation that the players of a game are used to.
---@param rules zaidimas.Rules
---@return zaidimas.NotationName
function rule.notation(rules)
   return rules.name == "zaidimas" and "found" or "bulls"
end

--- How the answers are said, or nil in a game whose answers are not counts.
---@param game zaidimas.ScoredRules
---@param notation? zaidimas.NotationName
---@return zaidimas.NotationName|"bulls_only"|nil
function rule.form(game, notation)
   return game.scoring.has_counts and (game.scoring.form or notation or rule.notation(game.rules)) or nil
end

--- An answer as it is said: "3 found, 1 in place".
---@param language zaidimas.Language
---@param form zaidimas.NotationName|"bulls_only"
---@param bulls integer
---@param cows integer
---@return string
function rule.answer(language, form, bulls, cows)
   return languages.fill(language, language.answer[form], { bulls = bulls, cows = cows, found = bulls + cows })
end

--- A secret, and a guess that has its first symbol in place. The guess repeats that symbol, if it may.
---@param rules zaidimas.Rules of at least two symbols
---@return string secret
---@return string guess
local function choose_example(rules)
   local symbols, secret, guess = {}, {}, {}
   for symbol in rules.alphabet:gsub("^0(.*)", "%10"):gmatch(utf8.charpattern) do
      symbols[#symbols + 1] = symbol
   end
   for i = 1, rules.length do
      secret[i] = symbols[1 + (i - 1) % #symbols]
      local is_first_symbol = i == 1 or i == 2 and rules.guess_repeats
      guess[i] = symbols[is_first_symbol and 1 or 2 + (i - 1) % (#symbols - 1)]
   end
   return table.concat(secret), table.concat(guess)
end

--- The names, in a language's `rule` section, of the sentences about a game whose codes are rows of symbols.
---@param rules zaidimas.Rules
---@param form zaidimas.NotationName|"bulls_only"
---@param counts_once? boolean
---@return string secret the name of the phrase for the secret
---@return string[] sentences
local function outline(rules, form, counts_once)
   local is_number = rules.alphabet == "0123456789" and not rules.leading_zero
   local sentences = {}
   if not is_number and not rules.leading_zero and rules.alphabet:find "0" then
      sentences[1] = "no_leading_zero"
   end
   if rules.length > 1 then
      table.insert(sentences, rules.guess_repeats and "guess_repeats" or "guess_distinct")
   end
   table.insert(sentences, form)
   if rules.length > 1 and rules.symbols > 1 then
      table.insert(sentences, "example")
      if rules.guess_repeats and counts_once ~= nil then
         table.insert(sentences, counts_once and "counts_once" or "counts_twice")
      end
   end
   return (is_number and "number" or "row") .. (rules.secret_repeats and "" or "_distinct"), sentences
end

--- What the sentences about a game whose codes are rows of symbols refer to.
---@param rules zaidimas.Rules
---@param language zaidimas.Language
---@param form zaidimas.NotationName|"bulls_only"
---@return table<string, any>
local function list_values(rules, language, form)
   local values = {
      length = rules.length,
      alphabet = rules.alphabet,
      least = "1" .. ("0"):rep(rules.length - 1),
      most = ("9"):rep(rules.length),
   }
   if rules.symbols > 1 then
      values.secret, values.guess = choose_example(rules)
      values.repeated = values.guess:match(utf8.charpattern)
      values.answer = rule.answer(language, form, rules:score(values.secret, values.guess))
   end
   return setmetatable(values, { __index = rules.alphabet:find "%D" and language.symbols or language.digits })
end

--- The rule, sentence by sentence. Of a user's own game it says only that there is a secret.
---@param game zaidimas.ScoredRules
---@param wording? zaidimas.RuleWording
---@return string[]
function rule.sentences(game, wording)
   wording = wording or {}
   local rules, language, form = game.rules, languages.get(wording.language), rule.form(game, wording.notation)
   local secret, names = rules.length and "word" or "anything", game.scoring.sentences or {}
   local values = { length = rules.length }
   if form then
      secret, names = outline(rules, form, game.scoring.counts_once)
      values = list_values(rules, language, form)
   end
   local is_key = rules.ending == "known"
   values.what =
      languages.fill(language, language.secret[is_key and secret == "anything" and "listed" or secret], values)
   local sentences = {}
   for i, name in ipairs { (wording.hider or "computer") .. "_hides", table.unpack(names) } do
      sentences[i] = languages.fill(language, language.rule[name], values)
   end
   sentences[#sentences + 1] = is_key and language.rule.known or nil
   return sentences
end

return rule
