local shell = require "spec.support.shell"

-- Something that each tutorial has to compute.
local FINDINGS = {
   guess = "needs 6 guesses at most",
   backwards = "217 additions.*89 additions.*345 additions.*only 15 commands",
   strategies = "crosses is a draw.*column, it is a win.*the move 4:10.*the pairing wins",
   opponent = "a2 is taken.*The winner: black.*more than 5 guesses",
   oracle = "won.*won.*won.*lost: no secret",
   key = "1%. .*go to 2.*at most, and 2%.86 on average.*cost 10.*costs 7%.40 on average.*costs 8%.10",
   define = "loses with 2, 5, 7, 10, 12.*needs 7 guesses.*9 programs",
}

describe("the tutorials", function()
   for name in shell.run("ls lua/tutorials").out:gmatch "(%S+)%.lua" do
      it(name .. " runs straight through in a pipe" .. (name == "guess" and " #slow" or ""), function()
         local result = shell.run("zaidimas learn tour " .. name)
         assert.same({ 0, "" }, { result.status, result.err })
         assert.matches(FINDINGS[name], (result.out:gsub("%s+", " ")))
         assert.not_matches("Press Enter", result.out)
      end)
   end

   it("run under plain Lua too", function()
      assert.matches("15 commands", shell.run(shell.LUA .. " lua/tutorials/backwards.lua").out)
   end)

   it("are listed, and a misspelt name is corrected", function()
      local listing = shell.run("zaidimas learn tour").out
      for name in pairs(FINDINGS) do
         assert.matches(name .. " +%u", listing)
      end
      assert.matches('did you mean "oracle"', shell.run("zaidimas learn tour orakle").err)
   end)
end)
