--- The flags that choose the rules of a guessing game.
local flags = require "zaidimas.cli.flags"
local zaidimas = require "zaidimas"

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

---@param parser any
function rule_flags.add(parser)
   local options = {
      parser:option("--length", "Symbols in a code, 1 to 10."):argname("N"):convert(flags.integer),
      parser:option("--symbols", "Symbols to choose from, 1 to 36."):argname("N"):convert(flags.integer),
      parser:option("--alphabet", "The symbols by name, such as RGBYOP."):argname "TEXT",
      parser
         :option("--scoring", "How repeats count: zaidimas or mastermind.")
         :argname("NAME")
         :convert(flags.one_of { "zaidimas", "mastermind" }),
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

---@param preset "zaidimas"|"bulls"|"mastermind"
---@param parsed table
---@return zaidimas.Rules
function rule_flags.rules(preset, parsed)
   return zaidimas.rules(preset, {
      length = parsed.length,
      symbols = parsed.symbols,
      alphabet = parsed.alphabet,
      scoring = parsed.scoring,
      secret_repeats = parsed.secret_repeats,
      guess_repeats = parsed.guess_repeats,
      leading_zero = parsed.leading_zero,
   })
end

return rule_flags
