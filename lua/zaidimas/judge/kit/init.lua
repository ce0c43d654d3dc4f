--- What a coach hands out: a statement, a starter in each programming language, and the units. A unit is the module
--- whose `ejimas` a solution calls. The templates lie in the folders here, and their words in zaidimas/languages/.
local languages = require "zaidimas.languages"
local template = require "zaidimas.io.template"

local kit = {}

---@class zaidimas.UnitOptions
---@field scoring? string "mastermind" makes the demonstration count a repeated digit once
---@field language? string of the demonstration's messages
---@field stdio? boolean talk to a contest system over the standard input and output

local STARTERS = { "starter.c", "starter.cpp", "starter.lua", "starter.pas", "starter.py", "Starter.java" }

--- The statement's examples: guesses against one secret.
local SECRET, GUESSES = "5093", { "1234", "5139", "9999", "5095" }

---@param words string
---@return string literal for C, Java, Lua or Python
local function double_quoted(words)
   return '"' .. words:gsub('[\\"]', "\\%0") .. '"'
end

--- A Java compiler reads a source in the system's encoding, so all but ASCII is escaped.
---@param words string
---@return string
local function java_literal(words)
   return (
      double_quoted(words):gsub("[\xC2-\xEF][\x80-\xBF]+", function(character)
         return ("\\u%04x"):format(utf8.codepoint(character))
      end)
   )
end

---@param words string
---@return string
local function pascal_literal(words)
   return "'" .. words:gsub("'", "''") .. "'"
end

--- How each unit's source spells a message, and the place of the number in it.
local UNITS = {
   ["zaidimas.h"] = { quote = double_quoted, number = "%ld" },
   ["zaidimas.pas"] = { quote = pascal_literal, number = "#" },
   ["zaidimas.py"] = { quote = double_quoted, number = "%s" },
   ["Zaidimas.java"] = { quote = java_literal, number = "%s" },
}

--- The Lua unit is the library's own module, with other values in its settings.
---@param language zaidimas.Language
---@param stdio? boolean
---@return string
local function lua_unit(language, stdio)
   local source = template.fill("unit.lua", {}):gsub("local STDIO = false", stdio and "local STDIO = true" or "%0")
   return (
      source:gsub('\n   ([%l_]+) = "[^\n]*",', function(name)
         local message = languages.fill(language, language.unit[name], { number = "%s" })
         return ("\n   %s = %s,"):format(name, double_quoted(message))
      end)
   )
end

--- The source of every unit, by its file's name.
---@param options? zaidimas.UnitOptions
---@return table<string, string>
function kit.units(options)
   options = options or {}
   local language = languages.get(options.language)
   local sources = { ["zaidimas/unit.lua"] = lua_unit(language, options.stdio) }
   for name, syntax in pairs(UNITS) do
      local values = { COUNTS_ONCE = options.scoring == "mastermind" and 1 or 0, STDIO = options.stdio and 1 or 0 }
      for key, message in pairs(language.unit) do
         values[key:upper()] = syntax.quote(languages.fill(language, message, { number = syntax.number }))
      end
      sources[name] = template.fill(("judge/kit/units/%s.in"):format(name), values)
   end
   return sources
end

---@param folder string of the templates
---@param values table<string, string>
---@return table<string, string>
local function fill_starters(folder, values)
   local sources = {}
   for _, name in ipairs(STARTERS) do
      sources[name] = template.fill(("judge/kit/%s/%s.in"):format(folder, name), values)
   end
   return sources
end

--- The starters of the olympiad task, by file name.
---@param scoring string?
---@param language zaidimas.Language
---@return table<string, string>
function kit.starters(scoring, language)
   return fill_starters("guessing", {
      COMMENT = language.kit.starter,
      FOUND = language.kit.found,
      IN_PLACE = language.kit.in_place,
      LUA_SCORING = scoring == "mastermind" and '\nunit.scoring = "mastermind"' or "",
   })
end

---@param rules zaidimas.Rules
---@param limits zaidimas.Limits
---@param language zaidimas.Language
---@return string
local function statement(rules, limits, language)
   local rows, counts_once = {}, rules.scoring == "mastermind"
   for i, guess in ipairs(GUESSES) do
      local bulls, cows = rules:score(SECRET, guess)
      rows[i] = ("| %s | %d | %d |"):format(guess, bulls + cows, bulls)
   end
   local flags = "--max-guesses %d --seconds %g --memory-mb %g" .. (counts_once and " --scoring mastermind" or "")
   return languages.fill(language, language.kit.statement, {
      secret = SECRET,
      examples = table.concat(rows, "\n"),
      guesses = limits.max_guesses,
      seconds = ("%g"):format(limits.seconds),
      memory = ("%g"):format(limits.memory_mb),
      repeats = counts_once and language.kit.counts_once or language.kit.counts_each,
      flags = flags:format(limits.max_guesses, limits.seconds, limits.memory_mb),
   })
end

--- Every file of the olympiad task's kit, by name.
---@param rules zaidimas.Rules the olympiad's, with either scoring
---@param limits zaidimas.Limits
---@param language zaidimas.Language
---@return table<string, string>
function kit.files(rules, limits, language)
   local all = kit.units { scoring = rules.scoring, language = language.code }
   for name, source in pairs(kit.starters(rules.scoring, language)) do
      all[name] = source
   end
   all["statement.md"] = statement(rules, limits, language)
   return all
end

return kit
