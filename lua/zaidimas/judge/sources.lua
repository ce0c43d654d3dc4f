--- What a pupil's source files say of themselves: their language, which are programs, and which others they use.
--- It goes by patterns, so a compiler has the last word; and where the main file is not clear, nothing is guessed.
local text = require "zaidimas.base.text"

local sources = {}

--- Contents by path, with "/" between the names. A path that ends with "/" is a folder.
---@alias zaidimas.Files table<string, string>

---@class zaidimas.SourceLanguage
---@field comments string[][] the pattern that begins each kind, and the text that ends it
---@field uses string[] patterns that capture the text in which other files are named
---@field talking string[] patterns of reading the judge's answers, besides a call of `ejimas`
---@field is_program? fun(code: string): boolean nil for scripts, any of which can be run

---@param code string
---@return boolean
local function has_main(code)
   return code:find "%f[%w_]main%s*%(" ~= nil
end

local C_COMMENTS = { { "/%*", "*/" }, { "//", "\n" } }

---@type zaidimas.SourceLanguage
local C = {
   comments = C_COMMENTS,
   uses = { '#%s*include%s*["<]([^">\n]*)%.' },
   talking = { "%f[%w]scanf", "%f[%w]cin%f[%W]", "stdin", "getchar", "%f[%w]gets", "%f[%w]read%s*%(" },
   is_program = has_main,
}

---@type table<string, zaidimas.SourceLanguage>
local LANGUAGES = {
   c = C,
   cpp = C,
   h = C,
   pas = {
      comments = { { "{%f[^{$]", "}" }, { "%(%*", "*)" }, { "//", "\n" } },
      uses = { "%f[%w]uses%s([^;]*)", "{$i%a*%s([^}]*)" },
      talking = { "%f[%w]read" },
      is_program = function(code)
         return not code:gsub("{[^{}]*}", ""):find "^%s*unit%s"
      end,
   },
   java = { comments = C_COMMENTS, uses = { ".+" }, talking = { "system%.in" }, is_program = has_main },
   py = {
      comments = { { "#", "\n" } },
      uses = { "%f[^\n;:\0][ \t]*import%s([^\n]*)", "%f[%w_]from%s+(%S+)%s+import" },
      talking = { "input%s*%(", "stdin", "%(0[,)]" },
   },
   lua = {
      comments = { { "%-%-%[%[", "]]" }, { "%-%-", "\n" } },
      uses = { "require([^\n]*)", "dofile([^\n]*)", "loadfile([^\n]*)" },
      talking = { "io%.read", "io%.lines%s*%(%)", "stdin", "zaidimas%.unit" },
   },
}

local SYNONYMS = { cc = "cpp", cxx = "cpp", pp = "pas", lpr = "pas", hpp = "h", hh = "h", inc = "h" }

sources.KINDS = ".pas, .c, .cpp, .java, .py or .lua"

--- The usual extension of a source file's language, or "h" for a file that is only included; nil for any other file.
---@param path string
---@return string?
function sources.kind_of(path)
   local extension = (path:match "%.(%w+)$" or ""):lower()
   return SYNONYMS[extension] or LANGUAGES[extension] and extension
end

--- The name by which other files know one, in lower case.
---@param path string
---@return string
local function stem_of(path)
   return path:lower():match "([^/]*)%.[^./]*$"
end

--- Takes time that is linear in the length, whatever a pupil writes. A comment that never ends is left in.
---@param source string
---@param kind string
---@return string
function sources.without_comments(source, kind)
   local code = source:gsub("^\u{FEFF}", "") .. "\n"
   for _, comment in ipairs(LANGUAGES[kind].comments) do
      local kept, position = {}, 1
      repeat
         local first, last = code:find(comment[1], position)
         local close = first and code:find(comment[2], last + 1, true)
         table.insert(kept, code:sub(position, close and first - 1 or -1))
         position = (close or #code) + #comment[2]
      until not close
      code = table.concat(kept, "\n")
   end
   return code
end

--- A source in lower case and without its comments, and its language.
---@param files zaidimas.Files
---@param path string
---@return string code
---@return zaidimas.SourceLanguage
local function code_of(files, path)
   local kind = sources.kind_of(path) --[[@as string]]
   return sources.without_comments(files[path]:lower(), kind), LANGUAGES[kind]
end

--- Whether a source reads answers or moves.
---@param files zaidimas.Files
---@param path string
---@return boolean
local function talks(files, path)
   local code, language = code_of(files, path)
   for _, pattern in ipairs { "ejimas", table.unpack(language.talking) } do
      if code:find(pattern) then
         return true
      end
   end
   return false
end

--- Whether a source could be somebody's whole solution. A script that never hears from the judge is only a module.
---@param files zaidimas.Files
---@param path string
---@return boolean
function sources.is_program(files, path)
   local code, language = code_of(files, path)
   if language.is_program then
      return sources.kind_of(path) ~= "h" and language.is_program(code)
   end
   return talks(files, path)
end

--- The paths, among some, that a source names as its headers, units or modules. A header stands for its C file too,
--- and a script's package for all that is in it.
---@param files zaidimas.Files
---@param path string
---@param among string[]
---@return string[]
function sources.named_by(files, path, among)
   local named, is_word, code, language = {}, {}, code_of(files, path)
   for _, pattern in ipairs(language.uses) do
      for names in code:gmatch(pattern) do
         for word in names:gmatch "[%w_\128-\255-]+" do
            is_word[word] = true
         end
      end
   end
   for _, other in ipairs(among) do
      local kind = sources.kind_of(other)
      local is_akin = kind and (LANGUAGES[kind] == language or kind == "h" and language.is_program)
      local folder, package = other:match "^(.-([^/]*)/)[^/]*$"
      local is_in_package = folder and not language.is_program and path:sub(1, #folder) ~= folder
      local is_named = is_akin and (is_word[stem_of(other)] or is_in_package and is_word[package:lower()])
      named[#named + 1] = is_named and other ~= path and other or nil
   end
   return named
end

--- What each of some files names. A library that is handed in with a solution may have hundreds.
local NAMED = setmetatable({}, { __mode = "k" }) ---@type table<zaidimas.Files, table<string, string[]>>

--- A source and all that it uses, at any remove. The files must not change afterwards.
---@param files zaidimas.Files
---@param main string
---@return string[] paths
function sources.reached(files, main)
   NAMED[files] = NAMED[files] or {}
   local paths, is_reached, known = { main }, { [main] = true }, NAMED[files]
   for _, path in ipairs(paths) do
      known[path] = known[path] or sources.named_by(files, path, text.sorted_keys(files))
      for _, named in ipairs(known[path]) do
         paths[#paths + 1], is_reached[named] = not is_reached[named] and named or nil, true
      end
   end
   return paths
end

--- Those that pass a test; or all of them, if none does.
---@param paths string[]
---@param test fun(path: string): any
---@return string[]
local function preferring(paths, test)
   local passed = {}
   for _, path in ipairs(paths) do
      passed[#passed + 1] = test(path) and path or nil
   end
   return passed[1] and passed or paths
end

--- The scripts that others import. One that can also be run by itself gives way only to a script called main.
---@param files zaidimas.Files
---@param candidates string[]
---@return table<string, true>
local function modules_among(files, candidates)
   local is_module = {}
   for _, path in ipairs(candidates) do
      for _, named in ipairs(not LANGUAGES[sources.kind_of(path)].is_program and sources.reached(files, path) or {}) do
         local gives_way = stem_of(path) == "main" or not files[named]:find "__main__"
         is_module[named] = is_module[named] or named ~= path and gives_way or nil
      end
   end
   return is_module
end

--- Of programs that are the same, with all that they use, only the first.
---@param files zaidimas.Files
---@param mains string[]
---@return string[]
local function without_copies(files, mains)
   local is_seen = {}
   return preferring(mains, function(path)
      local whole = { sources.kind_of(path) }
      for _, reached in ipairs(sources.reached(files, path)) do
         table.insert(whole, files[reached])
      end
      local key = table.concat(whole, "\0")
      local is_new = not is_seen[key]
      is_seen[key] = true
      return is_new
   end)
end

--- The files that may be the main one: one, unless there is no telling. Copies of one file count once.
---@param files zaidimas.Files
---@param chosen? string the name of the main one, or the end of its path, where the files have it
---@return string[] paths
function sources.mains(files, chosen)
   local candidates, does_talk = {}, {}
   for _, path in ipairs(text.sorted_keys(files)) do
      local language = LANGUAGES[sources.kind_of(path)]
      if language and (not language.is_program or sources.is_program(files, path)) then
         table.insert(candidates, path)
      end
      does_talk[path] = language and talks(files, path)
   end
   candidates = preferring(candidates, function(path)
      return chosen and text.fold("/" .. path):sub(-#text.fold(chosen) - 1) == "/" .. text.fold(chosen)
   end)
   candidates = preferring(candidates, function(path)
      for _, reached in ipairs(sources.reached(files, path)) do
         if does_talk[reached] then
            return true
         end
      end
   end)
   candidates = preferring(candidates, function(path)
      return not ("_" .. stem_of(path) .. "_"):find "_tests?_"
   end)
   local is_module = modules_among(files, candidates)
   return without_copies(
      files,
      preferring(candidates, function(path)
         return not is_module[path]
      end)
   )
end

return sources
