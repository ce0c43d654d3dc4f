--- Whose a path is. A pupil hands in a folder or a zip, which is named after them by hand or by Moodle.
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"

local pupil = {}

--- Moodle calls a folder NAME_NUMBER_assignsubmission_file, in older versions with "_" after it. Where it is told
--- to make no folders, each file's own name follows. Typed text and comments have another word in place of "file".
local MOODLE = "^((.-)_assignsubmission_(%l+)_?)(.*)$"

---@param path string
---@return boolean
function pupil.is_zip(path)
   return path:lower():find "%.zip$" ~= nil
end

---@param path string
---@return boolean
local function is_folder(path)
   return lfs.attributes(path, "mode") == "directory"
end

--- The pupil whom a path stands for. Nil for a plain file.
---@param path string
---@return string? name
---@return string? number Moodle's
function pupil.name(path)
   local name = files.name_of(files.absolute(path))
   local owner = select(2, name:match(MOODLE))
   if owner then
      return owner:match "^(.*)_%d+$" or owner, owner:match "_(%d+)$"
   end
   return is_folder(path) and name or pupil.is_zip(name) and name:sub(1, -#".zip" - 1) or nil
end

--- For a file that Moodle has named: all that pupil's files, by their own names, and what their paths begin with.
---@param path string
---@return string[]? names
---@return string common_start
function pupil.loose_files(path)
   local prefix, _, _, own_name = files.name_of(path):match(MOODLE)
   if not prefix or own_name == "" or own_name == ".zip" or is_folder(path) or not lfs.attributes(path) then
      return nil, ""
   end
   local names = {}
   for _, name in ipairs(files.names_in(files.folder_of(path))) do
      names[#names + 1] = name:sub(1, #prefix) == prefix and name:sub(#prefix + 1) or nil
   end
   return names, path:sub(1, -#own_name - 1)
end

--- What is in a folder, if it is a whole download from Moodle.
---@param folder string
---@return string[]? paths
function pupil.moodle_download(folder)
   local paths = {}
   for _, name in ipairs(not files.name_of(folder):find(MOODLE) and files.names_in(folder) or {}) do
      paths[#paths + 1] = name:find(MOODLE) and folder:gsub("/+$", "") .. "/" .. name or nil
   end
   return paths[1] and paths
end

--- One path for each solution: a path that is given twice counts once, and so do all that Moodle has for one pupil.
---@param paths string[]
---@return string[]
function pupil.one_each(paths)
   local kept, place_of = {}, {}
   for _, path in ipairs(paths) do
      local _, owner, plugin = files.name_of(path):match(MOODLE)
      local key = owner and files.identity(files.folder_of(path)) .. "/" .. owner or files.identity(path)
      place_of[key] = place_of[key] or #kept + 1
      kept[place_of[key]] = plugin == "file" and path or kept[place_of[key]] or path
   end
   return kept
end

--- The names that a path may go by, from the shortest: "jonas", "9a/jonas", and so on.
---@param path string
---@return string[]
local function names_for(path)
   local name, number = pupil.name(path)
   local own = files.name_of(files.absolute(path))
   local names = { name or own, number and ("%s (%s)"):format(name, number) }
   local above, parents = files.folder_of(files.absolute(path)), ""
   for _ in above:gmatch "[/\\][^/\\]" do
      above, parents = files.folder_of(above), files.name_of(above) .. "/" .. parents
      table.insert(names, parents .. names[1])
   end
   table.insert(names, own)
   table.insert(names, path)
   return names
end

--- A name for each path that tells it from the others. A plain file goes by its own name.
---@param paths string[]
---@return string[]
function pupil.names(paths)
   local names, namesakes = {}, {}
   for i, path in ipairs(paths) do
      local key = names_for(path)[1]
      namesakes[key] = namesakes[key] or {}
      table.insert(namesakes[key], i)
   end
   for _, group in pairs(namesakes) do
      for length = 1, math.huge do
         local is_taken, is_settled, has_longer = {}, true, false
         for _, i in ipairs(group) do
            local choices = names_for(paths[i])
            names[i], has_longer = choices[math.min(length, #choices)], has_longer or choices[length + 1] ~= nil
            is_settled, is_taken[names[i]] = is_settled and not is_taken[names[i]], true
         end
         if is_settled or not has_longer then
            break
         end
      end
   end
   return names
end

return pupil
