local zaidimas = require "zaidimas"

local rules = zaidimas.rules "zaidimas"

describe("rules:diagnose", function()
   local function diagnose(contents)
      return rules:diagnose(assert(rules:parse_history(contents)))
   end

   it("finds nothing wrong with a true game", function()
      assert.same({ fits = true, conflict = {}, corrections = {} }, diagnose "8630 1A1B")
   end)

   it("names only the answers that conflict", function()
      assert.same({ 1, 3 }, diagnose("1234 0A0B\n5678 0A3B\n1122 1A1B").conflict)
      assert.same({ 2 }, diagnose("5678 0A1B\n1111 2A0B").conflict)
   end)

   it("takes no lone step for a history", function()
      assert.error_matches(function()
         rules:diagnose { guess = "1234", answer = "1A0B" }
      end, "history must be a list")
   end)

   it("lists exactly the single changes that fit, the smallest first", function()
      local history = assert(rules:parse_history "1234 1A0B\n5678 0A2B\n7281 3A0B\n9876 1A3B")
      local expected, listed = {}, {}
      for secret in rules:candidates():codes() do
         local wrong = {}
         for turn, step in ipairs(history) do
            local answer = ("%dA%dB"):format(rules:score(secret, step.guess))
            wrong[#wrong + 1] = answer ~= step.answer and turn .. ":" .. answer or nil
         end
         if #wrong == 1 and not wrong[1]:find "4A" then
            expected[wrong[1]] = (expected[wrong[1]] or 0) + 1
         end
      end
      for _, correction in ipairs(rules:diagnose(history).corrections) do
         listed[correction.changes[1].turn .. ":" .. correction.changes[1].answer] = #correction.set
      end
      assert.is_not_nil(next(expected))
      assert.same(expected, listed)
      assert.equal("1A3B", diagnose("7777 3A1B").corrections[1].changes[1].answer)
   end)

   it("changes two answers when one is not enough", function()
      assert.equal(2, #diagnose("1111 2A0B\n2222 2A0B").corrections[1].changes)
   end)
end)
