--- A head is all that a strategy file holds but its tree: which search it answers, and how well. That is enough to
--- tell whether writing one strategy over another would lose anything.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local format = require "zaidimas.codes.strategy.format"
local goals = require "zaidimas.codes.solve.goals"
local json = require "zaidimas.io.json"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local value = require "zaidimas.base.value"

local head = {}

--- The tree is one line of up to gigabytes, so a file is read by amounts that double from this one.
local FIRST_BYTES = 1 << 16

--- The head of a search that has not run yet has no figures, and only its goal in its claims.
---@class zaidimas.Head
---@field note? string
---@field rules zaidimas.Settings
---@field among? zaidimas.Code[] the secrets before the history, if they were not all
---@field history zaidimas.Step[]
---@field claims table the goal, with `minimized` for `minimize`; `proved`, `lower_bounds`, `stopped` and `trusted`
---@field figures? { worst: integer, total: integer, distribution: integer[] }

--- Whether a guess or an answer is one is for the rules to say.
---@type zaidimas.Test
function head.anything()
   return true, "anything"
end

local CLAIMS = value.copy(goals.SHAPE) --[[@as table]]
CLAIMS["minimize?"], CLAIMS["minimized?"] = nil, goals.options.minimize
CLAIMS["trusted?"], CLAIMS["stopped?"] = check.integer(0), check.one_of(budget.STOPS)
CLAIMS.proved, CLAIMS.lower_bounds = check.boolean, { worst = check.integer(0), total = check.integer(0) }

---@type zaidimas.Shape
head.SHAPE = {
   ["note?"] = check.string,
   rules = check.table,
   ["among?"] = { check.code },
   history = { { guess = head.anything, answer = head.anything, ["won?"] = check.boolean } },
   claims = CLAIMS,
   figures = { worst = check.integer(0), total = check.integer(0), distribution = head.anything },
}

---@param book zaidimas.Rulebook
---@param history zaidimas.Step[]
---@param goal zaidimas.Goal
---@param among? zaidimas.Code[]
---@return zaidimas.Head
function head.of_search(book, history, goal, among)
   local steps, claims = {}, value.copy(goal) --[[@as table]]
   for i, step in ipairs(history) do
      steps[i] = value.pick(step, { "guess", "answer", "won" })
   end
   claims.minimized, claims.minimize = goal.minimize, nil
   return { rules = book.settings, among = among, history = steps, claims = claims }
end

--- Reads a strategy file up to its tree. It returns nothing for any other file, and checks no claim.
---@param path string
---@return zaidimas.Head?
function head.read(path)
   local file <close> = stored.identify(path) == format.NAME and io.open(path, "rb") or nil
   local start = ""
   local tree_at
   repeat
      local more = file and file:read(#start + FIRST_BYTES)
      start = start .. (more or "")
      tree_at = start:find '\n%s*"tree"%s*:'
   until tree_at or not more
   local source = tree_at and start:sub(1, tree_at) .. '"tree": 0 }' or start
   return (stored.conform(format.read_bytes((json.decode(source))), head.SHAPE))
end

--- Whether two heads have the same rules, game so far and goal.
---@param one zaidimas.Head
---@param other zaidimas.Head
---@return boolean
function head.is_same_search(one, other)
   local goal_fields = { "minimized", table.unpack(goals.FIELDS) }
   return not settings.difference(one.rules, other.rules)
      and value.same(one.among, other.among)
      and value.same(one.history, other.history)
      and value.same(value.pick(one.claims, goal_fields), value.pick(other.claims, goal_fields))
end

--- Whether one answer to a search is worse than another: in the figure that was minimized, or else in the bound that
--- was proved for it, or else in the other figure.
---@param new zaidimas.Head
---@param old zaidimas.Head
---@return boolean
function head.is_worse(new, old)
   local first = new.claims.minimized == "worst" and "worst" or "total"
   local second = first == "worst" and "total" or "worst"
   if new.figures[first] ~= old.figures[first] then
      return new.figures[first] > old.figures[first]
   elseif new.claims.lower_bounds[first] ~= old.claims.lower_bounds[first] then
      return new.claims.lower_bounds[first] < old.claims.lower_bounds[first]
   end
   return new.figures[second] > old.figures[second]
end

return head
