local json = require "zaidimas.io.json"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local FIXTURE = "spec/fixtures/strategy-known-v3.json"

local TRAITS = {
   cat = { barks = false, legs = 4, flies = false },
   dog = { barks = true, legs = 4, flies = false },
   hen = { barks = false, legs = 2, flies = false },
   owl = { barks = false, legs = 2, flies = true },
   emu = { barks = false, legs = 2, flies = false },
}

local function animals(options)
   local definition = { secrets = { "cat", "dog", "hen", "owl", "emu" }, guesses = { "barks", "legs", "flies" } }
   definition.ending = "known"
   function definition.score(animal, trait)
      return TRAITS[animal][trait]
   end
   for key, option in pairs(options or {}) do
      definition[key] = option
   end
   return zaidimas.rules(definition)
end

local PRICES = { weights = { cat = 2.5 }, costs = { flies = 3 }, labels = { cat = "pet", dog = "pet" } }

describe("rules that end on knowing", function()
   it("stop at one label, or at secrets that no test tells apart", function()
      local rules = animals(PRICES)
      local best = rules:solve { minimize = "average" }
      assert.same(
         { "legs", 15.5, 6.5, 4, { 2, 3 } },
         { best.guess, best.total, best.weight, best.worst, best.distribution }
      )
      local pets, twins = best:next(4), best:next(2):next(false)
      assert.same({ { "cat", "dog" }, "pet", true }, { pets.known, pets.label, pets.won, pets.guess })
      assert.same({ { "hen", "emu" } }, { twins.known, twins.label })
      assert.same({ "over", "impossible" }, { select(3, pets:next(true)), (select(3, best:next(true))) })
      local birds = rules:candidates():filter("legs", 2)
      assert.same({ nil, { "hen", "emu" } }, { birds.known, birds:filter("flies", false).known })
      assert.equal("over", select(3, birds:filter("flies", false):best_guess()))
   end)

   it("may need no question at all", function()
      local folder <close> = shell.folder()
      local rules = animals(PRICES)
      local best = rules:candidates({ secrets = { "dog", "CAT", "dog" } }):solve()
      assert.same({ 0, 0, true, true, "pet" }, { best.worst, best.total, best.proved, best:verify(), best.label })
      assert(best:save(folder / "s"))
      assert.equal(best, zaidimas.load(folder / "s", { rules = rules }))
   end)

   it("keep a test apart from a secret of the same name", function()
      local rules = animals { secrets = { 1, 2, 3 }, guesses = { 3, 2 }, score = math.min }
      assert.same({ 3, 1, true }, { rules:solve().guess, rules:solve().worst, rules:solve():verify() })
      assert.same({ false, 3 }, { rules:candidates():filter(3, 3).history[1].won, rules:candidates()[3] })
   end)

   it("have heuristics that weigh what a test tells against its cost", function()
      for _, heuristic in ipairs { "knuth", "expected_size", "entropy", "most_parts", "first" } do
         assert.is_true(animals(PRICES):solve({ heuristic = heuristic }):verify())
      end
      local function best(options)
         return animals(options):candidates():best_guess { heuristic = "entropy" }
      end
      assert.same({ "legs", "barks" }, { best {}, best { costs = { legs = 2 } } })
      assert.equal("flies", best { labels = { cat = 1, dog = 1, hen = 1, emu = 1 } })
      assert.equal("barks", best { weights = { dog = 6, hen = 4, cat = 2, owl = 0, emu = 0 } })
   end)

   it("are refused by what cannot honour them", function()
      local weighed = zaidimas.rules("bulls", { length = 2, weights = { ["01"] = 2 } })
      for fault, attempt in pairs {
         ["labels need ending"] = { zaidimas.rules, "bulls", { labels = { ["0123"] = "a" } } },
         ['bad key in weights: "elk" is not one of the secrets'] = { animals, { weights = { elk = 1 } } },
         ['bad key in costs: "cat" is not one of the guesses'] = { animals, { costs = { cat = 1 } } },
         ["twice, in different spellings"] = { animals, { weights = { cat = 1, CAT = 2 } } },
         ['weights["cat"] must be a number from 0'] = { animals, { weights = { cat = 0 / 0 } } },
         ['costs["legs"] must be a number above 0'] = { animals, { costs = { legs = 0 } } },
         ["weights are all 0"] = { animals, { secrets = { "cat" }, weights = { cat = 0 } } },
         ["these rules ask tests"] = { weighed.solve, animals(), { consistent = true } },
         ["lies knows no weights"] = { weighed.solve, weighed, { lies = 1 } },
      } do
         assert.matches(fault, select(2, pcall(table.unpack(attempt))), 1, true)
      end
   end)
end)

describe("weights and costs", function()
   it("stay exact as decimals and in the billions", function()
      local rules = animals { weights = { cat = 0.0031, dog = 8000000001 }, costs = { legs = 0.5 } }
      assert.same({ 0.0001, 0.1, false }, { rules.weight_unit, rules.cost_unit, rules.is_rounded })
      assert.same({ cat = 0.0031, dog = 8000000001 }, rules.weights)
      assert.equal(8000000008.00775, rules:solve({ minimize = "average" }).total)
   end)

   it("are rounded to a stated unit where a total could overflow, but never to nothing", function()
      local rules = animals { weights = { cat = 1e30, dog = 3e29, hen = 1e-30 }, costs = { legs = 1 / 3 } }
      assert.same({ true, 1e-7, rules.weight_unit }, { rules.is_rounded, rules.cost_unit, rules.weights.hen })
      local best = rules:solve { minimize = "average" }
      assert.is_true(best.proved and math.abs(best.average - (10 * 4 / 3 + 3) / 13) < 1e-5)
   end)

   it("of 1 make the same rules as none", function()
      assert.equal(zaidimas.rules "bulls", zaidimas.rules("bulls", { weights = { ["0123"] = 1 }, costs = {} }))
      assert.not_equal(zaidimas.rules "bulls", zaidimas.rules("bulls", { ending = "known" }))
   end)
end)

describe("a set of listed secrets", function()
   it("has no symmetry of the whole, and its strategy stays about just those", function()
      local folder <close> = shell.folder()
      local rules = zaidimas.rules "mastermind"
      local some = rules:candidates { secrets = { "6554", 6555, "5654", "4456", "6654" } }
      local best = some:solve { minimize = "average" }
      assert.same({ 9, 5, true }, { best.total, best.secrets, best:verify() })
      assert(best:save(folder / "s"))
      assert.is_true(zaidimas.load(folder / "s"):verify())
      assert.not_equal(rules:candidates(), some)
      assert(some:solve { checkpoint = folder / "c" })
      assert.equal("invalid", select(3, rules:solve { checkpoint = folder / "c" }))
   end)
end)

describe("a strategy file of version 3", function()
   local function load_changed(change)
      local folder <close> = shell.folder()
      local data = json.decode(shell.read(FIXTURE))
      change(data.tree, data)
      shell.write(folder / "s", json.encode(data))
      return zaidimas.load(folder / "s", { rules = animals(PRICES) })
   end

   it("opens whole, even without its score function", function()
      local loaded = assert(zaidimas.load(FIXTURE, { rules = animals(PRICES) }))
      assert.same({ 15.5, true, true }, { loaded.total, loaded.proved, loaded:verify() })
      local bare = assert(zaidimas.load(FIXTURE, { only_to_export = true }))
      assert.same({ 15.5, "pet", PRICES.costs }, { bare.total, bare:next(4).label, bare.rules.costs })
      assert.matches("the weights are others", select(2, zaidimas.load(FIXTURE, { rules = animals() })))
   end)

   it("does not verify with a false leaf", function()
      local swapped = assert(load_changed(function(root)
         local birds = root.next[2].next
         birds[1].known, birds[2].known = birds[2].known, birds[1].known
      end))
      assert.matches("where its game does not end", select(3, swapped:verify()))
      local hasty = assert(load_changed(function(root, data)
         root.next[2] = { answer = 2, known = { "hen", "owl", "emu" } }
         data.figures = { worst = 1, total = 65, distribution = { 5 } }
         data.claims.lower_bounds = { worst = 1, total = 65 }
      end))
      assert.matches('"flies" can still tell its secrets apart', select(3, hasty:verify()))
   end)
end)
