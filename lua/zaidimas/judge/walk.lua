local lfs = require "zaidimas.io.lfs"

--- The files in a folder and in the folders below it, as sorted paths from there. Hidden names, links to folders
--- and folders that cannot be read are passed over.
---@param folder string
---@param is_skipped? table<string, true> more folders to pass over, by name
---@return string[]
return function(folder, is_skipped)
   local paths = {}
   local function visit(prefix)
      local is_readable, next_name, listing = pcall(lfs.dir, folder .. "/" .. prefix)
      if not is_readable then
         return
      end
      for name in next_name, listing do
         local path = folder .. "/" .. prefix .. name
         if not name:find "^%." and not (is_skipped and is_skipped[name]) then
            if lfs.symlinkattributes(path, "mode") == "directory" then
               visit(prefix .. name .. "/")
            elseif lfs.attributes(path, "mode") == "file" then
               table.insert(paths, prefix .. name)
            end
         end
      end
   end
   visit ""
   table.sort(paths)
   return paths
end
