--- The voice of the tutorials. It waits between chapters on a terminal, and runs straight through in a pipe.
local terminal = require "zaidimas.cli.terminal"

local narrator = {}

--- Begins a tutorial.
---@param title string
function narrator.title(title)
   terminal.say("%s\n", terminal.paint("bold", title .. "\n" .. ("="):rep(#title)))
end

--- Begins the next chapter, once the reader is ready.
---@param title string
function narrator.chapter(title)
   if terminal.is_live(io.stdin) and terminal.is_live(io.stdout) then
      terminal.write(io.stdout, terminal.paint("dim", "Press Enter to go on, or Ctrl-C to leave."))
      io.stdout:flush()
      local up = io.stdin:read() and terminal.control "line_up" or ""
      terminal.write(io.stdout, up .. terminal.control("start_of_line", "erase_line"))
   end
   terminal.say("%s\n", terminal.paint("bold", title .. "\n" .. ("-"):rep(#title)))
end

--- Says a formatted paragraph, and breaks its lines anew.
---@param format string
---@param ... any
function narrator.say(format, ...)
   terminal.paragraph(format, ...)
   terminal.say()
   io.stdout:flush()
end

--- Shows a board, or a list of lines, as it is.
---@param picture any
---@param marks? any[] moves to put a star on, if it is a position
function narrator.show(picture, marks)
   local is_list = type(picture) == "table" and not getmetatable(picture)
   local lines = is_list and table.concat(picture, "\n")
      or marks and picture:show { marks = marks }
      or tostring(picture)
   terminal.say("%s\n", terminal.paint("cyan", (lines:gsub("[^\n]+", "   %0"))))
end

return narrator
