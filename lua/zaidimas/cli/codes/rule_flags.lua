--- The flags that choose the rules of a guessing game.
local codes = require "zaidimas.codes"
local flags = require "zaidimas.cli.flags"
local scoring = require "zaidimas.codes.scoring"
local settings = require "zaidimas.codes.rules.settings"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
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
   return TRUTH[word:lower()]
end)

--- Adds the flags of a game: a preset's name, or the rules from a user's file, which have none.
---@param parser any
---@param game? string|zaidimas.Rules any pattern, by default
function rule_flags.add(parser, game)
   if game == "wordle" then
      return word_lists.add_flags(parser)
   elseif codes.is_rules(game) then
      return
   end
   local options = {
      parser:option("--length", "Symbols in a code, 1 to 10."):argname("N"):convert(flags.integer),
      parser:option("--symbols", "Symbols to choose from, 1 to 36."):argname("N"):convert(flags.integer),
      parser:option("--alphabet", "The symbols by name, such as RGBYOP."):argname "TEXT",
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
         elseif word == flag and TRUTH[(arguments[i + 1] or ""):lower()] == nil then
            spelled[i] = flag .. "=true"
         end
      end
   end
   return parser:parse(spelled)
end

--- "123" for "1" and "3"; nil if the two are not digits, or letters of one case, in rising order.
---@param first string
---@param last string
---@return string?
local function spell_range(first, last)
   for _, run in ipairs { "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz" } do
      local range = run:match(first .. ".*" .. last)
      if range then
         return range
      end
   end
end

--- An alphabet is taken as it stands, but one that looks like a range or a list was probably meant as that.
---@param alphabet string
local function warn_of_punctuation(alphabet)
   local spelled = alphabet:gsub("(%w)%-(%w)", spell_range)
   local meant = spelled:find "[^,],[^,]" and spelled:gsub("[, ]", "") or spelled
   if meant ~= alphabet then
      local marks = spelled == alphabet and '","' or meant == spelled and '"-"' or '"-" and ","'
      local message = "warning: --alphabet %s makes a symbol of %s; if that is not meant, type --alphabet %s"
      terminal.complain(text.printable(message:format(alphabet, marks, meant)))
   end
end

---@param game string|zaidimas.Rules as for `add`
---@param parsed table
---@return zaidimas.Rules
function rule_flags.rules(game, parsed)
   if type(game) ~= "string" then
      return game
   elseif parsed.alphabet then
      warn_of_punctuation(parsed.alphabet)
   end
   local options = game == "wordle" and word_lists.options(parsed)
      or value.pick(parsed, text.sorted_keys(settings.options))
   return codes.rules(game --[[@as "zaidimas"]], options)
end

return rule_flags
