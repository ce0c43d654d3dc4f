local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local function range(count)
   local numbers = {}
   for i = 1, count do
      numbers[i] = i
   end
   return numbers
end

local function compare(secret, guess)
   return secret > guess and "higher" or secret < guess and "lower" or "right"
end

describe("rules with a score function", function()
   local numbers = zaidimas.rules { secrets = range(100), score = compare }

   it("are solved by the same searches", function()
      local strategy = numbers:solve()
      assert.same({ 7, true, true }, { strategy.worst, strategy.proved, strategy:verify() })
      assert.equal(580, numbers:solve({ minimize = "average" }).total)
      assert.equal(strategy.total, zaidimas.evaluate(strategy, numbers).total)
   end)

   it("give codes and answers back as they went in", function()
      local left = numbers:candidates():filter(90, "higher")
      assert.same({ 10, 91, "lower" }, { #left, left[1], numbers:score(3, 4) })
      assert.same({ 42, "higher" }, { numbers:parse_guess " 42\r", numbers:parse_answer "Higher " })
      assert.same({ nil, '"101" is not one of the guesses', "invalid" }, { numbers:parse_guess "101" })
      assert.is_true(left:solve({ first_guess = 95 }):next("right").won)
   end)

   it("tell a win from a miss that has the same answer", function()
      local at_most = zaidimas.rules {
         secrets = range(10),
         score = function(secret, guess)
            return secret <= guess
         end,
      }
      local all = at_most:candidates()
      assert.same(
         { 4, 3, 1, 6 },
         { #all:filter(4, true), #all:filter(4, true, false), #all:filter(4, true, true), #all:filter(4, false) }
      )
      local strategy = at_most:solve()
      assert.same({ false, true }, { strategy:next(true).won, strategy:next(true, true).won })
      assert.equal(4, zaidimas.evaluate(strategy, at_most).worst)
   end)

   it("open their saved strategies only when they are given", function()
      local folder <close> = shell.folder()
      local saved = numbers:candidates():filter(30, "lower"):solve()
      assert(saved:save(folder / "s.json"))
      local loaded = zaidimas.load(folder / "s.json", { rules = numbers })
      assert.same({ saved.guess, saved.total, true }, { loaded.guess, loaded.total, loaded:verify() })
      assert.matches("rules = rules", select(2, zaidimas.load(folder / "s.json")))
      local others = zaidimas.rules { secrets = range(99), score = compare }
      assert.matches(
         "other rules.*the secrets are others",
         select(2, zaidimas.load(folder / "s.json", { rules = others }))
      )
      others = zaidimas.rules { secrets = range(100), score = rawequal }
      assert.matches("gives other answers", select(2, zaidimas.load(folder / "s.json", { rules = others })))
   end)

   it("are saved and resumed whole, though codes and answers are not UTF-8", function()
      local folder <close> = shell.folder()
      local latin1 = zaidimas.rules {
         secrets = { "\xE9t\xE9", "\xE8t\xE8", "eta" },
         score = function(secret, guess)
            return secret < guess and "\xAB" or "\xBB"
         end,
      }
      local options = { first_guess = "\xE8t\xE8", checkpoint = folder / "checkpoint" }
      assert(latin1:solve(options))
      local saved = assert(latin1:solve(options))
      assert(saved:save(folder / "s.json"))
      assert.is_truthy(utf8.len(shell.read(folder / "s.json")))
      assert.equal(saved, zaidimas.load(folder / "s.json", { rules = latin1 }))
   end)

   it("refuse an answer that no secret ever gives", function()
      assert.error_matches(function()
         numbers:candidates():filter(50, "Higher")
      end, '"Higher" is not an answer in this game')
   end)

   it("name what is wrong with a definition", function()
      local function raising(secret)
         return secret < 3 or error "no answer here"
      end
      for definition, why in pairs {
         [{ secrets = range(3), score = raising }] = "score%(3, 1%) raised: .*no answer here",
         [{ secrets = range(3), score = function() end }] = "score%(1, 1%) returned nil, not a string",
         [{ secrets = range(3), score = math.modf }] = "returned two values",
         [{
            secrets = range(300),
            score = function(secret, guess)
               return secret << 9 | guess
            end,
         }] = "too many: the limit is 65000 distinct answers",
         [{ secrets = { 1, 5 }, guesses = range(4), score = compare }] = "the secret 5 is not among the guesses",
         [{ secrets = { "a", "b", "a" }, score = compare }] = 'secrets has "a" twice, at 1 and 3',
         [{ secrets = { 1.5 }, score = compare }] = "secrets%[1%] must be a string or an integer, not 1.5",
         [{ secrets = {}, score = compare }] = "secrets%[1%] must be a string or an integer, not nil",
         [{ secrets = range(3) }] = "score must be a function, not nil",
         [{ secrets = range(2000), score = compare, memory_mb = 1 }] = "need 4 MB, but memory_mb is 1",
      } do
         assert.error_matches(function()
            zaidimas.rules(definition)
         end, why)
      end
   end)
end)
