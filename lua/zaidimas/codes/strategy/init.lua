--- Strategies: what to guess now, and what to do after each answer.
local check = require "zaidimas.base.check"
local export = require "zaidimas.export"
local files = require "zaidimas.io.files"
local format = require "zaidimas.codes.strategy.format"
local head = require "zaidimas.codes.strategy.head"
local history = require "zaidimas.codes.history"
local replay = require "zaidimas.codes.verify.replay"
local settings = require "zaidimas.codes.rules.settings"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"

local strategy = {}

--- How a strategy was found, and what the search established.
---@class zaidimas.Origin
---@field goal zaidimas.Goal
---@field trusted? integer against a liar, how many first steps of the history are sure to be true
---@field lower_bounds { worst: integer, total: integer } no strategy under the same options does better
---@field stopped? zaidimas.Stop why the search ended early, if it did
---@field nodes? integer the sets that the search looked at
---@field note? string from the file that it was loaded from

---@class zaidimas.Strategy: zaidimas.Figures
---@field minimized? "worst"|"average"
---@field heuristic? zaidimas.Heuristic
---@field max_guesses? integer
---@field first_guess? zaidimas.Code
---@field consistent boolean
---@field hard boolean
---@field lies? integer the figures then count each secret with the lies that delay it most
---@field lower_bounds { worst: integer, total: integer }
---@field stopped? zaidimas.Stop
---@field nodes? integer
---@field note? string
---@field rules zaidimas.Rules
---@field history zaidimas.Step[] the game so far
---@field guess? zaidimas.Code nil once the game is won
---@field won boolean
---@field proved boolean what was minimized cannot be less
local Strategy = {}

---@class zaidimas.StrategyState
---@field book zaidimas.Rulebook
---@field history zaidimas.Step[]
---@field tree zaidimas.Tree the whole of it, which all its branches share
---@field place? integer of this branch in the tree; nil once the game is won
---@field origin fun(): zaidimas.Origin
---@field with_lies boolean
---@field figures fun(): zaidimas.Figures

--- Returns a function that computes its result at the first call, so that `next` does not pay for unused figures.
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
   local figure = origin.goal.minimize == "average" and "total" or origin.goal.minimize
   return figure ~= nil and origin.lower_bounds[figure] == state.figures()[figure]
end

---@param state zaidimas.StrategyState
---@return zaidimas.Node? root nil once the game is won
local function unpacked(state)
   return state.place and tree.unpack(state.tree, state.place, state.book)
end

local fields = value.stored { "history" }
fields.proved = is_proved
for name in ("worst total average secrets distribution"):gmatch "%S+" do
   fields[name] = function(state)
      return state.figures()[name]
   end
end
for name in ("heuristic max_guesses first_guess consistent lies lower_bounds stopped nodes note"):gmatch "%S+" do
   fields[name] = function(state)
      return state.origin()[name] or state.origin().goal[name]
   end
end
function fields.minimized(state)
   return state.origin().goal.minimize
end
function fields.hard(state)
   return state.origin().goal.hard == true
end
function fields.rules(state)
   return state.book.rules
end
function fields.guess(state)
   return state.place and state.book.decode((tree.node(state.tree, state.place)))
end
function fields.won(state)
   return state.place == nil
end

strategy.kind = value.kind("zaidimas.strategy", {
   methods = Strategy,
   fields = fields,
   essence = function(state)
      return { state.book.rules, state.history, unpacked(state) }
   end,
   show = function(state)
      if not state.place then
         return "strategy: won"
      end
      local figures, guess = state.figures(), text.printable(tostring(fields.guess(state)))
      local secrets = text.count(figures.secrets, "secret")
      return ("strategy for %s: guess %s, worst %d, average %.3f"):format(
         secrets,
         guess,
         figures.worst,
         figures.average
      )
   end,
})

---@param state table all of a state but its two functions
---@param with_lies boolean
---@param origin_of fun(figures: fun(): zaidimas.Figures): zaidimas.Origin
---@return zaidimas.Strategy
local function wrap(state, with_lies, origin_of)
   state.with_lies = with_lies
   state.figures = lazy(function()
      return state.place and tree.figures(state.tree, state.place, with_lies) or tree.figures_of {}
   end)
   state.origin = lazy(function()
      return origin_of(state.figures)
   end)
   return strategy.kind.new(state)
end

---@param book zaidimas.Rulebook
---@param steps zaidimas.Step[] the game so far
---@param packed string the core's nodes
---@param origin zaidimas.Origin
---@return zaidimas.Strategy
function strategy.new(book, steps, packed, origin)
   return wrap(
      { book = book, history = steps, tree = { packed = packed }, place = 0 },
      origin.goal.lies ~= nil,
      function()
         return origin
      end
   )
end

--- What is known of a branch. Each branch of a least total is a least total. A least worst case says nothing of
--- its easier branches, so their bounds come from counting the secrets.
---@param parent zaidimas.StrategyState
---@param figures zaidimas.Figures the branch's
---@return zaidimas.Origin
local function origin_of_branch(parent, figures)
   local goal = value.copy(parent.origin().goal)
   local has_least_total = goal.minimize == "average" and is_proved(parent)
   goal.first_guess, goal.max_guesses = nil, goal.max_guesses and goal.max_guesses - 1
   return {
      goal = goal,
      trusted = parent.origin().trusted,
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
   if not state.place then
      return nil, "the game is already won", "over"
   end
   local book, guess, _, _, wins = state.book, tree.node(state.tree, state.place)
   local step = book.check_step(book.decode(guess), answer, cows)
   local child = not step.won and tree.child(state.tree, state.place, (book.number_of(step))) or nil
   if not child and (step.won == false or wins == 0) then
      local message = "no secret that is left answers %s with %s"
      return nil, message:format(text.show(step.guess), text.show(step.answer)), "impossible"
   end
   step.won = not child
   local branch = { book = book, history = history.extended(state.history, step), tree = state.tree, place = child }
   return wrap(branch, state.with_lies, function(figures)
      return origin_of_branch(state, figures())
   end)
end

--- The steps of a game that takes a strategy its worst case.
---@param self zaidimas.Strategy
---@return zaidimas.Step[]
function strategy.hardest_game(self)
   local state, steps = strategy.kind.state(self), {}
   local place = state.place
   while place do
      local guess, worst, number, hardest = state.book.decode((tree.node(state.tree, place))), 0, 0, nil
      for child in tree.children(state.tree, place) do
         local depth = tree.figures(state.tree, child).worst
         if depth >= worst then
            worst, hardest, number = depth, child, select(3, tree.node(state.tree, child))
         end
      end
      steps[#steps + 1], place = state.book.step_of(guess, number), hardest
   end
   return steps
end

--- Replays every secret with a plain scorer, to show that the strategy reaches its figures.
---@return true? verified
---@return zaidimas.Code? secret one that it fails on
---@return string? message how it fails
function Strategy:verify()
   local state = strategy.kind.state(self)
   if not state.place then
      return true
   end
   return replay(state.book, state.history, assert(unpacked(state)), state.origin())
end

--- All that the strategy's file holds but its tree.
---@param self zaidimas.Strategy
---@param note? string
---@return zaidimas.Head
function strategy.head(self, note)
   local state = strategy.kind.state(self)
   local origin = state.origin()
   local made = head.of_search(state.book, state.history, origin.goal)
   made.note, made.figures = note or origin.note, value.pick(self, { "worst", "total", "distribution" })
   made.claims.proved, made.claims.lower_bounds = self.proved, origin.lower_bounds
   made.claims.trusted, made.claims.stopped = origin.trusted, origin.stopped
   return made
end

--- Iterates over the text of the strategy's file, in chunks.
---@param self zaidimas.Strategy
---@param note? string
---@return fun(): string?
function strategy.contents(self, note)
   local state = strategy.kind.state(self)
   if not state.place then
      check.misuse "the game is won, so there is no strategy left to save"
   end
   return format.encode(strategy.head(self, note), state.book, state.tree, state.place)
end

--- Writes the strategy to a file, whole or not at all.
---@param path string
---@param options? { note?: string } a line to keep with it, such as the command that made it
---@return true? saved
---@return string? message
---@return "file"? code
function Strategy:save(path, options)
   local chunks = strategy.contents(self, check.options(options, { note = check.string }).note)
   local replaceable, message, code = format.check_replaceable(path)
   if not replaceable then
      return nil, message, code
   end
   return files.write(path, chunks)
end

--- The strategy as an outline, a Graphviz graph, a web page, or a program that plays it.
---@param format_name "text"|"dot"|"html"|"module"|"lua"|"c"|"pascal"|"paths"
---@param options? zaidimas.ExportOptions
---@return string
function Strategy:export(format_name, options)
   local state = strategy.kind.state(self)
   local root = unpacked(state)
   if not root then
      check.misuse "the game is won, so there is no strategy left to export"
   end
   local source = { root = root, strategy = self, scoring = state.book.scoring, caveat = settings.caveat(self.rules) }
   return export.run(source, format_name, options)
end

return strategy
