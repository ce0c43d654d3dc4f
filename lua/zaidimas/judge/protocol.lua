--- The olympiad task as lines of text: a guess goes one way, and `atsp vietoj` comes back.
local play = require "zaidimas.play"
local text = require "zaidimas.base.text"

local protocol = {}

--- One game, as the judge saw it.
---@class zaidimas.JudgedGame
---@field verdict zaidimas.Verdict
---@field message? string why it was lost
---@field secret? zaidimas.Code an adversary names one that fits its answers
---@field count integer
---@field history zaidimas.Step[]|zaidimas.JudgedMove[]
---@field weight? number in the mean of the points, if not 1
---@field blunder? zaidimas.Blunder in a two-player game
---@field start? table likewise, if it did not begin at the given position: the `options` of the one where it did
---@field output? string the end of what the solution printed beside its guesses
---@field refused? string an illegal guess, quoted and cut short
---@field seconds? number

local VERDICTS = { illegal = "illegal_guess", limit = "guess_limit", gave_up = "early_exit" }

--- A number is passed on as one, so that 123 stands for 0123 where the rules allow that.
---@param line string
---@return zaidimas.Code
local function as_code(line)
   return line:find "^[1-9]%d*$" and #line <= 10 and tonumber(line) or line == "0" and 0 or line
end

--- The line that answers a guess.
---@param bulls integer
---@param cows integer
---@return string
function protocol.answer(bulls, cows)
   return ("%d %d\n"):format(bulls + cows, bulls)
end

--- Plays one game. The guess that ends it gets no answer here.
---@param oracle zaidimas.Oracle|{ secret: zaidimas.Code }
---@param max_guesses? integer
---@param next_line fun(): string? nil when the solution will say no more
---@param send fun(line: string)
---@return zaidimas.JudgedGame
function protocol.play(oracle, max_guesses, next_line, send)
   local played = play.game(function(ask)
      for line in next_line do
         local guess = text.trim(line)
         if guess ~= "" then
            send(protocol.answer(ask(as_code(guess))))
         end
      end
   end, oracle, { max_guesses = max_guesses })
   return {
      verdict = played.won and "accepted" or VERDICTS[played.reason],
      message = played.reason == "gave_up" and "the solution ended before it found the secret" or played.error,
      secret = oracle.secret,
      count = played.count,
      history = played.history,
   }
end

return protocol
