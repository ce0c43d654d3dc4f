--- A goal is what a search is to find, whatever its budget. This is the one place that knows which goals there are.
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local goals = {}

---@alias zaidimas.Heuristic "knuth"|"expected_size"|"entropy"|"most_parts"|"first"

---@class zaidimas.Goal
---@field minimize? "worst"|"average"
---@field heuristic? zaidimas.Heuristic
---@field max_guesses? integer
---@field first_guess? zaidimas.Code
---@field consistent? boolean guess only possible secrets
---@field hard? boolean Wordle's hard mode: every guess uses the greens and yellows so far
---@field lies? integer so many answers may be false

goals.HEURISTICS = { "knuth", "expected_size", "entropy", "most_parts", "first" }

--- The test for each field of a goal.
---@type table<string, zaidimas.Test>
goals.options = {
   minimize = check.one_of { "worst", "average" },
   heuristic = check.one_of(goals.HEURISTICS),
   max_guesses = check.integer(1),
   first_guess = check.code,
   consistent = check.boolean,
   hard = check.boolean,
   lies = check.integer(0, core.MAX_LIES),
}

goals.FIELDS = text.sorted_keys(goals.options)

--- The options that narrow the choice of every guess.
goals.restrictions = value.pick(goals.options, { "consistent", "hard" })

--- A goal as files hold it.
---@type zaidimas.Shape
goals.SHAPE = {}
for name, test in pairs(goals.options) do
   goals.SHAPE[name == "consistent" and name or name .. "?"] = test
end

--- The goal that some checked options or stored fields ask for, in its one spelling; or nil and why there is none.
---@param book zaidimas.Rulebook
---@param given zaidimas.Goal
---@return zaidimas.Goal? goal
---@return string? fault
function goals.read(book, given)
   local goal = value.pick(given, goals.FIELDS)
   goal.consistent, goal.hard = goal.consistent or false, goal.hard or nil
   goal.max_guesses = goal.max_guesses and math.tointeger(math.min(goal.max_guesses, core.MAX_CODES))
   goal.lies = goal.lies and goal.lies > 0 and math.tointeger(goal.lies) or nil
   goal.minimize = goal.minimize or not goal.heuristic and "worst" or nil
   if goal.first_guess then
      local number, why = book.encode(goal.first_guess)
      if not number then
         return nil, "bad first_guess: " .. why
      end
      goal.first_guess = book.decode(number)
   end
   if goal.heuristic and goal.minimize then
      return nil, "choose minimize or heuristic, not both"
   elseif goal.hard and not book.scoring.hard_fault then
      return nil, ("hard is for Wordle's scoring, not for %s scoring"):format(book.settings.scoring)
   elseif goal.consistent and book.has_tests then
      return nil, "consistent means guessing possible secrets, but these rules ask tests"
   elseif goal.lies and book.prices then
      return nil, 'the search against lies knows no weights, costs or labels, and no ending but "guessed"'
   elseif goal.lies and (goal.minimize ~= "worst" or goal.consistent or goal.hard) then
      return nil, "with lies only the worst case can be minimized, and without a heuristic, consistent or hard"
   elseif goal.lies and book.native:answers() > core.CELL_ANSWERS then
      local message = "a search against lies takes at most %d different answers, and these rules have %d"
      return nil, message:format(core.CELL_ANSWERS, book.native:answers())
   end
   return goal
end

--- `read`, but it raises.
---@param book zaidimas.Rulebook
---@param given zaidimas.Goal
---@return zaidimas.Goal
function goals.check(book, given)
   local goal, fault = goals.read(book, given)
   return goal or check.misuse("%s", fault) --[[@as zaidimas.Goal]]
end

--- The test of `max_guesses` where "none" lifts the game's own limit.
---@type zaidimas.Test
function goals.is_limit(limit)
   return limit == "none" or goals.options.max_guesses(limit), 'an integer of at least 1, or "none"'
end

--- The goal of `solve`, from its checked options. A game with a limit of its own is lost beyond it, so its least
--- average is sought within the guesses that are left.
---@param book zaidimas.Rulebook
---@param turns integer the guesses made so far
---@param options zaidimas.SolveOptions
---@return zaidimas.Goal
function goals.of_options(book, turns, options)
   local given, left = value.pick(options, goals.FIELDS), (book.guess_limit or 0) - turns
   if given.max_guesses == "none" then
      given.max_guesses = nil
   elseif not given.max_guesses and given.minimize == "average" and left > 0 then
      given.max_guesses = left
   end
   return goals.check(book, given)
end

return goals
