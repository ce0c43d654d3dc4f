-- A game made so that the best of many openings looks like all the others, and costs exactly its floor. A score that
-- a batch puts too low then loses it.
local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local QUARTERS, CUTS = 4, 6

-- The answers of the one guess that tells apart a half of a quarter, but for some pairs; and that half's least total.
local function probe_of(members, own, pairs_left)
   local answers, others = {}, 0
   for _, secret in ipairs(members) do
      if secret ~= own then
         answers[secret] = others < 2 * pairs_left and 1 + others // 2 or 1 + others
         others = others + 1
      end
   end
   return answers, 2 * #members - 1 + pairs_left
end

-- Adds the probes of both halves of a quarter, as one bit of a secret's number cuts it. Returns their totals' sum.
local function add_probes(probes, quarter, bit, draw)
   local sum = 0
   for _, own in ipairs { bit, 63 ~ bit } do
      local members = {}
      for place = 0, 63 do
         members[#members + 1] = place & bit == own & bit and tostring(64 * quarter + place) or nil
      end
      local name = tostring(64 * quarter + own)
      local answers, total = probe_of(members, name, draw(4))
      probes[name], sum = answers, sum + total
   end
   return sum
end

-- Returns the rules and their least total. An opening is named by the cut that it makes in each quarter.
local function halving_game(seed)
   local draw, secrets, guesses, probes, least = random.new(seed), {}, {}, {}, 64 * QUARTERS
   for quarter = 0, QUARTERS - 1 do
      local best = math.huge
      for cut = 0, CUTS - 1 do
         best = math.min(best, add_probes(probes, quarter, 1 << cut, draw))
      end
      least = least + best
   end
   for number = 0, 64 * QUARTERS - 1 do
      secrets[number + 1], guesses[number + 1] = tostring(number), tostring(number)
   end
   for i = 0, CUTS ^ QUARTERS - 1 do
      guesses[#guesses + 1] = ("cut%d%d%d%d"):format(i % 6, i // 6 % 6, i // 36 % 6, i // 216)
   end
   local function score(secret, guess)
      if #guess < 4 then
         return probes[guess] and probes[guess][secret] or 0
      end
      local number = tonumber(secret)
      local quarter = number // 64
      return 2 * quarter + (number >> tonumber(guess:sub(4 + quarter, 4 + quarter)) & 1)
   end
   return zaidimas.rules { secrets = secrets, guesses = guesses, score = score }, least
end

describe("openings that are refuted in batches #kernels #threads", function()
   it("leave the best one standing", function()
      for seed = 1, cases.count(4) do
         local rules, least = halving_game(seed)
         local best = rules:solve { minimize = "average", threads = 1 + seed % 2 }
         assert.same({ least, true, true }, { best.total, best.proved, best:verify() }, seed)
      end
   end)
end)
