--- LuaFileSystem, loaded so that it leaves no global. It assigns one, `lfs`, which a host that guards against new
--- globals would refuse. A guard sees no assignment to a name that is taken, so the name is taken meanwhile.
local before = rawget(_G, "lfs")
rawset(_G, "lfs", before or false)
local is_loaded, lfs = pcall(require, "lfs")
rawset(_G, "lfs", before)

if not is_loaded then
   error(lfs, 0)
end
return lfs
