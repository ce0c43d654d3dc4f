--- Parsing a command's flags with argparse, and the flags that every search shares.
local argparse = require "argparse"
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local progress_bar = require "zaidimas.cli.progress_bar"
local text = require "zaidimas.base.text"

local flags = {}

--- Turns `--least -5` into `--least=-5`, or argparse would take the value for another flag.
---@param arguments string[]
---@return string[]
local function attach_signed_values(arguments)
   local attached = {}
   for _, word in ipairs(arguments) do
      local last = attached[#attached]
      if last and word:find "^%-%d" and last:find "^%-%-[%a-]+$" then
         attached[#attached] = last .. "=" .. word
      else
         attached[#attached + 1] = word
      end
   end
   return attached
end

--- argparse shows a converter's complaint as it is, so the flag's name is put in front.
---@param option any
---@param flag string
---@return any option
local function naming_its_faults(option, flag)
   local convert = option.convert
   option.convert = function(_, converter)
      return convert(option, function(word)
         local converted, why = converter(word)
         return converted, why and flag .. " " .. why
      end)
   end
   return option
end

--- A parser for one command. It ends the command itself on `--help` and on bad usage.
---@param name string such as "verify", "solve hex" or "solve [GAME]"
---@param description string
---@param examples string[] whole command lines
---@return any parser
function flags.parser(name, description, examples)
   local parser = argparse("zaidimas " .. name, description, "Examples:\n   " .. table.concat(examples, "\n   "))
   parser:help_max_width(100):help_description_margin(28):usage_max_width(100)
   local add_option, parse = parser.option, parser.parse
   parser.option = function(_, flag, help)
      -- argparse makes a switch from an option without a name.
      return flag and naming_its_faults(add_option(parser, flag, help), flag:match "%S+$") or add_option(parser)
   end
   parser.parse = function(_, arguments)
      return parse(parser, attach_signed_values(arguments))
   end
   parser.error = function(_, message)
      exit.fail(("%s\n`zaidimas %s --help` lists the options."):format(message, (name:gsub(" %[.*", ""))))
   end
   return parser
end

--- Makes an argparse converter from a function that gives nil for what it cannot read.
---@param expected string
---@param read fun(word: string): any
---@return fun(word: string): any, string?
function flags.converter(expected, read)
   return function(word)
      local converted = read(text.trim(word))
      if converted == nil then
         return nil, ("must be %s, not %s"):format(expected, text.show(word))
      end
      return converted
   end
end

flags.integer = flags.converter("a whole number", function(word)
   return word:find "^[-+]?%d+$" and math.type(tonumber(word)) == "integer" and tonumber(word) or nil
end)

flags.limit = flags.converter("a whole number or none", function(word)
   return text.fold(word) == "none" and "none" or flags.integer(word)
end)

flags.number = flags.converter("a number", tonumber)

--- Splits a list at commas, semicolons and spaces.
---@param list string
---@return string[]
function flags.words(list)
   local words = {}
   for word in text.trim(list):gmatch "[^,;%s]+" do
      words[#words + 1] = word
   end
   return words
end

flags.integers = flags.converter("whole numbers with commas between them", function(list)
   local numbers = flags.words(list) --[[@as any[] ]]
   for i, word in ipairs(numbers) do
      numbers[i] = flags.integer(word)
      if not numbers[i] then
         return nil
      end
   end
   return numbers
end)

--- A converter for one of some names, in any case and with dashes for underscores.
---@param choices string[]
---@return fun(word: string): string?, string?
function flags.one_of(choices)
   return flags.converter(text.list(choices, "or"), function(word)
      local name = text.fold(word):gsub("%-", "_")
      return check.one_of(choices)(name) and name or nil
   end)
end

--- Adds --json, and returns it for a group.
---@param parser any
---@return any flag
function flags.add_json(parser)
   return parser:flag("--json", "Print the result as JSON.")
end

--- Adds the argument of a command that reads a saved strategy.
---@param parser any
function flags.add_strategy_file(parser)
   local help = "A file from `zaidimas solve --save` (default: the olympiad task's best strategy, as installed)."
   parser:argument("file", help):argname("FILE"):default(files.OLYMPIAD_STRATEGY):show_default(false)
end

--- Adds --threads, --seconds and --memory-mb.
---@param parser any
---@param seconds_help? string
function flags.add_budget(parser, seconds_help)
   parser:group(
      "Budget",
      parser:option("--threads", "Threads to search on (default: every core)."):argname("N"):convert(flags.integer),
      parser:option("--seconds", seconds_help or "Stop after this long."):argname("S"):convert(flags.number),
      parser:option("--memory-mb", "Memory to use at most (default: 1024)."):argname("MB"):convert(flags.number)
   )
end

--- The budget options that the flags ask for, with a progress bar. Close the bar when the search ends.
---@param parsed table what `parser:parse` returned
---@return table options
---@return zaidimas.cli.ProgressBar bar
function flags.budget(parsed)
   local bar = progress_bar()
   local options = {
      threads = parsed.threads or core.cores(),
      seconds = parsed.seconds,
      memory_mb = parsed.memory_mb,
      progress = bar.update,
      on_interrupt = "stop",
   }
   return check.options(options, budget.options), bar
end

return flags
