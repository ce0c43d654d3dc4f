-- Imports run one way, as docs/architecture.md draws them.
local shell = require "spec.support.shell"

-- From the top down. A part may import from the layers below it, and from itself.
local LAYERS = {
   "cli",
   "lessons worksheets",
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

-- The same within codes/. A module belongs to the longest name that its own begins with.
local CODES_LAYERS = {
   "sheet pieces.jobs strategy.load verify.certificate table_proof.check",
   "init",
   "set",
   "solve",
   "pieces table_proof",
   "strategy",
   "verify history",
   "solve.prepare solve.goals",
   "rules",
   "scoring",
}

-- The part of `root` to which a module belongs, and the depth of its layer. Nothing for a module outside the root.
local function place_of(module, root, layers)
   local name, part, depth = module == root and "init" or module:match("^" .. root .. "%.(.*)"), "", nil
   for i, layer in ipairs(name and layers or {}) do
      for candidate in layer:gmatch "%S+" do
         if #candidate > #part and (name .. "."):sub(1, #candidate + 1) == candidate .. "." then
            part, depth = candidate, i
         end
      end
   end
   assert(depth or not name, module .. " is in no layer")
   return part, depth
end

local function imports_of(folder, ending, pattern, name_of)
   local imports = {}
   for path in shell.run(("find %s -name '*.%s'"):format(folder, ending)).out:gmatch "[^\n]+" do
      local name = name_of(path)
      imports[name] = imports[name] or {}
      -- What stands in backticks is prose, or code for someone else's program.
      for imported in shell.read(path):gsub("`[^`\n]*`", ""):gmatch(pattern) do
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

   for root, layers in pairs { zaidimas = LAYERS, ["zaidimas.codes"] = CODES_LAYERS } do
      it("run down the layers of " .. root, function()
         for name, imported in pairs(modules) do
            local part, depth = place_of(name, root, layers)
            for _, other in ipairs(depth and imported or {}) do
               local other_part, other_depth = place_of(other, root, layers)
               assert(not other_depth or part == other_part or depth < other_depth, name .. " imports " .. other)
            end
         end
      end)
   end

   it("keep a module's own name, with a word added only where that name is taken", function()
      for path in shell.run("find lua -name '*.lua'").out:gmatch "[^\n]+" do
         local source = shell.read(path)
         for variable, name in source:gmatch 'local ([%w_]+) = require "zaidimas[%w_.]-%.([%w_]+)"\n' do
            local is_taken = _G[name] or source:find("local [%w_, ]-%f[%w_]" .. name .. "%f[^%w_]")
            local is_named = variable == name or is_taken and ("_" .. variable .. "_"):find("_" .. name .. "_")
            assert(is_named, ("%s imports %s as %s"):format(path, name, variable))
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
