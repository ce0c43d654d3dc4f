--- The flags that choose the rules of a guessing game.
local codes = require "zaidimas.codes"
local flags = require "zaidimas.cli.flags"
local scoring = require "zaidimas.codes.scoring"
local settings = require "zaidimas.codes.rules.settings"
local table_flags = require "zaidimas.cli.codes.table_flags"
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"
local value = require "zaidimas.base.value"
local word_lists = require "zaidimas.cli.codes.word_lists"

local rule_flags = {}

local SWITCHES = {
   { "secret-repeats", "The secret may repeat a symbol." },
   { "guess-repeats", "A guess may repeat a symbol." },
   { "leading-zero", "A code may start with 0." },
}
local TRUTH = { ["true"] = true, yes = true, ["false"] = false, no = false }

local truth = flags.converter("true or false", function(word)
   return TRUTH[text.fold(word)]
end)

--- The runs of symbols in which a range may lie.
local RUNS = { "09", "AZ", "az", "АЯ", "ая" }
local DASHES = { "–", "—", "−", "…", "%.%.%.?" }

--- "123" for "1" and "3"; nil unless the two are digits, or letters of one case, in rising order.
---@param first integer
---@param last integer
---@return string?
local function spell_range(first, last)
   for _, run in ipairs(RUNS) do
      local least, most = utf8.codepoint(run, 1, -1)
      if least <= first and first < last and last <= most then
         local symbols = {}
         for point = first, last do
            symbols[#symbols + 1] = utf8.char(point)
         end
         return table.concat(symbols)
      end
   end
end

--- The symbols of --alphabet, where "1-9" is a range and "R,G,B" a list. A sign at either end is a symbol itself.
---@param typed string
---@return string? symbols
---@return string? fault
local function alphabet(typed)
   local list, symbols = text.trim(text.printable(typed)), {}
   for _, dash in ipairs(DASHES) do
      list = list:gsub("(.)" .. dash .. "(.)", "%1-%2")
   end
   list = list:gsub("^%[(.+[-,].+)%]$", "%1"):gsub("(%w) %- (%w)", "%1-%2")
   local is_list = list:find "[^,; ][,; ]+[^,; ]"
   for item in list:gmatch(is_list and "[^,; ]+" or ".+") do
      local is_name = is_list and not item:find ".%-." and #unicode.graphemes(item) > 1
      local fault = is_name or item:find "%d%-%d%d" ~= nil
      symbols[#symbols + 1] = item:gsub(
         "([%w\xC2-\xDF][\x80-\xBF]*)%-([%w\xC2-\xDF][\x80-\xBF]*)",
         function(first, last)
            local range = spell_range(utf8.codepoint(first), utf8.codepoint(last))
            fault = fault or not range
            return range
         end
      )
      if fault or symbols[#symbols]:find "%w%-%w" then
         local message = '--alphabet: %s is neither one symbol nor a range such as 1-9; a symbol "-" or "," goes last'
         return nil, message:format(text.show(item))
      end
   end
   return text.printable(typed) == typed and table.concat(symbols) or typed -- which the rules refuse
end

--- Adds the flags of a game: a preset's name, a table's file, or the rules from a user's file, which have none.
---@param parser any
---@param game? string|zaidimas.Rules any pattern, by default
function rule_flags.add(parser, game)
   if game == "wordle" then
      return word_lists.add_flags(parser)
   elseif table_flags.is_named_by(game) then
      return table_flags.add(parser)
   elseif codes.is_rules(game) then
      return
   end
   local options = {
      parser:option("--length", "Symbols in a code, 1 to 10."):argname("N"):convert(flags.integer),
      parser:option("--symbols", "Symbols to choose from, 1 to 36."):argname("N"):convert(flags.integer),
      parser:option("--alphabet", "The symbols, such as RGBYOP, R,G,B or 1-9."):argname("TEXT"):convert(alphabet),
      parser
         :option("--scoring", ("How a guess is answered: %s."):format(text.list(scoring.NAMES, "or")))
         :argname("NAME")
         :convert(flags.one_of(scoring.NAMES)),
   }
   for _, switch in ipairs(SWITCHES) do
      local help = ("%s Also --no-%s."):format(switch[2], switch[1])
      options[#options + 1] = parser:option("--" .. switch[1], help):argname("[no]"):convert(truth)
   end
   parser:group("Rules", table.unpack(options))
end

--- Parses the arguments, where a switch may be `--x`, `--no-x`, `--x false` or `--x=false`.
---@param parser any
---@param arguments string[]
---@return table parsed
function rule_flags.parse(parser, arguments)
   local spelled = table.move(arguments, 1, #arguments, 1, {})
   for i, word in ipairs(arguments) do
      if word == "--" then
         break
      end
      for _, switch in ipairs(SWITCHES) do
         local flag = "--" .. switch[1]
         if word == "--no-" .. switch[1] then
            spelled[i] = flag .. "=false"
         elseif word == flag and TRUTH[text.fold(arguments[i + 1] or "")] == nil then
            spelled[i] = flag .. "=true"
         end
      end
   end
   return parser:parse(spelled)
end

---@param game string|zaidimas.Rules as for `add`
---@param parsed table
---@return zaidimas.Rules
function rule_flags.rules(game, parsed)
   if type(game) ~= "string" then
      return game
   elseif table_flags.is_named_by(game) then
      return table_flags.rules(game, parsed)
   end
   local options = game == "wordle" and word_lists.options(parsed)
      or value.pick(parsed, text.sorted_keys(settings.options))
   return codes.rules(game --[[@as "zaidimas"]], options)
end

return rule_flags
