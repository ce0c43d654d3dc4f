local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local history = require "zaidimas.codes.history"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"

---@class zaidimas.ReplayOracle: zaidimas.Oracle
---@field secret? zaidimas.Code the first that fits the whole record; nil if none does
---@field lies? integer how many answers may be false, if the record says
---@field turns integer

--- The winning guess, or else the first secret that gives every recorded answer.
---@param rules zaidimas.Rules
---@param steps zaidimas.Step[]
---@return zaidimas.Code?
local function secret_of(rules, steps)
   if steps[1] and steps[#steps].won then
      return (rules:parse_secret(steps[#steps].guess))
   end
   local candidates = rules:candidates { history = steps }
   return candidates and candidates[1]
end

--- An oracle that answers as a recorded game was answered, lies and slips included.
--- A guess that departs from the record is answered for a secret that fits it.
---@param rules zaidimas.Rules
---@param record string|zaidimas.PlayedGame|zaidimas.Step[] a saved game's path, a played game or a history
---@return zaidimas.ReplayOracle? oracle
---@return string? message
---@return "file"|"invalid"? code
return function(rules, record)
   local book = codes.rulebook(rules, "rules")
   local steps, message, code
   if type(record) == "string" then
      steps, message, code = transcript.load(book, record, nil, true)
   else
      steps = history.check(book, record)
   end
   if not steps then
      return nil, message, code
   end
   local oracle = { rules = rules, secret = secret_of(rules, steps), turns = 0, lies = steps.lies }
   function oracle.ask(_, guess)
      guess = book.check_code(guess, "guess")
      local recorded = steps[oracle.turns + 1]
      local is_recorded = recorded and recorded.guess == guess
      if not is_recorded and not oracle.secret then
         check.misuse("the guess %s departs from the record, which no secret fits", text.show(guess))
      end
      oracle.turns = oracle.turns + 1
      local step = is_recorded and recorded or book.score(oracle.secret, guess)
      if step.won == nil then
         step = book.check_step(guess, step.answer, guess == oracle.secret and oracle.turns == #steps)
      end
      return book.scoring.results(step)
   end
   return oracle
end
