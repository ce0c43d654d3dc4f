--- Strategies: what to guess now, and what to do after each answer.
local check = require "zaidimas.base.check"
local export = require "zaidimas.export"
local files = require "zaidimas.io.files"
local format = require "zaidimas.codes.strategy.format"
local rulebook = require "zaidimas.codes.rules.rulebook"
local settings = require "zaidimas.codes.rules.settings"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"
local verify = require "zaidimas.codes.verify.replay"

local strategy = {}

--- How a strategy was found, and what the search established.
---@class zaidimas.Origin
---@field minimized? "worst"|"average"
---@field heuristic? zaidimas.Heuristic
---@field max_guesses? integer
---@field first_guess? zaidimas.Code
---@field consistent boolean
---@field lower_bounds { worst: integer, total: integer } no strategy under the same options does better
---@field stopped? zaidimas.Stop why the search ended early, if it did
---@field nodes? integer the sets that the search looked at
---@field note? string from the file that it was loaded from

---@class zaidimas.Strategy: zaidimas.Figures, zaidimas.Origin
---@field rules zaidimas.Rules
---@field history zaidimas.Step[] the game so far
---@field guess? zaidimas.Code nil once the game is won
---@field won boolean
---@field proved boolean what was minimized cannot be less
local Strategy = {}

---@class zaidimas.StrategyState
---@field game zaidimas.Game
---@field history zaidimas.Step[]
---@field node? zaidimas.Node nil once the game is won
---@field origin fun(): zaidimas.Origin
---@field figures fun(): zaidimas.Figures

--- Playing a game through `next` should not pay for figures that nobody asks for.
---@generic T
---@param compute fun(): T
---@return fun(): T
local function lazy(compute)
   local result
   return function()
      result = result or compute()
      return result
   end
end

---@param state zaidimas.StrategyState
---@return boolean
local function is_proved(state)
   local origin = state.origin()
   local figure = origin.minimized == "average" and "total" or origin.minimized
   return figure ~= nil and origin.lower_bounds[figure] == state.figures()[figure]
end

local fields = value.copy(rulebook.MOMENT_FIELDS)
fields.proved = is_proved
function fields.guess(state)
   return state.node and state.node.guess
end
function fields.won(state)
   return state.node == nil
end
for source, names in pairs {
   figures = "worst total average secrets distribution",
   origin = "minimized heuristic max_guesses first_guess consistent lower_bounds stopped nodes note",
} do
   for name in names:gmatch "%S+" do
      fields[name] = function(state)
         return state[source]()[name]
      end
   end
end

strategy.kind = value.kind("zaidimas.strategy", {
   methods = Strategy,
   fields = fields,
   essence = function(state)
      return { state.game.rules, state.history, state.node }
   end,
   show = function(state)
      if not state.node then
         return "strategy: won"
      end
      local figures, guess = state.figures(), text.printable(tostring(state.node.guess))
      local secrets = text.count(figures.secrets, "secret")
      return ("strategy for %s: guess %s, worst %d, average %.3f"):format(
         secrets,
         guess,
         figures.worst,
         figures.average
      )
   end,
})

---@param game zaidimas.Game
---@param history zaidimas.Step[]
---@param node? zaidimas.Node
---@param origin_of fun(figures: fun(): zaidimas.Figures): zaidimas.Origin
---@return zaidimas.Strategy
local function wrap(game, history, node, origin_of)
   local state = { game = game, history = history, node = node }
   state.figures = lazy(function()
      return tree.figures(node)
   end)
   state.origin = lazy(function()
      return origin_of(state.figures)
   end)
   return strategy.kind.new(state)
end

---@param game zaidimas.Game
---@param history zaidimas.Step[]
---@param root zaidimas.Node
---@param origin zaidimas.Origin
---@return zaidimas.Strategy
function strategy.new(game, history, root, origin)
   return wrap(game, history, root, function()
      return origin
   end)
end

--- What is known of a branch. Each branch of a least total is a least total, but a least
--- worst case says nothing of its easier branches: there only counting is left.
---@param parent zaidimas.StrategyState
---@param figures zaidimas.Figures the branch's
---@return zaidimas.Origin
local function origin_of_branch(parent, figures)
   local above = parent.origin()
   local has_least_total = above.minimized == "average" and is_proved(parent)
   return {
      minimized = above.minimized,
      heuristic = above.heuristic,
      consistent = above.consistent,
      max_guesses = above.max_guesses and above.max_guesses - 1,
      lower_bounds = {
         worst = math.min(figures.secrets, 2),
         total = has_least_total and figures.total or math.max(2 * figures.secrets - 1, 0),
      },
   }
end

--- The strategy after an answer to `guess`.
---@param answer integer|zaidimas.Answer the bulls, or a partition row's `answer`
---@param cows? integer|boolean in a custom game, whether the guess won
---@return zaidimas.Strategy? strategy
---@return string? message
---@return "impossible"|"over"|nil code
function Strategy:next(answer, cows)
   local state = strategy.kind.state(self) --[[@as zaidimas.StrategyState]]
   local node = state.node
   if not node then
      return nil, "the game is already won", "over"
   end
   local step = rulebook.check_step(state.game, node.guess, answer, cows)
   local child = not step.won and tree.child(node, step.answer) or nil
   if not child and (step.won == false or not node.wins) then
      local message = "no secret that is left answers %s with %s"
      return nil, message:format(text.show(node.guess), text.show(step.answer)), "impossible"
   end
   step.won = not child
   return wrap(state.game, rulebook.extended(state.history, step), child, function(figures)
      return origin_of_branch(state, figures())
   end)
end

--- Replays every secret with a plain scorer, to show that the strategy reaches its figures.
---@return true? verified
---@return zaidimas.Code? secret one that it fails on
---@return string? message how it fails
function Strategy:verify()
   local state = strategy.kind.state(self)
   return verify(state.game.plain(), state.history, state.node)
end

--- Writes the strategy to a file, whole or not at all.
---@param path string
---@param options? { note?: string } a line to keep with it, such as the command that made it
---@return true? saved
---@return string? message
---@return "file"? code
function Strategy:save(path, options)
   local state = strategy.kind.state(self)
   local note = check.options(options, { note = check.string }).note
   if not state.node then
      check.misuse "the game is won, so there is no strategy left to save"
   end
   local replaceable, message, code = format.check_replaceable(path)
   if not replaceable then
      return nil, message, code
   end
   return files.write(path, format.encode(self, state.game.description, state.node, note or self.note))
end

--- What an export says of a strategy, sentence by sentence.
---@param self zaidimas.Strategy
---@return string[]
local function heading(self)
   local lines = { ("A strategy for %s."):format(self.rules), (settings.caveat(self.rules)) }
   for _, step in ipairs(self.history) do
      lines[#lines + 1] = ("It starts after %s was answered %s."):format(step.guess, step.answer)
   end
   local figures = "Secrets: %d. Guesses: at most %d, and %.3f on average."
   lines[#lines + 1] = figures:format(self.secrets, self.worst, self.average)
   return lines
end

--- The strategy as an outline, a Graphviz graph, a web page, or a program that plays it.
---@param format_name "text"|"dot"|"html"|"module"|"lua"|"c"|"pascal"
---@param options? zaidimas.ExportOptions
---@return string
function Strategy:export(format_name, options)
   local root = strategy.kind.state(self).node
   if not root then
      check.misuse "the game is won, so there is no strategy left to export"
   end
   local rules = self.rules
   local exported = {
      root = root,
      rules = rules,
      history = self.history,
      heading = heading(self),
      legend = rules.length and "1A2B is 1 bull and 2 cows.",
      length = rules.length,
   }
   return export.run(exported, format_name, options)
end

return strategy
