-- make bench [ARGS="NAME ..."]: runs the named benchmarks of this folder, or all of them.
local BENCHMARKS = {
   "codes",
   "searches",
   "words",
   "tables",
   "certificates",
   "table_certificates",
   "threads",
   "board_threads",
   "overshoot",
   "steps",
   "judge",
   "mnk",
   "threats",
   "chomp",
   "hex",
   "heaps",
   "defined",
   "matches",
   "connect_four",
   "playouts",
}

print(("zaidimas %s, %s kernels"):format(require("zaidimas").version, require("zaidimas.core").simd()))
for _, name in ipairs(#arg > 0 and arg or BENCHMARKS) do
   print("\n" .. name)
   dofile(("spec/bench/%s.lua"):format(name))
end
