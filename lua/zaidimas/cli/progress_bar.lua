--- A line on stderr that follows long work, if a person is watching.
local terminal = require "zaidimas.cli.terminal"

local QUIET_SECONDS = 0.5
local PROGRESS_WIDTH = 20

---@param progress zaidimas.Progress|zaidimas.JudgeProgress
---@param unit string
---@return string
local function describe(progress, unit)
   local parts = { ("%.1f s"):format(progress.seconds) }
   if progress.fraction then
      local filled = math.floor(progress.fraction * PROGRESS_WIDTH)
      local bar = ("#"):rep(filled) .. ("."):rep(PROGRESS_WIDTH - filled)
      table.insert(parts, 1, ("[%s] %2d%%"):format(bar, math.floor(progress.fraction * 100)))
   end
   if progress.lower then
      parts[#parts + 1] = ("bounds %d..%s"):format(progress.lower, progress.upper or "?")
   end
   local nodes = progress.nodes
   if nodes > 0 then
      parts[#parts + 1] = (nodes < 1e6 and tostring(nodes) or ("%.1fM"):format(nodes / 1e6)) .. " " .. unit
   end
   local left = progress.seconds_left
   if left then
      table.insert(parts, left < 120 and ("%.0f s left"):format(left) or ("%.0f min left"):format(left / 60))
   end
   return table.concat(parts, "  ")
end

--- It is a to-be-closed value too.
---@class zaidimas.cli.ProgressBar
---@field update fun(progress: zaidimas.Progress)
---@field close fun() erases the line

---@param unit? string what `nodes` counts
---@return zaidimas.cli.ProgressBar
return function(unit)
   local live, drawn = terminal.is_live(io.stderr), false
   local bar = {}
   function bar.update(progress)
      if live and progress.seconds >= QUIET_SECONDS then
         io.stderr:write("\r", describe(progress, unit or "nodes"), "\27[K")
         drawn = true
      end
   end
   function bar.close()
      if drawn then
         io.stderr:write "\r\27[K"
         drawn = false
      end
   end
   return setmetatable(bar, { __close = bar.close })
end
