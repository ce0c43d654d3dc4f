-- This process uses the widest instruction set. The specs tagged #kernels run again on each narrower one.
local core = require "zaidimas.core"
local shell = require "spec.support.shell"

local NARROWER = { avx512 = { "avx2", "portable" }, avx2 = { "portable" }, portable = {} }

describe("ZAIDIMAS_SIMD", function()
   local runs = {}

   lazy_setup(function()
      for _, simd in ipairs(NARROWER[core.simd()]) do
         runs[simd] = io.popen(
            ("ZAIDIMAS_SIMD=%s %s spec/support/run.lua --tags=kernels spec/codes 2>&1"):format(simd, shell.LUA)
         )
      end
   end)

   for _, simd in ipairs(NARROWER[core.simd()]) do
      it(("selects the %s kernels, which pass the same specs"):format(simd), function()
         local chosen =
            shell.run(("ZAIDIMAS_SIMD=%s %s -e 'print(require[[zaidimas.core]].simd())'"):format(simd, shell.LUA))
         assert.equal(simd .. "\n", chosen.out)
         local output = runs[simd]:read "a"
         assert(runs[simd]:close(), output)
         assert.matches("[1-9]%d* successes / 0 failures / 0 errors", output)
      end)
   end
end)
