--- LuaFileSystem, loaded when it is first used, so that a host which touches no files need not have it.

--- LuaFileSystem assigns the global `lfs`, which a host that guards against new globals would refuse. A guard sees
--- no assignment to a name that is taken, so the name is taken meanwhile.
---@return table
local function load_without_global()
   local before = rawget(_G, "lfs")
   rawset(_G, "lfs", before or false)
   local is_loaded, library = pcall(require, "lfs")
   rawset(_G, "lfs", before)
   if not is_loaded then
      error(library, 0)
   end
   return library
end

---@type table<string, function>
local lfs = setmetatable({}, {
   __index = function(functions, name)
      functions[name] = load_without_global()[name]
      return rawget(functions, name)
   end,
})

if package.config:sub(1, 1) == "\\" then
   -- Windows finds no folder whose name ends with a slash, which is how PowerShell completes one.
   function lfs.attributes(path, request)
      return load_without_global().attributes(path:gsub("([^:/\\])[/\\]+$", "%1"), request)
   end
end

return lfs
