--- The executors: machines that change one number by a few commands. docs/executors.md is their manual.
local executor = require "zaidimas.executors.executor"

local increaser = executor.define { "+1", "*2" }

return {
   increaser = increaser,
   decreaser = increaser:reverse(),
   define = executor.define,
}
