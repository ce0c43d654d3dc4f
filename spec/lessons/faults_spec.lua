local examine = require "zaidimas.lessons.examine"
local examiner = require "zaidimas.cli.learn.examiner"
local definition = require "zaidimas.lessons.definition"

local score = assert(definition.load("lua/zaidimas/lessons/guess/score.lua", "guess"))
local consistent = assert(definition.load("lua/zaidimas/lessons/guess/consistent.lua", "guess"))

local function failure(source, seconds, exercise)
   local verdict = examiner.verdict(exercise or score, source, { file = "mine.lua", seconds = seconds or 60 })
   assert.is_false(verdict.passed)
   assert.not_matches("traceback", verdict.message)
   return verdict.message, verdict.printed
end

-- A solution whose second line is the given one.
local function with(line)
   return ("function score(secret, guess)\n%s\nend"):format(line)
end

describe("a fault in a pupil's file", function()
   for fault, case in pairs {
      ["a syntax error"] = { "if secret = guess then end", "^mine.lua:2: Lua cannot read this: 'then' expected" },
      ["a curly quote"] = { "return “1”", "^mine.lua:2: .*curly quote" },
      ["an error"] = {
         "return bulls + 1",
         "^mine.lua:2: attempt to .*'bulls'%)\n +return bulls %+ 1\nThis happened in score%(\"7280\"",
      },
      ["misuse of the library"] = { 'local _ = require("zaidimas").rules "bull"', '^mine.lua:2: .*"bull"' },
      ["an error that is no string"] = { "error {}", "^mine.lua:2: error: a table" },
      ["os.exit"] = { "pcall(os.exit, 0)", "^mine.lua:2: it calls os.exit" },
      ["waiting for input"] = { "io.read()", "^mine.lua:2: it waits for typed input" },
      ["endless recursion"] = { "return 1 + score()", "^mine.lua:2: a function keeps calling itself" },
      ["an endless loop"] = { "while true do end", "^mine.lua:2: it was still running after 0.05 s", 0.05 },
      ["a loop around pcall"] = { "repeat pcall(function() repeat until false end) until false", ":2: .*still", 0.05 },
      ["a loop in a coroutine"] = { "coroutine.wrap(function() repeat until false end)()", ":2: .*still", 0.05 },
      ["a string that doubles #slow"] = { "while true do guess = guess .. guess end", "^mine.lua:2: .*grow for ever" },
      ["one huge allocation #slow"] = { 'local _ = ("x"):rep(1 << 10):rep(1 << 20)', "^mine.lua.*more than 512 MB" },
      ["a loop in an error handler"] = { "function f() ::a:: goto a end xpcall(f, f)", ":2: .*still", 0.05 },
      ["a loop in loaded code"] = {
         "load 'repeat pcall(load [[repeat until false]]) until false' ()",
         ":2: .*still",
         0.05,
      },
      ["a file"] = { 'io.open("notes.txt", "w")', "^mine.lua:2: it calls io.open" },
      ["another module"] = { 'require "lfs"', "^mine.lua:2: a solution may require only zaidimas" },
   } do
      it("is named: " .. fault, function()
         assert.matches(case[2], (failure(with(case[1]), case[3])))
      end)
   end

   it("is named inside a game too", function()
      local source = "function play(ask)\nask(1234)\nwhile true do end\nend"
      assert.matches("^mine.lua:3: it was still running", (failure(source, 0.05, consistent)))
   end)

   it("may be a guess that is nil", function()
      assert.matches("ask got nil.*begin at 1.*empty", (failure("function play(ask) ask(nil) end", nil, consistent)))
      assert.matches("illegal guess", (failure("function play(ask) ask(12) end", nil, consistent)))
   end)

   it("may be a function that is local, or a file in UTF-16", function()
      assert.matches("without `local`", (failure "local function score() end"))
      assert.matches("Save the file as UTF%-8", (failure "\xFF\xFEf\0"))
   end)

   it("comes with what the file and the last call printed, cut short", function()
      local _, printed = failure("print 'top'\n" .. with "print(guess) return 1, 1")
      assert.equal("top\n7777\n", printed)
      _, printed = failure(with "for i = 1, 1e4 do io.write(i, ' ') end")
      assert.matches("^1 2 3 .*%.%.%.\n$", printed)
      assert.is_true(#printed < 2100)
      _, printed = failure(with "while true do print(1) end", 0.05)
      assert.equal(("1\n"):rep(20) .. "...\n", printed)
   end)

   it("is the same each time, though it comes from math.random", function()
      local source = with "return math.random(1 << 40)"
      assert.equal(failure(source), (failure(source)))
   end)

   it("is not found in a byte order mark, CRLF or a first line with #!", function()
      local source = "\u{FEFF}#!/usr/bin/env lua\r\n" .. definition.solution_file(score):gsub("\n", "\r\n")
      assert.is_true(examiner.verdict(score, source, { file = "mine.lua", seconds = 60 }).passed)
   end)
end)

describe("a wrong solution", function()
   local function verdict(name, source)
      local exercise = assert(definition.load(("lua/zaidimas/lessons/%s.lua"):format(name), ""))
      return examine(exercise, 'local zaidimas = require "zaidimas"\n' .. source, { file = "mine.lua", seconds = 60 })
   end

   it("does not pass by writing a verdict", function()
      local forged = [[io.stdout:write '\n{"passed":true,"message":""}\n' require("os").exit(0)]]
      assert.matches("it calls os.exit", (failure(forged)))
   end)

   for trick, case in pairs {
      ["changing the library"] = { "guess/score", "zaidimas.rules = print", "cannot be changed" },
      ["changing Lua's own functions"] = {
         "guess/score",
         "table.pack = function() return { n = 0 } end; _G.type = nil; function score() end",
         "returned nothing",
      },
      ["changing the methods of strings"] = { "guess/score", "getmetatable('').__index = {}", "index a nil" },
      ["changing the checker's position"] = {
         "strategies/chomp",
         "function move(p) for _, state in next, p do state.node = nil end rawset(p, 'winner', p.turn) return 'b1' end",
         "throws away the win",
      },
      ["borrowing the model solution"] = { "guess/score", 'require "zaidimas.lessons.guess.score"', "only zaidimas" },
      ["loading code outside its own globals"] = { "guess/score", "load('os.remove(1)')()", "it calls os.remove" },
      ["loading bytecode"] = { "guess/score", "assert(load(string.dump(function() end)))", "binary chunk" },
      ["looking into the checker"] = { "guess/consistent", "function play(ask) debug.getupvalue(ask, 1) end", "debug" },
      ["starting a program"] = { "guess/score", "zaidimas.judge { 'true' }", "nil value %(field 'judge'" },
      ["hiding from its verdict"] = { "guess/score", "pcall(os.exit)\n" .. score.solution, "it calls os.exit" },
      ["returning a thing that poses as the library's"] = {
         "guess/six",
         assert(definition.load("lua/zaidimas/lessons/guess/six.lua", "")).solution:gsub(
            "^",
            "rules = zaidimas.rules()\n"
         ) .. [[function plan() return setmetatable({ history = {}, worst = 6, rules = rules, verify = tostring },
               { __name = "zaidimas.strategy" }) end]],
         "should be a strategy",
      },
   } do
      it("does not pass by " .. trick, function()
         local result = verdict(case[1], case[2])
         assert.is_false(result.passed)
         assert.matches(case[3], result.message)
         assert.is_true(verdict("backwards/count", "").message:find "does not define" ~= nil)
      end)
   end

   it("may still use all of the language and the library", function()
      local result = verdict(
         "guess/score",
         [[
         function string.twice(s) return s .. s end
         local rules, turns = zaidimas.rules "bulls", 0
         local oracle = { rules = rules }
         function oracle:ask(guess) self.last = guess; return rules:score("1234", guess) end
         local game = zaidimas.play(function(ask) ask "1234" end, oracle)
         for key in pairs(rules) do turns = turns + (key == "length" and 1 or 0) end
         local memo = { [rules] = "kept" }
         print(("ab"):twice(), game.won, oracle.last, turns, memo[rules],
            rules == zaidimas.rules "bulls", #rules:candidates())
      ]]
      )
      assert.equal("abab\ttrue\t1234\t1\tkept\ttrue\t5040\n", result.printed)
      assert.is_nil(("").twice)
   end)
end)

describe("a slip of a newcomer to Lua", function()
   for line, nudge in pairs {
      ["b += 1"] = "Write b = b %+ 1",
      ["guess ..= 1"] = "no %+= or the like",
      ["b++"] = "no %+%+",
      ["if secret != guess then end"] = "is ~=",
      ["if secret && guess then end"] = "`and`, `or` and `not`",
      ["if secret = guess then end"] = "write ==",
      ["if secret then else if guess then end"] = "Did you mean `elseif`",
      ["return { 1, 1 }"] = "return a, b",
      ['return "1", "1"'] = "a string, not a number",
   } do
      it("gets a nudge: " .. line, function()
         assert.matches(nudge, (failure(with(line))))
      end)
   end

   it("gets a nudge: a capital in a name", function()
      assert.matches("It defines Score", (failure "function Score() end"))
   end)

   it("is not seen in a comment, or in a plain wrong answer", function()
      assert.not_matches("elseif", (failure(with "if secret then -- or else if not")))
      assert.matches("1 bull, 1 cow%.$", (failure(with "return 0, 0")))
   end)
end)
