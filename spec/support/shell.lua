-- Running commands and keeping scratch files, for specs that use the product from outside.
local shell = {}

-- The interpreter that runs the specs.
shell.LUA = arg[-1]

function shell.quote(word)
   return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

function shell.read(path)
   local file <close> = assert(io.open(path, "rb"))
   return file:read "a"
end

function shell.write(path, contents)
   local file <close> = assert(io.open(path, "wb"))
   assert(file:write(contents))
   return path
end

-- Runs a shell command, and returns { status, out, err }.
function shell.run(command, input)
   local stdin, stderr = shell.write(os.tmpname(), input or ""), os.tmpname()
   local pipe = assert(io.popen(("(%s\n) <%s 2>%s"):format(command, stdin, stderr)))
   local out = pipe:read "a"
   local _, _, status = pipe:close()
   local result = { status = status, out = out, err = shell.read(stderr) }
   os.remove(stdin)
   os.remove(stderr)
   return result
end

-- A new folder that goes when its to-be-closed variable does. `folder / "name"` is a path inside it.
function shell.folder()
   local path = assert(shell.run("mktemp -d").out:match "[^\n]+")
   return setmetatable({ path = path }, {
      __div = function(_, name)
         return path .. "/" .. name
      end,
      __close = function()
         shell.run("rm -rf " .. shell.quote(path))
      end,
   })
end

return shell
