local codes = require "zaidimas.codes"
local shell = require "spec.support.shell"
local solve = require "zaidimas.codes.solve"
local statement = require "zaidimas.codes.verify.statement"
local zaidimas = require "zaidimas"

describe("Wordle's six guesses", function()
   -- Each of these tells only whether it is the secret, so the last of them takes seven guesses.
   local rules = zaidimas.rules("wordle", { secrets = { "bat", "cat", "fat", "hat", "mat", "pat", "rat" } })

   it("limit the average, unless they are lifted", function()
      local _, message, code = rules:solve { minimize = "average" }
      assert.matches("within 6 guesses, all that the game has left", message)
      assert.equal("impossible", code)
      local lifted = rules:solve { minimize = "average", max_guesses = "none" }
      assert.same({ 28, 7 }, { lifted.total, rules:solve().worst, lifted.max_guesses })
   end)

   it("count the guesses so far", function()
      local left = rules:candidates():filter("bat", "BGG")
      assert.equal("impossible", select(3, left:solve { minimize = "average" }))
      assert.equal(5, rules:candidates():filter("bat", "GGG"):solve({ minimize = "average" }).max_guesses)
   end)

   it("do not hold up a checkpoint of version 2, which knew nothing of them", function()
      local folder <close> = shell.folder()
      assert(rules:solve { minimize = "average", max_guesses = "none", checkpoint = folder / "c" })
      local _, refusal = rules:solve { minimize = "average", checkpoint = folder / "c" }
      assert.matches("it has max_guesses = nil, not 6", refusal)
      shell.write(folder / "c", (shell.read(folder / "c"):gsub('"version":3', '"version":2')))
      local resumed = assert(rules:solve { minimize = "average", checkpoint = folder / "c" })
      assert.same({ 28, true }, { resumed.total, resumed.proved, resumed.max_guesses })
   end)

   it("are among the conditions by which a certificate is known for the same search", function()
      local moment = { book = codes.rulebook(rules), history = {} }
      local function certificate(options)
         local written
         local function write(contents)
            written = contents
         end
         options.certificate, options.note = { path = "unused", write = write }, "claim within 9"
         rules:solve(options)
         return written
      end
      local function is_of(contents, options)
         return statement.is_same_search(contents, moment, (solve.goal(moment, options)))
      end
      local lifted = { minimize = "average", max_guesses = "none" }
      local total, five, six = certificate(lifted), certificate { max_guesses = 5 }, certificate {}
      assert.same({ true, false }, { is_of(total, lifted), is_of(total, { minimize = "average" }) })
      assert.same({ true, false, false }, { is_of(five, {}), is_of(total, {}), is_of(six, { first_guess = "cat" }) })
      assert.same({ true, false }, { statement.is_weaker(five, six), statement.is_weaker(six, five) })
   end)
end)
