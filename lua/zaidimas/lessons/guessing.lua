--- What the checkers of the exercises on guessing games share.
local answers = require "zaidimas.codes.scoring.answers"
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local guessing = {}

local ASKED_NIL = [[
ask got nil instead of a guess. Lists begin at 1, so set[0] is nil. Or is the set empty?
It runs empty if bulls and cows are swapped, or if it is kept from the game before.]]

--- The code that a pupil's file begins with.
guessing.GIVEN = [[
local zaidimas = require "zaidimas"
local rules = zaidimas.rules "zaidimas"
]]

--- A game, a guess to a line.
---@param history zaidimas.Step[]
---@param lied? integer[] the turns on which the answer was false
---@return string
function guessing.transcript(history, lied)
   local lines = {}
   for turn, step in ipairs(history) do
      lines[turn] = ("%2d. %s  %s"):format(turn, step.guess, step.won and "won" or answers.words(step.bulls, step.cows))
   end
   for _, turn in ipairs(lied or {}) do
      lines[turn] = lines[turn] .. "  (a lie)"
   end
   return show.block(#lines > 0 and table.concat(lines, "\n") or "(no guesses)")
end

--- Plays the pupil's `play(ask)` against an oracle, and fails the exercise with that game unless it is won.
---@param pupil zaidimas.Pupil
---@param oracle zaidimas.Oracle|table with a `secret` that fits the game
---@param max_guesses integer
---@return zaidimas.PlayedGame
function guessing.must_find(pupil, oracle, max_guesses)
   local asked_nil = false
   local game = zaidimas.play(function(ask)
      pupil:call("play", function(guess)
         asked_nil = guess == nil
         return ask(guess)
      end)
   end, oracle, { max_guesses = max_guesses })
   if not game.won then
      local transcript = guessing.transcript(game.history, oracle.lied)
      local reason = asked_nil and ASKED_NIL or game.error .. "."
      local lost = { history = game.history, secret = oracle.secret }
      pupil:lose(lost, "You lose this game, whose secret is %s:%s\nThe reason: %s", oracle.secret, transcript, reason)
   end
   return game
end

---@param set zaidimas.Set
---@param guess zaidimas.Code
---@return zaidimas.Part
function guessing.largest_part(set, guess)
   local parts = set:partition(guess)
   table.sort(parts, function(a, b)
      return a.count > b.count
   end)
   return parts[1]
end

--- The secrets of a set as a plain list.
---@param set zaidimas.Set
---@return string[]
function guessing.list(set)
   return table.move(set, 1, #set, 1, {})
end

--- The secrets that are left after some guesses at a secret, all drawn at random.
---@param all zaidimas.Set
---@param guesses integer
---@param draw fun(most: integer): integer
---@return zaidimas.Set
function guessing.mid_game(all, guesses, draw)
   local set, secret = all, assert(all[draw(#all)])
   for _ = 1, guesses do
      local guess = assert(all[draw(#all)])
      set = set:filter(guess, all.rules:score(secret, guess))
   end
   return set
end

return guessing
