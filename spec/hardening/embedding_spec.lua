-- What docs/install.md promises to a host.
local shell = require "spec.support.shell"

local function run_lua(program)
   local result = shell.run(shell.LUA .. " -", program)
   assert.equal(0, result.status, result.err)
   return result.out
end

describe("the library", function()
   it("works with no debug library and under a guard on globals", function()
      local folder <close> = shell.folder()
      local output = run_lua(([[
         debug, arg, package.loaded.debug = nil
         local function refuse(_, name) error("the global " .. name, 2) end
         setmetatable(_G, { __index = refuse, __newindex = refuse })
         local zaidimas, path = require "zaidimas", %q
         local rules = zaidimas.rules("bulls", { length = 2, symbols = 3 })
         assert(rules:solve():save(path))
         assert(zaidimas.load(path):export "html")
         assert(zaidimas.games.hex({ size = 3 }):solve())
         assert(zaidimas.judge({ "true" }, { rules = rules }))
         assert(rawget(_G, "lfs") == nil)
         print(pcall(function() rules:solve { threads = 0 } end))]]):format(folder / "saved.json"))
      assert.matches("^false\tstdin:11: threads must be", output)
   end)

   it("solves without luafilesystem, and without opening the code that starts processes", function()
      run_lua [[
         package.preload.lfs = error
         local zaidimas = require "zaidimas"
         assert(zaidimas.rules("mastermind", { length = 2 }):solve() and zaidimas.games.mnk():solve())
         assert(not package.loaded["zaidimas.io.process"])
         assert(not debug.getregistry()["zaidimas.core.child"])
         require "zaidimas.io.process"
         assert(debug.getregistry()["zaidimas.core.child"])]]
   end)

   it("is linked statically by the manual's C host", function()
      local folder <close> = shell.folder()
      local host = folder / "host"
      shell.write(host .. ".c", shell.read("docs/install.md"):match "\n```c\n(.-)```")
      local built = shell.run(("unset LD_PRELOAD; make -s -f spec/hardening/host.mk PROGRAM=%s %s"):format(host, host))
      assert.equal(0, built.status, built.err)
      local result = shell.run("unset LD_PRELOAD; LUA_CPATH_5_4= LUA_CPATH_5_5= " .. host)
      assert.same({ 0, "c2\n" }, { result.status, result.out })
   end)

   for _, lua in ipairs { "lua5.1", "lua5.2", "lua5.3", "luajit" } do
      it(("tells %s which Lua it needs #slow"):format(lua), function()
         for _, program in ipairs { [[-e 'require "zaidimas"']], "lua/bin/zaidimas solve" } do
            local result =
               shell.run(("unset LD_PRELOAD; LUA_PATH='lua/?.lua;lua/?/init.lua' %s %s"):format(lua, program))
            assert.matches("zaidimas needs Lua 5%.4 or later, and this is Lua 5%.[123]\n", result.err)
         end
      end)
   end
end)
