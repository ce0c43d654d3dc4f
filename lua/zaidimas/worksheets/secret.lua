--- The worksheet on finding a secret from its clues. Just one number fits a task, and each of its clues is needed.
local codes = require "zaidimas.codes"
local languages = require "zaidimas.languages"
local svg = require "zaidimas.games.pictures.svg"

---@alias zaidimas.worksheets.Clue { guess: string, bulls: integer, cows: integer }

--- The key lists the secrets that are left once they are this few.
local MOST_LISTED = 12

local BOX, ROW, COLUMN, MARGIN = 32, 40, 76, 4

--- Every secret, by its length. Guesses are drawn from these too, so it does not matter how a repeated digit counts.
---@type table<integer, zaidimas.Set>
local SECRETS = {}
for length = 3, 4 do
   SECRETS[length] = assert(codes.rules("zaidimas", { length = length }):candidates())
end

---@param set zaidimas.Set
---@param clues zaidimas.worksheets.Clue[]
---@param skipped? zaidimas.worksheets.Clue
---@return zaidimas.Set
local function fitting(set, clues, skipped)
   for _, clue in ipairs(clues) do
      set = clue == skipped and set or set:filter(clue.guess, clue.bulls, clue.cows)
   end
   return set
end

---@param clues zaidimas.worksheets.Clue[]
---@param words table<string, string>
---@return string
local function draw_clues(clues, words)
   local canvas, counts = svg.canvas(), MARGIN + #clues[1].guess * BOX + COLUMN // 2 + MARGIN
   canvas:label(counts, ROW // 4, words.found)
   canvas:label(counts + COLUMN, ROW // 4, words.in_place)
   for row, clue in ipairs(clues) do
      local y = row * ROW
      for place, digit in clue.guess:gmatch "()(.)" do
         local x = MARGIN + place * BOX - BOX // 2
         canvas:square(x, y, BOX, "none", svg.INK)
         canvas:label(x, y, digit)
      end
      canvas:label(counts, y, clue.bulls + clue.cows)
      canvas:label(counts + COLUMN, y, clue.bulls)
   end
   return canvas:finish(counts + COLUMN * 3 // 2, #clues * ROW + ROW // 2)
end

--- The few secrets that the first clues leave, and which of them each later clue rules out.
---@param set zaidimas.Set
---@param clues zaidimas.worksheets.Clue[]
---@param language zaidimas.Language
---@return string? nil if too many are left for the last clue
local function give_reason(set, clues, language)
   local words, sentences = language.worksheet.secret, {}
   for _, clue in ipairs(clues) do
      local left, named = fitting(set, { clue }), {}
      for secret in (sentences[1] and set or left):codes() do
         named[#named + 1] = #left <= MOST_LISTED and not (sentences[1] and left:contains(secret)) and secret or nil
      end
      if named[1] then
         local values = { guess = clue.guess, secrets = table.concat(named, ", ") }
         table.insert(sentences, languages.fill(language, sentences[1] and words.ruled_out or words.left, values))
      end
      set = left
   end
   return sentences[2] and table.concat(sentences, "\n")
end

--- A level gives the `length` of the secret, and the number of `clues`. The first clue has no digit of the secret,
--- which gives a pupil somewhere to begin.
---@type zaidimas.worksheets.Kind
return {
   levels = {
      { length = 3, clues = 3 },
      { length = 3, clues = 4 },
      { length = 4, clues = 4 },
      { length = 4, clues = 5 },
   },
   try = function(level, draw, language)
      local all, clues = SECRETS[level.length], {}
      local secret = assert(all[draw(#all)])
      while #clues < level.clues do
         local guess = assert(all[draw(#all)])
         local bulls, cows = all.rules:score(secret, guess)
         if guess ~= secret and (bulls + cows == 0) == (#clues == 0) then
            clues[#clues + 1] = { guess = guess, bulls = bulls, cows = cows }
         end
      end
      if #fitting(all, clues) > 1 then
         return nil
      end
      for _, clue in ipairs(clues) do
         if #fitting(all, clues, clue) == 1 then
            return nil
         end
      end
      local words, reason = language.worksheet.secret, give_reason(all, clues, language)
      return reason
         and {
            identity = secret,
            question = languages.fill(language, words.task, level),
            picture = draw_clues(clues, words),
            answer = secret,
            reason = reason,
         }
   end,
}
