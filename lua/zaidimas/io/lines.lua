--- The one way from a file to text, and from text to lines. Text is UTF-8, and any other bytes are refused.
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local text = require "zaidimas.base.text"

local lines = {}

local HEAD_BYTES = 1 << 16
local BINARY = "it is not plain text; if it is UTF-16 or a spreadsheet, save it as text or CSV in UTF-8"

--- A text with no byte order mark, and with "\n" for every line end.
---@param contents string
---@return string
function lines.tidy(contents)
   contents = contents:sub(1, 3) == "\u{FEFF}" and contents:sub(4) or contents
   return contents:find("\r", 1, true) and contents:gsub("\r\r?\n", "\n"):gsub("\r", "\n") or contents
end

--- The lines of a text, without their ends. Empty ones are kept, so a line's place is its number.
---@param contents string
---@return string[]
function lines.split(contents)
   local found = {}
   for line in lines.tidy(contents):gmatch "[^\n]*" do
      found[#found + 1] = line
   end
   found[#found] = found[#found] ~= "" and found[#found] or nil
   return found
end

--- The number of the line that holds a byte of a text.
---@param contents string
---@param position integer
---@return integer
function lines.number_at(contents, position)
   return select(2, lines.tidy(contents:sub(1, position - 1)):gsub("\n", "")) + 1
end

--- Bytes as tidy text; or nil, and why they are no text.
---@param bytes string
---@return string? contents
---@return string? fault
function lines.decode(bytes)
   if bytes:find("\0", 1, true) then
      return nil, BINARY
   end
   local _, bad = utf8.len(bytes)
   if bad then
      return nil, ("line %d is not in UTF-8; save the file as UTF-8"):format(lines.number_at(bytes, bad))
   end
   return lines.tidy(bytes)
end

--- Why the start of a file is no text, so that a large file of another kind is not read to its end.
---@param path string
---@return string? fault
local function head_fault(path)
   local file <close> = type(path) == "string" and lfs.attributes(path, "mode") == "file" and io.open(path, "rb") or nil
   local head = file and file:read(HEAD_BYTES) or ""
   return select(2, lines.decode(head:match "^.*[^\x80-\xFF]" or ""))
end

--- The tidy text of a file.
---@param path string
---@return string? contents
---@return string? message
---@return "file"|"invalid"|nil code
function lines.read(path)
   local contents, fault = nil, head_fault(path)
   if not fault then
      local bytes, message, code = files.read_bytes(path)
      if not bytes then
         return nil, message, code
      end
      contents, fault = lines.decode(bytes)
   end
   if not contents then
      return nil, ("cannot read %s: %s"):format(text.printable(path), fault), "invalid"
   end
   return contents
end

return lines
