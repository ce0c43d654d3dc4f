--- Strategies: what to guess now, and what to do after each answer.
local check = require "zaidimas.base.check"
local export = require "zaidimas.export"
local files = require "zaidimas.io.files"
local format = require "zaidimas.codes.strategy.format"
local head = require "zaidimas.codes.strategy.head"
local history = require "zaidimas.codes.history"
local prices = require "zaidimas.codes.rules.prices"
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
---@field lower_bounds { worst: integer, total: integer } in whole units; no strategy under the same options does better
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
---@field lower_bounds { worst: number, total: number }
---@field stopped? zaidimas.Stop
---@field nodes? integer
---@field note? string
---@field rules zaidimas.Rules
---@field history zaidimas.Step[] the game so far
---@field guess? zaidimas.Code nil once the game is won
---@field known? zaidimas.Code[] the secrets that are left, once a game that ends on knowing is won
---@field label? zaidimas.Label the one that they share, if they do
---@field won boolean
---@field proved boolean what was minimized cannot be less
local Strategy = {}

---@class zaidimas.StrategyState
---@field book zaidimas.Rulebook
---@field history zaidimas.Step[]
---@field among? zaidimas.Code[] the secrets before the history, if they were not all
---@field tree zaidimas.Tree the whole of it, which all its branches share
---@field place? integer of this branch in the tree; nil once the secret is guessed
---@field origin fun(): zaidimas.Origin
---@field with_lies boolean
---@field figures fun(): zaidimas.Figures in whole units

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

---@param state zaidimas.StrategyState|{ tree: zaidimas.Tree, place?: integer }
---@return boolean
local function is_over(state)
   return not state.place or select(4, tree.node(state.tree, state.place)) == tree.KNOWN
end

---@param state zaidimas.StrategyState
---@return zaidimas.Node? root nil once the secret is guessed
local function unpacked(state)
   return state.place and tree.unpack(state.tree, state.place, state.book)
end

local fields = value.stored { "history" }
fields.proved = is_proved
for name in ("worst total average weight"):gmatch "%S+" do
   fields[name] = function(state)
      return prices.scale(state.figures()[name], prices.exponent(state.book.settings, name))
   end
end
for name in ("secrets distribution"):gmatch "%S+" do
   fields[name] = function(state)
      return state.figures()[name]
   end
end
for name in ("heuristic max_guesses first_guess consistent lies stopped nodes note"):gmatch "%S+" do
   fields[name] = function(state)
      return state.origin()[name] or state.origin().goal[name]
   end
end
function fields.lower_bounds(state)
   local bounds = {}
   for name, units in pairs(state.origin().lower_bounds) do
      bounds[name] = prices.scale(units, prices.exponent(state.book.settings, name))
   end
   return bounds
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
   return not is_over(state) and state.book.decode((tree.node(state.tree, state.place))) or nil
end
function fields.known(state)
   return state.place and tree.known(state.tree, state.place, state.book)
end
function fields.label(state)
   local secrets = fields.known(state)
   return secrets and prices.shared_label(state.book, secrets)
end
fields.won = is_over

strategy.kind = value.kind("zaidimas.strategy", {
   methods = Strategy,
   fields = fields,
   essence = function(state)
      return { state.book.rules, state.history, unpacked(state) }
   end,
   show = function(state)
      if is_over(state) then
         return state.place and "strategy: known" or "strategy: won"
      end
      local secrets, guess = text.count(fields.secrets(state), "secret"), text.printable(tostring(fields.guess(state)))
      local summary = "strategy for %s: guess %s, worst %.14g, average %.3f"
      return summary:format(secrets, guess, fields.worst(state), fields.average(state))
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

---@param moment zaidimas.Moment where it begins
---@param packed string the core's nodes
---@param origin zaidimas.Origin
---@return zaidimas.Strategy
function strategy.new(moment, packed, origin)
   local state = value.pick(moment, { "book", "history", "among" })
   state.tree, state.place = { packed = packed, prices = moment.book.prices and moment.book.prices.units }, 0
   return wrap(state, origin.goal.lies ~= nil, function()
      return origin
   end)
end

--- What is known of a branch. Each branch of a least total is a least total. A least worst case says nothing of
--- its easier branches, so their bounds come from counting the secrets, which says nothing under prices.
---@param parent zaidimas.StrategyState
---@param figures zaidimas.Figures the branch's
---@return zaidimas.Origin
local function origin_of_branch(parent, figures)
   local goal = value.copy(parent.origin().goal)
   local has_least_total = goal.minimize == "average" and is_proved(parent)
   goal.first_guess, goal.max_guesses = nil, goal.max_guesses and goal.max_guesses - 1
   local bounds = { worst = math.min(figures.secrets, 2), total = math.max(2 * figures.secrets - 1, 0) }
   bounds = parent.book.prices and { worst = 0, total = 0 } or bounds
   bounds.total = has_least_total and figures.total or bounds.total
   return { goal = goal, trusted = parent.origin().trusted, lower_bounds = bounds }
end

--- The strategy after an answer to `guess`.
---@param answer integer|zaidimas.Answer the bulls, or a partition row's `answer`
---@param cows? integer|boolean in a custom game, whether the guess won
---@return zaidimas.Strategy? strategy
---@return string? message
---@return "impossible"|"over"|nil code
function Strategy:next(answer, cows)
   local state = strategy.kind.state(self) --[[@as zaidimas.StrategyState]]
   if is_over(state) then
      return nil, "the game is already won", "over"
   end
   local book, guess, _, _, mark = state.book, tree.node(state.tree, state.place)
   local step, ends_on_knowing = book.check_step(book.decode(guess), answer, cows), book.settings.ending ~= nil
   local child = (ends_on_knowing or not step.won) and tree.child(state.tree, state.place, (book.number_of(step)))
      or nil
   if not child and (step.won == false or mark ~= tree.WINS) then
      local message = "no secret that is left answers %s with %s"
      return nil, message:format(text.show(step.guess), text.show(step.answer)), "impossible"
   elseif not ends_on_knowing then
      step.won = not child
   end
   local branch = value.pick(state, { "book", "among", "tree" })
   branch.history, branch.place = history.extended(state.history, step), child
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
   while not is_over { tree = state.tree, place = place } do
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
   return replay(state, assert(unpacked(state)), state.origin())
end

--- All that the strategy's file holds but its tree.
---@param self zaidimas.Strategy
---@param note? string
---@return zaidimas.Head
function strategy.head(self, note)
   local state = strategy.kind.state(self)
   local origin = state.origin()
   local made = head.of_search(state.book, state.history, origin.goal, state.among)
   made.note, made.figures = note or origin.note, value.pick(state.figures(), { "worst", "total", "distribution" })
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
   if is_over(state) and state.place ~= 0 then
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
   local source = { root = root, strategy = self, book = state.book, scoring = state.book.scoring }
   source.caveat = settings.caveat(self.rules)
   return export.run(source, format_name, options)
end

return strategy
