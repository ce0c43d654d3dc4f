-- Imports run one way, as docs/architecture.md draws them.
local shell = require "spec.support.shell"

-- From the top down. A part may import from the layers below it, and from itself.
local LAYERS = {
   "cli",
   "lessons",
   "init",
   "judge unit",
   "play",
   "codes games executors",
   "export",
   "languages",
   "io",
   "base",
   "core",
}

local function imports_of(folder, ending, pattern, name_of)
   local imports = {}
   for path in shell.run(("find %s -name '*.%s'"):format(folder, ending)).out:gmatch "[^\n]+" do
      local name = name_of(path)
      imports[name] = imports[name] or {}
      for imported in shell.read(path):gmatch(pattern) do
         table.insert(imports[name], imported)
      end
   end
   return imports
end

local modules = imports_of("lua/zaidimas", "lua", 'require[ (]"(zaidimas[%w_.]*)"', function(path)
   return (path:match("^lua/(.*)%.lua$"):gsub("/init$", ""):gsub("/", "."))
end)

describe("imports", function()
   it("are found for every module that loading the library loads", function()
      local is_imported = { zaidimas = true }
      for _, imported in pairs(modules) do
         for _, name in ipairs(imported) do
            is_imported[name] = true
         end
      end
      require "zaidimas"
      for name in pairs(package.loaded) do
         assert(is_imported[name] or not name:find "^zaidimas", name .. " is loaded in a way that this spec misses")
      end
   end)

   it("in Lua run down the layers", function()
      local depth = {}
      for i, layer in ipairs(LAYERS) do
         for part in layer:gmatch "%S+" do
            depth[part] = i
         end
      end
      for name, imported in pairs(modules) do
         for _, other in ipairs(imported) do
            local from, to = name:match "%.([%w_]+)" or "init", other:match "%.([%w_]+)" or "init"
            assert(from == to or depth[from] < depth[to], name .. " imports " .. other)
         end
      end
   end)

   it("in Lua make no circle", function()
      local is_finished = {}
      local function visit(name, trail)
         assert(is_finished[name] ~= false, "a circle: " .. trail)
         if not is_finished[name] then
            is_finished[name] = false
            for _, other in ipairs(modules[name] or {}) do
               visit(other, trail .. " -> " .. other)
            end
            is_finished[name] = true
         end
      end
      for name in pairs(modules) do
         visit(name, name)
      end
   end)

   it("in C reach Lua only from bind/, and keep the two families apart", function()
      local allowed = {
         os = "os",
         base = "os base",
         codes = "os base codes",
         games = "os base games",
         bind = "os base codes games checker bind lua",
      }
      local parts = imports_of("csrc", "[ch]", '#include ([<"][^>"]+)', function(path)
         return path:match "^csrc/(%a+)"
      end)
      for part, words in pairs(allowed) do
         for _, header in ipairs(parts[part]) do
            local other = header:match '^"(%a+)/' or header:find "^<l[au]" and "lua"
            assert(not other or words:find(other), part .. " includes " .. header)
         end
      end
   end)
end)
