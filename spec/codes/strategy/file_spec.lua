local head = require "zaidimas.codes.strategy.head"
local json = require "dkjson"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local strategies = require "zaidimas.codes.strategy"
local zaidimas = require "zaidimas"

local FIXTURE = "spec/fixtures/strategy-v1.json"

local function load_text(contents)
   local folder <close> = shell.folder()
   return zaidimas.load(shell.write(folder / "strategy.json", contents))
end

local function load_changed(change)
   local data = json.decode(shell.read(FIXTURE))
   change(data)
   return load_text(json.encode(data))
end

describe("a strategy file", function()
   it("of version 1 opens whole", function()
      local strategy = assert(zaidimas.load(FIXTURE))
      assert.same({ 206, 4, true, "average" }, { strategy.total, strategy.worst, strategy.proved, strategy.minimized })
      assert.is_true(strategy:verify())
   end)

   it("of version 2 opens whole, with nothing else", function()
      local wordle = assert(zaidimas.load "spec/fixtures/strategy-wordle-v2.json")
      assert.same(
         { 14, true, 8, "ožė" },
         { wordle.total, wordle.hard, wordle.rules.guess_count, wordle:next("GBB").guess }
      )
      local wary = assert(zaidimas.load "spec/fixtures/strategy-lies-v2.json")
      assert.same({ 4, 1, "bulls_only", true }, { wary.worst, wary.lies, wary.rules.scoring, wary.proved })
      assert.same({ true, true }, { wordle:verify(), wary:verify() })
   end)

   it("has a head that tells which search it answers, and how well", function()
      local folder <close> = shell.folder()
      local rules = zaidimas.rules("mastermind", { length = 3, symbols = 4 })
      local function head_of(options)
         assert(rules:solve(options):save(folder / "s"))
         return assert(head.read(folder / "s"))
      end
      local old, least = assert(head.read(FIXTURE)), head_of { minimize = "average" }
      assert.same({ true, false }, { head.is_same_search(least, old), head.is_worse(least, old) })
      assert.same(strategies.head(assert(zaidimas.load(folder / "s"))), least)
      for _, other in ipairs { {}, { heuristic = "knuth" }, { minimize = "average", consistent = true } } do
         assert.is_false(head.is_same_search(head_of(other), old))
      end
      least.claims.lower_bounds.total = 200
      assert.same({ true, false }, { head.is_worse(least, old), head.is_worse(old, least) })
      old.figures.total = 207
      assert.same({ false, true }, { head.is_worse(least, old), head.is_worse(old, least) })
      assert.same({}, { head.read "spec/fixtures/checkpoint-v1", head.read(folder / "none"), nil })
   end)

   it("keeps every field, from the middle of a game too", function()
      local folder <close> = shell.folder()
      local rules = zaidimas.rules("zaidimas", { alphabet = '0"ž\\<%', length = 3 })
      local saved = rules:candidates():filter('"ž0', 0, 2):solve { max_guesses = 5, first_guess = "<<%" }
      assert(saved:save(folder / "s.json", { note = "a\nnote" }))
      local loaded = assert(zaidimas.load(folder / "s.json"))
      for field, value in pairs(saved) do
         if field ~= "nodes" and field ~= "rules" then
            assert.same(value, loaded[field], field)
         end
      end
      assert.same({ tostring(rules), "a\nnote", true }, { tostring(loaded.rules), loaded.note, loaded:verify() })
   end)

   it("may have gained a byte order mark and CRLF", function()
      assert.equal(206, load_text("\u{FEFF}" .. shell.read(FIXTURE):gsub("\n", "\r\n")).total)
   end)

   it("is refused with the reason when it is not ours", function()
      for contents, why in pairs {
         [""] = "it is not JSON",
         ["return os.exit(1)"] = "it is not JSON",
         ["[1, 2]"] = 'its "format" is not "zaidimas-strategy"',
         [("["):rep(1e6)] = "it nests too deeply",
         [shell.read(FIXTURE):sub(1, 900)] = "it is cut short or damaged",
         [shell.read(FIXTURE) .. "{}"] = "there is more after its end",
      } do
         local strategy, message, code = load_text(contents)
         assert.same({ nil, "invalid" }, { strategy, code })
         assert.matches(why, message, 1, true)
      end
      assert.same({ nil, "cannot read spec/none: No such file or directory", "file" }, { zaidimas.load "spec/none" })
      assert.same({ nil, "cannot read spec: Is a directory", "file" }, { zaidimas.load "spec" })
   end)

   it("is refused with the reason when it contradicts itself", function()
      for change, why in pairs {
         ["data.version = 4"] = "format version 4",
         ["data.rules.symbols = 9"] = "its rules make no game",
         ["data.rules.length = nil"] = '"length" must be an integer',
         ["data.figures.total = 200"] = "it gives its total as 200, but its tree has 206",
         ["data.figures.distribution[1] = 2"] = "distribution",
         ["data.claims.lower_bounds.total = 207"] = "beats its own lower bound",
         ["data.claims.lower_bounds.total = 205"] = '"proved" disagrees',
         ["data.claims.consistent = true"] = "claims to be consistent",
         ["data.tree.guess = '999'"] = "bad guess",
         ["data.tree.next[1].answer = '7A'"] = "bad answer",
         ["data.tree.next[1].answer = '3A0B'"] = "goes on after the winning answer",
         ["data.tree.next[2].answer = data.tree.next[1].answer"] = "has two branches",
         ["data.tree.next = { first = {} }"] = "a list of objects",
      } do
         assert.matches(why, select(2, load_changed(load("local data = ...;" .. change))), 1, true)
      end
   end)

   it("fails to verify when its tree misses a secret or counts one too many", function()
      local verified, secret = load_changed(function(data)
         local a, b = data.tree.next[1], data.tree.next[2]
         a.answer, b.answer = b.answer, a.answer
      end):verify()
      assert.is_nil(verified)
      assert.matches("^%d%d%d$", secret)
      local _, _, why = load_changed(function(data)
         data.history = { { guess = "111", answer = "0A0B" } }
      end):verify()
      assert.matches("no game reaches", why)
   end)

   it("never raises, however it is damaged", function()
      local folder <close> = shell.folder()
      local whole, draw = shell.read(FIXTURE), random.new(1)
      local PIECES = { "", "0", "-1", "1e99", "null", "true", '""', "[]", "{}", '"', ",", "\0" }
      for _ = 1, 300 do
         local at = draw(draw(#whole))
         local from, to = whole:find(draw(2) == 1 and "." or '[%w"]+', at)
         local damaged = whole:sub(1, (from or at) - 1) .. PIECES[draw(#PIECES)] .. whole:sub((to or at) + 1)
         local strategy, _, code = zaidimas.load(shell.write(folder / "s.json", damaged))
         assert.is_true(code == "invalid" or select("#", strategy:verify()) > 0)
      end
   end)

   it("stays whole when a save over it fails", function()
      local folder <close> = shell.folder()
      local script = ("print(require('zaidimas').rules('mastermind'):solve():save(%q))"):format(folder / "s.json")
      shell.write(folder / "s.json", "old")
      local result = shell.run(("trap '' XFSZ; ulimit -f 8; %s -"):format(shell.LUA), script)
      assert.matches("^nil\tcannot write .*: File too large\tfile\n", result.out)
      assert.same({ "old", "s.json\n" }, { shell.read(folder / "s.json"), shell.run("ls " .. folder.path).out })
   end)
end)
