-- A correct call of every public function and method, with every option that it takes: { name, function, arguments... }
local zaidimas = require "zaidimas"

local games, oracles = zaidimas.games, zaidimas.oracles

local calls = {}

local function add(name, ...)
   calls[#calls + 1] = { name = name, run = ..., arguments = { select(2, ...) } }
end

local function add_method(kind, object, name, ...)
   add(kind .. ":" .. name, object[name], object, ...)
end

local function go_on() end

local function budgeted(options)
   options.threads, options.seconds, options.memory_mb = 1, 0.02, 4
   options.progress, options.on_interrupt = go_on, "raise"
   return options
end

local function compare(secret, guess)
   return tostring(secret) < tostring(guess)
end

local pattern = zaidimas.rules("bulls", { length = 2, symbols = 3 })
local custom = zaidimas.rules { secrets = { "01", "02", "12" }, score = compare }

add("rules", zaidimas.rules, "mastermind", { length = 2, symbols = 3, scoring = "zaidimas", leading_zero = true })
add("rules (alphabet)", zaidimas.rules, "bulls", { alphabet = "abcd", secret_repeats = false, guess_repeats = true })
add(
   "rules (custom)",
   zaidimas.rules,
   { secrets = { 1 }, guesses = { 1, 2 }, score = compare, name = "n", memory_mb = 1 }
)

for kind, rules in pairs { pattern = pattern, custom = custom } do
   local set, strategy, answer, more = rules:candidates(), rules:solve { first_guess = "01" }, rules:score("02", "01")
   local history = set:filter("01", answer, more).history
   for _, call in ipairs {
      { rules, "score", "01", "02" },
      { rules, "parse_guess", "01" },
      { rules, "parse_secret", "01" },
      { rules, "parse_answer", "1 0", { notation = "found" } },
      { rules, "parse_history", "01 1 0", { notation = "found" } },
      { rules, "format_history", history },
      { rules, "diagnose", history },
      { rules, "candidates", { history = history, memory_mb = 1 } },
      { rules, "solve", budgeted { minimize = "average", max_guesses = 3, first_guess = "01", consistent = true } },
      { set, "codes" },
      { set, "contains", "01" },
      { set, "filter", "01", answer, more or false },
      { set, "partition", "01" },
      { set, "best_guess", budgeted { heuristic = "knuth", consistent = false } },
      { set, "rank", budgeted { heuristic = "entropy", limit = 2 } },
      { set, "solve", budgeted { heuristic = "first" } },
      { set, "review", "01", budgeted { consistent = false } },
      { strategy, "next", answer, more or false },
      { strategy, "verify" },
      { strategy, "save", kind .. ".json", { note = "a note" } },
      { strategy, "export", "dot", { unit = false, depth = 2 } },
   } do
      add_method(("%s (%s)"):format(getmetatable(call[1]).__name, kind), table.unpack(call))
   end
   for name, arguments in pairs {
      fixed = { "01" },
      random = { { seed = 1 } },
      greedy = {},
      perfect = { budgeted {} },
      liar = { { secret = "01", lies = 1, seed = 1 } },
      replay = { history },
      human = {
         function()
            return answer, more
         end,
         { notation = "bulls" },
      },
   } do
      local label = ("oracles.%s (%s)"):format(name, kind)
      add(label, oracles[name], rules, table.unpack(arguments))
      add_method(label, oracles[name](rules, table.unpack(arguments)), "ask", "01")
   end
   add(("load (%s)"):format(kind), zaidimas.load, kind .. ".json", { rules = rules })
   add(("play (%s)"):format(kind), zaidimas.play, strategy, oracles.fixed(rules, "12"), { max_guesses = 9 })
   add(("evaluate (%s)"):format(kind), zaidimas.evaluate, strategy, rules, { max_guesses = 9 })
   add(("sceptic (%s)"):format(kind), zaidimas.sceptic, rules, { lies = 1 })
end

local wordle = zaidimas.rules("wordle", { secrets = { "ab", "ba" }, guesses = { "aa" } })
add(
   "rules (wordle)",
   zaidimas.rules,
   "wordle",
   { secrets = { "ab" }, guesses = { "ba" }, length = 2, scoring = "wordle" }
)
add_method("rules (wordle)", wordle, "score", "ab", "aa")
add_method("rules (wordle)", wordle, "solve", budgeted { hard = true, first_guess = "aa" })
add_method("set (wordle)", wordle:candidates(), "filter", "aa", "GB")
add_method("set (wordle)", wordle:candidates(), "review", "aa", budgeted { hard = true, known = wordle:solve() })

add_method("rules, with a checkpoint", pattern, "solve", { checkpoint = "checkpoint", pieces = 2 })
add("judge", zaidimas.judge, { "true" }, {
   rules = pattern,
   oracle = "random",
   games = 1,
   seed = 1,
   max_guesses = 9,
   seconds = 9,
   memory_mb = 256,
   output_mb = 1,
   threads = 1,
   progress = go_on,
})

add("judge, with a secret", zaidimas.judge, { "true" }, { rules = pattern, secret = "01" })

local countdown = {
   moves = function(state)
      return math.type(state) == "integer" and state > 0 and state < 9 and { 1 } or {}
   end,
   after = function(state)
      return state - 1
   end,
   winner = go_on,
   key = tostring,
   show = tostring,
}
add("games.define", games.define, countdown)
add("a defined game", games.define(countdown), 3, { first = "black", moves = { 1 } })

local starts = { defined = games.define(countdown)(3) }
for name, options in pairs {
   mnk = { rows = 2, columns = 2, k = 2 },
   subtraction = { coins = 5, max_take = 2, misere = false },
   ["subtraction (takes)"] = { coins = 5, takes = { 1, 3 } },
   nim = { heaps = { 1, 2 }, misere = false },
   tree_nim = { parents = { 1, 1, 2 } },
   chomp = { rows = 2, columns = 2 },
   bridgit = { size = 2 },
   hex = { size = 2 },
   ["hex (oblong)"] = { rows = 2, columns = 3 },
} do
   local new = games[name:match "%S+"]
   starts[name] = new(options)
   options.first, options.moves = "black", { starts[name]:moves()[1] }
   add("games." .. name, new, options)
end

for name, start in pairs(starts) do
   local move = start:moves()[1]
   add_method(name, start, "after", move)
   add_method(name, start, "parse_move", tostring(move))
   add_method(name, start, "show", { marks = { move } })
   add_method(name, start, "best_move", { level = 1, seed = 1, seconds = 0.02 })
end
for _, name in ipairs { "moves", "history", "turn", "winner" } do
   add_method("hex", starts.hex, name)
end
for _, name in ipairs { "solve", "analyse", "winning_moves", "grundy" } do
   add_method("chomp", starts.chomp, name, budgeted { plain = false, without = {} })
end
add_method("hex", starts.hex, "solve", budgeted { quickest = true })
add_method("defined", starts.defined, "solve", budgeted {})
add_method("mnk", starts.mnk, "best_move", budgeted {})
add_method("hex", starts.hex, "cell", 1, 2)
add_method("hex", starts.hex, "coordinates", "b1")
add_method("hex", starts.hex, "at", 1, 1)
add_method("hex, by name", starts.hex, "at", "a1")
add_method("tree_nim", starts.tree_nim, "at", 2)

local goal = budgeted { side = "white", goal = "win", memoryless = true }
add("games.check", games.check, starts.nim, games.players.nim_sum, goal)
add("games.steal", games.steal, starts.hex, games.players.perfect)
for name, player in pairs(games.players) do
   local game = name:match "^tree_nim" or name:match "^bridgit" or (name:find "^c" and "chomp")
   add("games.players." .. name, player, starts[game or name == "multiples" and "subtraction" or "nim"])
end

local increaser, threes = zaidimas.executors.increaser, zaidimas.executors.define { "+3", "*2" }
add("executors.define", zaidimas.executors.define, { "+3", "//2", "*2+1", half = math.abs }, { least = 0, most = 99 })
add_method("increaser", increaser, "run", 1, { "+1", "*2" })
add_method("increaser", increaser, "reverse", { "+1" })
add_method("increaser", increaser, "shortest", 1, 9, budgeted {})
add_method("executor", threes, "shortest", 1, 8, budgeted {})
add_method("executor", threes, "count", 1, 8, budgeted { through = { 4 }, avoid = { 5 }, length = 3 })

table.sort(calls, function(a, b)
   return a.name < b.name
end)
return calls
