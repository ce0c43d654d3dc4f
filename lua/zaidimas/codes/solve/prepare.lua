--- The one way into the core's searches. A goal is admitted to memory, checked against its moment and encoded once,
--- however many searches then share its budget.
local budget = require "zaidimas.base.budget"
local listing = require "zaidimas.codes.rules.listing"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

--- A moment in a game.
---@class zaidimas.Moment
---@field book zaidimas.Rulebook
---@field history zaidimas.Step[]
---@field native? zaidimas.core.Set the secrets that fit the trusted steps; nil stands for all, not yet listed
---@field among? zaidimas.Code[] the secrets before the history, if they were not all
---@field trusted? integer only so many first steps are sure to be true; by default all are

---@class zaidimas.Search
---@field moment zaidimas.Moment
---@field goal zaidimas.Goal
---@field options zaidimas.SolveOptions|zaidimas.BudgetOptions
---@field secrets zaidimas.core.Set
---@field request zaidimas.core.Request the goal, in the core's numbers
---@field held_mb number memory that the caller holds beside the core's searches, which then get that much less
---@field so_far? fun(): zaidimas.core.Solution? while it is paused, if it is not one search of the core
---@field allowance fun(): zaidimas.core.Budget what is left of the budget
---@field run fun(native_search: function, request?: zaidimas.core.Request, secrets?: zaidimas.core.Set): any, any

--- Why no strategy can open as the goal demands, if none can.
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@param secrets zaidimas.core.Set
---@return string?
local function opening_fault(moment, goal, secrets)
   local guess = goal.first_guess
   if guess and goal.consistent and not secrets:contains(assert(moment.book.encode(guess))) then
      return ("the first guess %s is not a possible secret, as consistent demands"):format(text.show(guess))
   end
   return guess and goal.hard and moment.book.hard_fault(moment.history, guess) or nil
end

---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@return zaidimas.core.Request
local function encode(moment, goal)
   local book, history, request = moment.book, moment.history, value.copy(goal) --[[@as table]]
   request.first_guess, request.steps = goal.first_guess and book.encode(goal.first_guess), {}
   request.prices = book.prices and book.prices.units
   for turn = (moment.trusted or #history) + 1, #history do
      table.insert(request.steps, { guess = book.encode(history[turn].guess), answer = book.number_of(history[turn]) })
   end
   return request
end

---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@param options zaidimas.BudgetOptions its clock starts now
---@param builds_tree? boolean a whole strategy must fit in memory
---@return zaidimas.Search? search
---@return string? message
---@return string? code
return function(moment, goal, options, builds_tree)
   local book, seconds_left = moment.book, budget.countdown(options)
   local count = moment.native and moment.native:count() or book.native:counts()
   local listed_mb, message, code =
      listing.admit(book, options.memory_mb, not goal.consistent, builds_tree and count or 0)
   if not listed_mb then
      return nil, message, code
   end
   local search = { moment = moment, goal = goal, options = options, held_mb = 0 }
   local function allowance()
      local allowed = budget.from(options)
      allowed.memory_mb, allowed.seconds = math.max(allowed.memory_mb - listed_mb - search.held_mb, 0), seconds_left()
      return allowed
   end
   local whole, guesses, stop = moment.native, nil, nil
   if not whole then
      whole, stop = listing.every(book, true, allowance())
   end
   if whole and not goal.consistent then
      guesses, stop = listing.every(book, false, allowance())
   end
   if stop then
      return budget.spent(stop, options)
   end
   local fault = count == 0 and "no secret fits all the answers" or opening_fault(moment, goal, whole)
   if fault then
      return nil, fault, "impossible"
   end
   search.secrets, search.request, search.allowance = whole, encode(moment, goal), allowance
   function search.run(native_search, request, secrets)
      return native_search(secrets or whole, guesses or secrets or whole, request or search.request, allowance())
   end
   return search
end
