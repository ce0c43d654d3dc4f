--- Reading what a person types. The same dialogue works from a pipe, and then reads like a transcript.
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local prompt = {}

local QUITS = { quit = true, exit = true }

---@param line string
---@return boolean
function prompt.is_quit(line)
   return QUITS[text.fold(line)] == true
end

--- Asks for one line, and returns it trimmed; or nil at the end of the input.
---@param question string
---@return string?
function prompt.line(question)
   terminal.write(io.stdout, question .. " ")
   io.stdout:flush()
   local line = io.stdin:read "l"
   line = line and text.trim(line)
   if not line or not terminal.is_live(io.stdin) then
      terminal.say("%s", line or "")
   end
   return line
end

--- Says why a line is of no use. A lone word may have been meant as a command.
---@param line string
---@param reason string
function prompt.refuse(line, reason)
   local is_stray_word = line:find "^%a+$" and reason:find(text.show(line), 1, true)
   terminal.say("%s%s", terminal.paint("red", reason), is_stray_word and " (help lists the commands)" or "")
end

--- Asks until `read` makes something of a line, and returns that. Where it returns nil and a reason, the reason is
--- shown. Blank lines are skipped. Returns nil if the person types "quit" or the input ends.
---@generic T
---@param question string
---@param read fun(line: string): T?, string?
---@return T?
function prompt.ask(question, read)
   for line in prompt.line, question do
      if prompt.is_quit(line) then
         return nil
      elseif line ~= "" then
         local answer, reason = read(line)
         if answer ~= nil then
            return answer
         elseif reason then
            prompt.refuse(line, reason)
         end
      end
   end
end

return prompt
