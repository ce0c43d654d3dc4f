--- Colour, bars and JSON. Colour and progress appear only on a terminal.
local json = require "zaidimas.json"
local term = require "term"

local terminal = {}

local STYLES = { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, blue = 34, cyan = 36 }
local QUIET_SECONDS = 0.5
local PROGRESS_WIDTH = 20

--- Whether a person is watching this stream.
---@param stream file*
---@return boolean
function terminal.is_live(stream)
   return term.isatty(stream) and os.getenv "TERM" ~= "dumb"
end

--- Styles words that are going to stdout.
---@param style "bold"|"dim"|"red"|"green"|"yellow"|"blue"|"cyan"
---@param words string
---@return string
function terminal.paint(style, words)
   if not terminal.is_live(io.stdout) or (os.getenv "NO_COLOR" or "") ~= "" then
      return words
   end
   return ("\27[%dm%s\27[0m"):format(STYLES[style], words)
end

--- Writes one formatted line to stdout.
---@param format? string
---@param ... any
function terminal.say(format, ...)
   io.stdout:write((format or ""):format(...), "\n")
end

--- Writes plain data to stdout as one line of JSON, with the keys in order.
---@param data table
function terminal.say_json(data)
   terminal.say("%s", json.encode(data))
end

---@param progress zaidimas.Progress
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
   parts[#parts + 1] = (nodes < 1e6 and tostring(nodes) or ("%.1fM"):format(nodes / 1e6)) .. " " .. unit
   return table.concat(parts, "  ")
end

--- A line on stderr that follows long work. It is a to-be-closed value too.
---@class zaidimas.cli.ProgressBar
---@field update fun(progress: zaidimas.Progress)
---@field close fun() erases the line

---@param unit? string what `nodes` counts
---@return zaidimas.cli.ProgressBar
function terminal.progress_bar(unit)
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

return terminal
