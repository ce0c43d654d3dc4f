---@meta

---@class zaidimas.core
local core = {}

--- Runs a function a step at a time; see csrc/bind/stepper.h. Collecting it closes it.
---@class zaidimas.core.Stepper
local Stepper = {}

---@param work fun() it pauses in the searches whose budget has this stepper
---@param keep_on_interrupt boolean Ctrl-C stops the work's searches, where else it raises and leaves them paused
---@return zaidimas.core.Stepper
function core.stepper(work, keep_on_interrupt) end

--- Goes on with the work. It raises what the work has raised.
---@param seconds number
---@return boolean has_ended
function Stepper:step(seconds) end

--- Stops the work's searches as `progress` can, and lets it run to its end. Work that has not begun never does.
function Stepper:close() end

--- Whether a step is under way.
---@return boolean
function Stepper:is_running() end

--- Raises what the work has raised, if it has.
function Stepper:check_failure() end

--- What the core's search that is under way has found so far, if it can tell.
---@return zaidimas.core.Solution?
function Stepper:preview() end

--- The seconds that the steps have taken.
---@return number
function Stepper:clock() end

--- The size of Lua's heap, less what it has grown by between the steps.
---@return number
function Stepper:heap_mb() end

--- For the work: whether `poll` would pause.
---@return boolean
function Stepper:is_due() end

--- For the work: pauses if the step is over.
---@return zaidimas.Stop? stop why the work must end, if it must
function Stepper:poll() end
