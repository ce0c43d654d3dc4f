--- A command as a solution. We cannot know what it needs, so the current folder counts as its own: each game's folder
--- has a copy of the small files there, and links to the rest, which it can read but not change.
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local sandbox = require "zaidimas.io.sandbox"
local submission = require "zaidimas.judge.submission"

local LARGEST_COPY_BYTES, MOST_COPIED_BYTES = 1 << 18, 1 << 20

--- Lets the program read a file or a folder that one of its words names, and the modules of such a file.
---@param program zaidimas.Program
---@param word string
local function add_named(program, word)
   local mode = lfs.attributes(word, "mode")
   local first_name = word:gsub("^%./", ""):match "^%.?[^/.][^/]*"
   if mode == "file" or mode == "directory" then
      table.insert(program.readable, word)
      program.links[first_name or ""] = first_name and files.absolute(first_name)
   end
   for name in pairs(mode == "file" and word:find "%.%a+$" and submission.file_with_parts(word) or {}) do
      table.insert(program.readable, files.folder_of(word) .. "/" .. name)
   end
end

--- Hidden names, such as those of a home folder's keys, are left out. So is all of the root folder.
---@param program zaidimas.Program
local function add_current_folder(program)
   local copied = 0
   for _, name in ipairs(lfs.currentdir() ~= "/" and files.names_in "." or {}) do
      local found = not name:find "^%." and lfs.symlinkattributes(name)
      if found then
         local is_small = found.size <= math.min(LARGEST_COPY_BYTES, MOST_COPIED_BYTES - copied)
         local contents = found.mode == "file"
            and is_small
            and not found.permissions:find "x"
            and files.read_bytes(name)
         program.files[name], program.links[name] = contents or nil, not contents and files.absolute(name) or nil
         program.readable[#program.readable + 1] = (found.mode == "file" or found.mode == "directory") and name or nil
         copied = copied + #(contents or "")
      end
   end
end

---@param words string[]
---@param is_confined boolean else it runs in the current folder itself
---@return zaidimas.Program
return function(words, is_confined)
   if not is_confined then
      return { command = words }
   end
   local program = { command = {}, files = {}, links = {}, readable = sandbox.all_runtimes(), keeps_environment = true }
   for _, path in ipairs(sandbox.lua().readable) do
      table.insert(program.readable, path)
   end
   for i, word in ipairs(words) do
      program.command[i] = (word .. "/"):find "^%.%./" and lfs.attributes(word) and files.absolute(word) or word
      add_named(program, word)
   end
   add_current_folder(program)
   return program
end
