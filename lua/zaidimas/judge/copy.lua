--- A private copy of a solution's files, such as each game gets. A copy that a game has left as it was serves the next
--- one, since making it anew can take longer than a game does.
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local text = require "zaidimas.base.text"

local copy = {}

--- Every change sets a file's or a folder's time to the present, and a confined program cannot set it back.
--- A time of access that lies ahead is one that reading leaves alone.
local MODIFIED, ACCESSED = 1000000000, 2000000000

--- The folders that some files need, each after the one above it. The first is the copy itself: "".
---@param own zaidimas.Files
---@return string[]
local function folders_of(own)
   local is_folder = { [""] = true }
   for path in pairs(own) do
      for position in path:gmatch "()/" do
         is_folder[path:sub(1, position - 1)] = true
      end
   end
   return text.sorted_keys(is_folder)
end

--- Unlike a user's file, a copy need not reach the disk.
---@param path string
---@param contents string
---@return any done
---@return string? reason
local function write(path, contents)
   local file, reason = io.open(path, "wb")
   if not file then
      return nil, reason
   end
   local written, why_not = file:write(contents)
   local closed, why = file:close()
   return written and closed, why_not or why
end

--- Makes a new folder that holds some files.
---@param folder string
---@param own zaidimas.Files
---@param links? table<string, string> what names in the folder itself lead to
---@return (fun(): boolean)? is_untouched
---@return string? message
---@return "file"? code
function copy.lay(folder, own, links)
   local laid, done, reason = {}, true, nil ---@type table<string, string|false>, any, string?
   for _, path in ipairs(folders_of(own)) do
      if done then
         laid[folder .. "/" .. path], done, reason = false, lfs.mkdir(folder .. "/" .. path)
      end
   end
   for path, contents in pairs(own) do
      if done and not path:find "/$" then
         laid[folder .. "/" .. path], done, reason = contents, write(folder .. "/" .. path, contents)
      end
   end
   for name, target in pairs(done and links or {}) do
      lfs.link(target, folder .. "/" .. name, true)
   end
   if not done then
      return nil,
         ("cannot copy the solution into %s: %s"):format(files.folder_of(folder), text.printable(tostring(reason))),
         "file"
   end
   for path in pairs(laid) do
      lfs.touch(path, ACCESSED, MODIFIED)
   end
   -- The contents are compared too: in a file system that lives in memory, a write through a mapping sets no time.
   return function()
      for path, contents in pairs(laid) do
         local is_old = lfs.symlinkattributes(path, "modification") == MODIFIED
         if not is_old or contents and not process.file_holds(path, contents) then
            return false
         end
      end
      return true
   end
end

return copy
