--- Reading and writing whole files, with failures as `nil, message, "file"`.
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local lfs = require "lfs"
local text = require "zaidimas.base.text"

local files = {}

--- The folder that holds zaidimas/, wherever it was installed, with a slash at its end.
files.LIBRARY_ROOT = debug.getinfo(1, "S").source:match "^@(.*)zaidimas[/\\]io[/\\]files%.lua$" or ""

--- The olympiad task's best strategy of six guesses. It is the solver's own output, and its note gives the command.
files.OLYMPIAD_STRATEGY = files.LIBRARY_ROOT .. "zaidimas/data/olympiad.json"

local CHUNK_BYTES = 1 << 20
local LARGEST_MB = 256

---@param verb string
---@param path string
---@param reason string?
---@return nil, string, "file"
local function failure(verb, path, reason)
   return nil, ("cannot %s %s: %s"):format(verb, text.printable(path), reason), "file"
end

--- The contents of a file, without a byte order mark.
---@param path string
---@return string? contents
---@return string? message
---@return "file"? code
function files.read(path)
   local file <close>, message = io.open(check.argument("path", path, check.path), "rb")
   if not file then
      return failure("read", path, tostring(message):sub(#path + 3))
   end
   local chunks = {}
   for i = 1, LARGEST_MB + 1 do
      local chunk, reason = file:read(CHUNK_BYTES)
      if reason then
         return failure("read", path, reason)
      elseif not chunk then
         return (table.concat(chunks):gsub("^\u{FEFF}", ""))
      end
      chunks[i] = chunk
   end
   return failure("read", path, ("it is larger than %d MB"):format(LARGEST_MB))
end

--- Whether `write` is likely to succeed: worth knowing before hours of work. It changes nothing.
---@param path string
---@return true? writable
---@return string? message
---@return "file"? code
function files.check_writable(path)
   local writable, reason = core.check_writable(check.argument("path", path, check.path))
   if not writable then
      return failure("write", path, reason)
   end
   return true
end

--- Writes a file whole, or leaves the old one as it was.
---@param path string
---@param contents string
---@return true? done
---@return string? message
---@return "file"? code
function files.write(path, contents)
   local done, reason = core.replace_file(check.argument("path", path, check.path), contents)
   if not done then
      return failure("write", path, reason)
   end
   return true
end

--- Makes a folder, and those above it, unless they are there.
---@param path string
---@return true?, string?, "file"?
function files.make_folders(path)
   for after in (path .. "/"):gmatch "[^/]()/" do
      local part = path:sub(1, after - 1)
      if lfs.attributes(part, "mode") ~= "directory" then
         local made, why = lfs.mkdir(part)
         if not made then
            return nil, ("cannot make the folder %s: %s"):format(text.printable(part), why), "file"
         end
      end
   end
   return true
end

--- `write`, after making the folders on the way.
---@param path string with a slash in it
---@param contents string
---@return true?, string?, "file"?
function files.write_with_folders(path, contents)
   local made, message, code = files.make_folders(path:match "^(.*)/")
   if not made then
      return nil, message, code
   end
   return files.write(path, contents)
end

return files
