--- Reading and writing whole files, with failures as `nil, message, "file"`.
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local lfs = require "zaidimas.io.lfs"
local text = require "zaidimas.base.text"

local files = {}

--- The folder that holds zaidimas/, wherever it was installed, with a slash at its end.
files.LIBRARY_ROOT = assert(core.source_at(1)):match "^@(.*)zaidimas[/\\]io[/\\]files%.lua$" or ""

--- The olympiad task's best strategy of six guesses. It is the solver's own output, and its note gives the command.
files.OLYMPIAD_STRATEGY = files.LIBRARY_ROOT .. "zaidimas/data/olympiad.json"

--- The certificate that five guesses do not suffice for that task. A comment in it gives the command.
files.OLYMPIAD_CERTIFICATE = files.LIBRARY_ROOT .. "zaidimas/data/olympiad.cert"

files.IS_WINDOWS = package.config:sub(1, 1) == "\\"

local CHUNK_BYTES = 1 << 20
local LARGEST_MB = 256

---@param verb string
---@param path string
---@param reason string?
---@return nil, string, "file"
local function failure(verb, path, reason)
   return nil, ("cannot %s %s: %s"):format(verb, text.printable(path), reason), "file"
end

--- Told the path of every file that is read. The command sets it, so that it never overwrites an input.
---@type fun(path: string)?
files.on_read = nil

--- The contents of a file, byte for byte.
---@param path string
---@return string? contents
---@return string? message
---@return "file"? code
function files.read_bytes(path)
   local file <close>, message = io.open(check.argument("path", path, check.path), "rb")
   if not file then
      return failure("read", path, tostring(message):sub(#path + 3))
   elseif files.on_read then
      files.on_read(path)
   end
   local chunks = {}
   for i = 1, LARGEST_MB + 1 do
      local chunk, reason = file:read(CHUNK_BYTES)
      if reason then
         return failure("read", path, reason)
      elseif not chunk then
         return table.concat(chunks)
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

--- A string, or an iterator over the chunks of one that is too large to hold.
---@alias zaidimas.Contents string|fun(): string?

---@param contents zaidimas.Contents
---@return fun(): string?
function files.chunks(contents)
   local rest = contents ---@type any
   return type(contents) == "function" and contents
      or function()
         local chunk = rest
         rest = nil
         return chunk
      end
end

--- Writes a file whole, or leaves the old one as it was.
---@param path string
---@param contents zaidimas.Contents
---@return true? done
---@return string? message
---@return "file"? code
function files.write(path, contents)
   local done, reason = core.replace_file(check.argument("path", path, check.path), files.chunks(contents))
   if not done then
      return failure("write", path, reason)
   end
   return true
end

--- A module of Penlight, loaded when it is first needed, and after LuaFileSystem so that no global is set.
---@param name "path"|"dir"
---@return table
local function penlight(name)
   return lfs.dir and require("pl." .. name)
end

--- The folder in which a path ends; "." if the path is a bare name.
---@param path string
---@return string
function files.folder_of(path)
   return penlight("path").normpath(path .. "/..")
end

--- The last name in a path.
---@param path string
---@return string
function files.name_of(path)
   return penlight("path").basename(penlight("path").normpath(path))
end

--- A path that means the same from any working folder.
---@param path string
---@return string
function files.absolute(path)
   return penlight("path").join(lfs.currentdir(), path)
end

--- A path from the folder of a file, as a path from the working folder.
---@param file string
---@param path string
---@return string
function files.beside(file, path)
   return penlight("path").normpath(penlight("path").join(files.folder_of(file), path))
end

--- The reverse of `beside`.
---@param file string
---@param path string
---@return string
function files.seen_from(file, path)
   local paths = penlight "path"
   local relative = paths.relpath(paths.abspath(path), paths.abspath(files.folder_of(file)))
   return (paths.normpath(relative):gsub(paths.sep, "/"))
end

--- What two paths have in common only if they lead to one file, or would once it is made.
---@param path string
---@return string
function files.identity(path)
   local file, folder = lfs.attributes(path), lfs.attributes(files.folder_of(path))
   if files.IS_WINDOWS or not (file or folder) then -- Windows gives its files no numbers
      return penlight("path").normcase(penlight("path").abspath(path))
   end
   return file and file.dev .. ":" .. file.ino or ("%d:%d/%s"):format(folder.dev, folder.ino, files.name_of(path))
end

--- Makes a folder, and those above it, unless they are there.
---@param path string
---@return true?, string?, "file"?
function files.make_folders(path)
   local made, reason = penlight("dir").makepath(path)
   if not made and lfs.attributes(path, "mode") ~= "directory" then
      return failure("make the folder", reason:match "for '(.*)': (.-) %(code")
   end
   return true
end

--- `write`, after making the folders on the way.
---@param path string
---@param contents zaidimas.Contents
---@return true?, string?, "file"?
function files.write_with_folders(path, contents)
   local made, message, code = files.make_folders(files.folder_of(path))
   if not made then
      return nil, message, code
   end
   return files.write(path, contents)
end

--- The names in a folder, sorted; none if it cannot be read.
---@param folder string
---@return string[]
function files.names_in(folder)
   local names, is_readable, next_name, listing = {}, pcall(lfs.dir, folder)
   if is_readable then
      for name in next_name, listing do
         names[#names + 1] = name ~= "." and name ~= ".." and name or nil
      end
   end
   table.sort(names)
   return names
end

--- Removes a file, or a folder with all that is in it, as far as it can. It follows no link, where
--- Penlight's `rmtree` empties the folders that lie beyond one.
---@param path string
function files.remove_all(path)
   if lfs.symlinkattributes(path, "mode") ~= "directory" then
      os.remove(path)
      return
   end
   for _, name in ipairs(files.names_in(path)) do
      files.remove_all(path .. "/" .. name)
   end
   lfs.rmdir(path)
end

return files
