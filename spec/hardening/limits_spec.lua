-- The refusals of docs/limits.md, each in a process with little memory and little time.
local shell = require "spec.support.shell"

-- A sanitizer reserves terabytes of address space.
local CONFINED = (os.getenv "LD_PRELOAD" and "" or "ulimit -v 500000; ") .. "timeout 120 " .. shell.LUA .. " - "

local PRELUDE = [[
   local zaidimas = require "zaidimas"
   local games, executors, rules = zaidimas.games, zaidimas.executors, zaidimas.rules "bulls"
   local function list(count, item)
      local items = {}
      for i = 1, count do items[i] = item or i end
      return items
   end
   local function file(contents)
      local out <close> = io.open(arg[1], "wb")
      return out:write(contents) and arg[1]
   end
   local function chain(depth)
      local head = io.open("spec/fixtures/strategy-v1.json"):read("a"):match '^.*"tree": {"guess":"%w+",'
      local link = '"wins":true,"next":[{"answer":"0A0B",' .. head:match '"tree": {(.*)'
      return head .. link:rep(depth - 1) .. '"wins":true' .. ("}]"):rep(depth - 1) .. "}}"
   end
   local function judge(script, options)
      options.rules, options.games, options.seconds = rules, 1, options.seconds or 60
      return zaidimas.judge({ "sh", "-c", script }, options).verdict
   end
   local function refuse(words, attempt)
      local _, first, second = pcall(attempt)
      local said = tostring(first or second)
      print(said:find(words, 1, true) and "refused" or words .. " is not in: " .. said)
   end
]]

-- stylua: ignore
local REFUSALS = {
   { "length must be an integer from 1 to 10", [[zaidimas.rules { length = 11 }]] },
   { "symbols must be an integer from 1 to 36", [[zaidimas.rules { symbols = 37 }]] },
   { "the limit is 100000000", [[zaidimas.rules({ length = 10, symbols = 36 }):solve()]] },
   { "but memory_mb is 100", [[zaidimas.rules({ length = 5, symbols = 36 }):candidates { memory_mb = 100 }]] },
   { "need 1526 MB, but memory_mb is 1024", [[zaidimas.rules { secrets = list(40000), score = error }]] },
   {
 "the limit is 65000 distinct answers",
 [[zaidimas.rules { secrets = list(256), score = function(a, b) return a << 9 | b end }]] },
   { "limit", [[zaidimas.rules({ secrets = list(255), score = rawequal }):solve().stopped]] },
   { "limit", [[zaidimas.rules("mastermind", { length = 8, symbols = 4 }):solve({ consistent = true }).stopped]] },
   { "threads must be an integer from 1 to 256", [[rules:solve { threads = 257 }]] },
   { "pieces must be an integer from 1 to 100000", [[rules:solve { pieces = 100001 }]] },
   { "it is larger than 256 MB", [[zaidimas.load "/dev/zero"]] },
   { "it nests too deeply", [[zaidimas.load(file(("["):rep(1000000)))]] },
   { "more than 10000 guesses deep", [[zaidimas.load(file(chain(10001)))]] },
   { "it is larger than 1 MB", [[rules:parse_history(("\n"):rep(1048577))]] },
   { "a history has at most 1000 guesses", [[rules:parse_history(("1234 0 0\n"):rep(1001))]] },
   { "has at most 1000 bytes", [[rules:parse_history(("#"):rep(1001))]] },
   { "is not an answer", [[rules:parse_answer("1" .. (" "):rep(79) .. "1")]] },
   { "games must be an integer from 1 to 1000000", [[zaidimas.judge("a.c", { games = 1000001 })]] },
   { "a command as a list of words", [[zaidimas.judge(list(10001, "true"))]] },
   { "guess_limit", [[judge("yes 9876", { oracle = "greedy" })]] },
   { "output_limit", [[judge("yes >&2", {})]] },
   { "time_limit", [[judge("exec sleep 60", { seconds = 0.05 })]] },
   { "memory_limit", [[judge("tail /dev/zero", {})]] },
   { "size must be an integer from 1 to 26", [[games.hex { size = 27 }]] },
   { "size must be an integer from 1 to 13", [[games.bridgit { size = 14 }]] },
   { "a list of 1 to 10000 items", [[games.nim { heaps = list(10001) }]] },
   { "a list of 1 to 255 items", [[games.subtraction { takes = list(256) }]] },
   { "each an integer from 1 to 100000", [[games.subtraction { takes = { 100001 } }]] },
   { "a list of 0 to 99999 items", [[games.tree_nim { parents = list(100000) }]] },
   { "more than 1000000 moves", [[games.nim({ heaps = { 1000001 } }):moves()]] },
   { "a list of 0 to 60 items", [[executors.increaser:count(1, 99, { through = list(61) })]] },
   { "1000000", [[executors.increaser:shortest(1 << 40, (1 << 41) - 1)]] },
   { "does not fit in a 64-bit integer", [[executors.define({ "+1", "+2" }):count(0, 200)]] },
}

describe("a limit", function()
   local function run(program)
      local folder <close> = shell.folder()
      return shell.run(CONFINED .. folder / "file", PRELUDE .. program)
   end

   it("is refused in so many words, within little memory", function()
      local lines = {}
      for i, refusal in ipairs(REFUSALS) do
         lines[i] = ("refuse(%q, function() return %s end) collectgarbage()"):format(table.unpack(refusal))
      end
      assert.same({ status = 0, out = ("refused\n"):rep(#lines), err = "" }, run(table.concat(lines, "\n")))
   end)

   it("of a game's length is refused too #slow", function()
      local result = run [[
         local one = { 1 }
         local endless = games.define { moves = function() return one end, after = function(n) return n + 1 end }
         refuse("more than four million moves", function() return endless(0):solve() end)]]
      assert.same({ status = 0, out = "refused\n", err = "" }, result)
   end)

   it("of the system, below memory_mb, still leaves a strategy", function()
      local result = run [[
         local mastermind = zaidimas.rules "mastermind"
         print(mastermind:solve({ memory_mb = 1e6 }).proved, mastermind:solve({ threads = 256 }):verify())]]
      assert.same({ status = 0, out = "true\ttrue\n", err = "" }, result)
   end)

   it("admits a history of just that length", function()
      local rules = require("zaidimas").rules "bulls"
      assert.equal(1000, #rules:parse_history(("1234 0 0\n"):rep(1000)))
   end)
end)
