--- What a coach hands out: a statement, a starter in each programming language, and the units. A unit is the module
--- whose `ejimas` a solution calls. The templates lie in the folders here, and their words in zaidimas/languages/.
local codes = require "zaidimas.codes"
local languages = require "zaidimas.languages"
local layout = require "zaidimas.base.layout"
local literals = require "zaidimas.judge.kit.literals"
local notation = require "zaidimas.judge.two_player.notation"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

local kit = {}

---@class zaidimas.UnitOptions
---@field counts_once? boolean the demonstration counts a repeated digit once
---@field language? string of the demonstration's messages
---@field stdio? boolean talk to a contest system over the standard input and output

local STARTERS = { "starter.c", "starter.cpp", "starter.lua", "starter.pas", "starter.py", "Starter.java" }

local STATEMENT_WIDTH = 120

--- The statement's examples: guesses against one secret.
local SECRET, GUESSES = "5093", { "1234", "5139", "9999", "5095" }

--- How each unit's source spells a message, and the place of the number in it.
local UNITS = {
   ["zaidimas.h"] = { quote = literals.double_quoted, number = "%ld" },
   ["zaidimas.pas"] = { quote = literals.pascal, number = "#" },
   ["zaidimas.py"] = { quote = literals.double_quoted, number = "%s" },
   ["Zaidimas.java"] = { quote = literals.java, number = "%s" },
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
         return ("\n   %s = %s,"):format(name, literals.double_quoted(message))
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
      local values = { COUNTS_ONCE = options.counts_once and "1" or "0", STDIO = options.stdio and "1" or "0" }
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
---@param counts_once boolean? as the scoring's descriptor has it
---@param language zaidimas.Language
---@return table<string, string>
local function guessing_starters(counts_once, language)
   return fill_starters("guessing", {
      COMMENT = language.kit.starter,
      FOUND = language.kit.found,
      IN_PLACE = language.kit.in_place,
      LUA_SCORING = counts_once and '\nunit.scoring = "mastermind"' or "",
   })
end

---@param rules zaidimas.Rules
---@param limits zaidimas.Limits
---@param language zaidimas.Language
---@return string
local function statement(rules, limits, language)
   local rows, counts_once = {}, codes.rulebook(rules).scoring.counts_once
   for i, guess in ipairs(GUESSES) do
      local bulls, cows = rules:score(SECRET, guess)
      rows[i] = ("| %s | %d | %d |"):format(guess, bulls + cows, bulls)
   end
   local flags = "--max-guesses %d --seconds %g --memory-mb %g"
      .. (counts_once and " --scoring " .. rules.scoring or "")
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
   local counts_once = codes.rulebook(rules).scoring.counts_once
   local all = kit.units { counts_once = counts_once, language = language.code }
   for name, source in pairs(guessing_starters(counts_once, language)) do
      all[name] = source
   end
   all["statement.md"] = statement(rules, limits, language)
   return all
end

---@param start zaidimas.Position
---@param language zaidimas.Language
---@return table<string, string>
local function game_starters(start, language)
   local move = text.printable(notation.example(start))
   return fill_starters("two_player", {
      COMMENT = language.two_player.starter,
      MOVE = literals.double_quoted(move),
      JAVA_MOVE = literals.java(move),
      PASCAL_MOVE = literals.pascal(move),
   })
end

--- A game's rules, and how its moves and positions are written.
---@param start zaidimas.Position
---@param language zaidimas.Language
---@return string
local function game_rules(start, language)
   local words = language.two_player
   local variant = start.swap and words.swap
      or start.exact and words.exact
      or start.heaps and start.takes and words.takes
   return languages.fill(language, language.games[start.game] .. (variant and " " .. variant or ""), {
      code = start.code,
      k = start.k,
      takes = start.takes and table.concat(start.takes, ", ") or ("1..%s"):format(start.max_take),
      last_move = start.misere and words.last_loses or words.last_wins,
      board = words.board,
   })
end

--- Every file of a two-player task's kit, by name. Its solutions talk in plain lines, so it needs no units.
---@param task zaidimas.GameTask|{ start: zaidimas.Position } that of a tournament has no side and no goal
---@param limits zaidimas.Limits
---@param flags string those that make the judge set this game
---@param language zaidimas.Language
---@return table<string, string>
function kit.game_files(task, limits, flags, language)
   local start, words = task.start, language.two_player
   local all, first, replies = game_starters(start, language), start, {}
   while task.side and first:turn() ~= task.side and not first:winner() do
      table.insert(replies, notation.example(first))
      first = first:after(replies[#replies])
   end
   local values = { side = words.sides[task.side], goal = words.goals[task.goal], coins = task.most_coins }
   local function paragraph(wording)
      return layout.wrap(languages.fill(language, wording, values), STATEMENT_WIDTH)
   end
   local other_starts = words.other_starts .. (task.most_coins and " " .. words.most_coins or "")
   all["statement.md"] = languages.fill(language, words.statement, {
      rules = layout.wrap(game_rules(start, language), STATEMENT_WIDTH),
      start = notation.drawing(start):gsub("\n", "\n    "),
      part = paragraph(task.side and words.part or words.tournament),
      first = words.sides[start:turn()],
      other_starts = task.has_other_starts and "\n" .. paragraph(other_starts) or "",
      prompt = notation.prompt(replies, first),
      move = notation.example(first:winner() and start or first),
      seconds = ("%g"):format(limits.seconds),
      memory = ("%g"):format(limits.memory_mb),
      flags = (task.side and "" or "starter.lua ") .. flags,
   })
   return all
end

--- Returns a function that says whether a source file is a unit, or a starter that nobody has changed,
--- from this task's kit in any language.
---@param start? zaidimas.Position if the task is a two-player game
---@return fun(path: string, source: string): boolean
function kit.recognizer(start)
   local is_starter = {}
   local function learn(starters)
      for _, source in pairs(starters) do
         is_starter[source:gsub("%s", "")] = true
      end
   end
   for _, code in ipairs(languages.CODES) do
      local language = languages.get(code)
      learn(guessing_starters(false, language))
      learn(guessing_starters(true, language))
      learn(start and game_starters(start, language) or {})
   end
   return function(path, source)
      local has_unit_name = path:lower():find "zaidimas%.%a+$" or path:find "unit%.lua$"
      return has_unit_name and source:find "ZAIDIMAS_JUDGE" ~= nil or is_starter[source:gsub("%s", "")] == true
   end
end

return kit
