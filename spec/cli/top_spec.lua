-- zaidimas solve GAME --top N
local json = require "dkjson"
local shell = require "spec.support.shell"

describe("solve --top", function()
   it("lists the best openings in order, each proved", function()
      local result = shell.run "zaidimas solve mastermind --top 2"
      assert.equal(0, result.status)
      assert.matches("\n1  1123 +5625 +4.3403  proved\n2  1234 +5673 ", result.out)
   end)

   it("gives them as JSON, with the limit that Wordle has", function()
      local folder <close> = shell.folder()
      local list = shell.write(folder / "words.txt", "planet\nplates\nplanes\nplaner\n")
      local data = json.decode(shell.run(("zaidimas solve wordle --secrets %s --top 1 --hard --json"):format(list)).out)
      assert.same({ 6, true, 4 }, { data.max_guesses, data.hard, data.rules.secret_count })
      assert.same({ { guess = "plates", total = 7, average = 1.75, lower_bound = 7, proved = true } }, data.openings)
   end)

   it("says when no opening fits, and refuses the flags of a single strategy", function()
      local result = shell.run "zaidimas solve mastermind --top 2 --max-guesses 4"
      assert.same({ 1, "impossible: no strategy finds every secret within 4 guesses\n" }, { result.status, result.out })
      for _, flag in ipairs { "--first-guess 1123", "--save best.json", "--minimize worst" } do
         result = shell.run("zaidimas solve mastermind --top 2 " .. flag)
         assert.equal(2, result.status)
         assert.matches(flag:match "%S+", result.err, 1, true)
      end
   end)
end)
