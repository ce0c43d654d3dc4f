--- A pupil's folder: whose it is, and which file in it is the solution.
local build = require "zaidimas.judge.build"
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local lfs = require "zaidimas.io.lfs"
local text = require "zaidimas.base.text"
local walk = require "zaidimas.judge.walk"

local pupil = {}

--- Folders in which editors, build tools and archivers leave source files of their own.
local IS_TOOL_FOLDER = { backup = true, CMakeFiles = true, venv = true, __MACOSX = true, node_modules = true }

local MOST_NAMED = 6

--- The pupil whom a path stands for: a folder's own name. Nil for anything but a folder.
---@param path string
---@return string?
function pupil.name(path)
   if lfs.attributes(path, "mode") == "directory" then
      return files.name_of((files.absolute(path):gsub("[/\\]%.?[/\\]*$", "")))
   end
end

--- Whether a source is only a part of some program: a Pascal unit, or C or Java without a `main`.
---@param source string
---@param kind string
---@return boolean
local function is_part(source, kind)
   if kind == "pas" then
      return source:lower():gsub("%b{}", ""):gsub("%(%*.-%*%)", ""):gsub("//[^\n]*", ""):find "^%s*unit%s" ~= nil
   end
   return kind ~= "py" and kind ~= "lua" and not source:find "main%s*%("
end

--- The one solution in a folder, at any depth. Our units and unchanged starters are no candidates.
---@param folder string
---@param start? zaidimas.Position if the task is a two-player game
---@return string? path
---@return string? message
---@return "invalid"|"file"? code
function pupil.solution(folder, start)
   local candidates, is_ours, has_kit = {}, kit.recognizer(start), false
   folder = folder:gsub("(.)/+$", "%1")
   for _, path in ipairs(walk(folder, IS_TOOL_FOLDER)) do
      local kind = build.kind_of(path)
      if kind then
         local source, message, code = files.read(folder .. "/" .. path)
         if not source then
            return nil, message, code
         elseif is_ours(path, source) then
            has_kit = true
         elseif not is_part(source, kind) then
            table.insert(candidates, path)
         end
      end
   end
   if #candidates == 1 then
      return folder .. "/" .. candidates[1]
   end
   local fault = has_kit and "only the kit's own files, unchanged" or ("no program in a %s file"):format(build.KINDS)
   if candidates[1] then
      local named = table.move(candidates, 1, MOST_NAMED, 1, {})
      if #candidates > MOST_NAMED then
         table.insert(named, ("%d more"):format(#candidates - MOST_NAMED))
      end
      fault = ("several solutions, %s; name one, or give each pupil's own folder"):format(text.list(named, "and"))
   end
   return nil, text.printable(("%s holds %s"):format(folder, fault)), "invalid"
end

return pupil
