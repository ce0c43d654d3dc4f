-- Every search stops or refuses within its budget. What it takes is counted, never timed.
local json = require "dkjson"
local large_searches = require "spec.hardening.large_searches"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"

-- Enough to set a search up or to wind it down, and far too little to list or walk anything of these sizes.
local FEW_INSTRUCTIONS, FEW_MB = 200000, 8

-- A review that is stopped still compares the trees that it has found, which takes one walk over each.
local LAST_WALKS = { review = 5 * 100 * 8 ^ 5 }

-- A sanitizer keeps freed memory, and shadows the rest.
local CAN_WEIGH = not os.getenv "LD_PRELOAD"

local function measure(name, budget, reports, count)
   local command = ("%s spec/hardening/measure.lua %s '%s' %d %s"):format(
      shell.LUA,
      shell.quote(name),
      budget,
      reports,
      count or ""
   )
   local result = shell.run(command)
   assert.equal(0, result.status, result.err)
   return json.decode(result.out)
end

local function assert_below(limit, took, figure)
   assert(took[figure] < limit or figure == "memory_mb" and not CAN_WEIGH, figure .. " in " .. json.encode(took))
end

for _, name in ipairs(text.sorted_keys(large_searches)) do
   describe(name, function()
      it("does next to nothing when its time is up from the start", function()
         local took = measure(name, '{"seconds": 1e-9}', 9, "count")
         assert.not_equal("finished", took.ending)
         assert_below(9, took, "reports")
         assert_below(FEW_INSTRUCTIONS, took, "instructions")
         assert_below(FEW_MB, took, "memory_mb")
      end)

      it("reports while it works, and ends when it is told to #slow", function()
         local took = measure(name, "{}", 2, "count")
         assert.not_equal("finished", took.ending)
         assert.is_true(took.reports >= 2)
         assert_below(6, took, "reports")
         assert_below(FEW_INSTRUCTIONS + (LAST_WALKS[name] or 0), took, "instructions")
      end)

      it("keeps within its memory #slow", function()
         assert_below(16 * 1.2 + 2, measure(name, '{"memory_mb": 16}', 20), "memory_mb")
      end)
   end)
end
