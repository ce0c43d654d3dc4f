--- Parsing a command's flags with argparse, and the flags that every search shares.
local argparse = require "argparse"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.text"

local flags = {}

--- A parser for one command. It ends the command itself on `--help` and on bad usage.
---@param name string such as "verify", "solve hex" or "solve [GAME]"
---@param description string
---@param examples string[] whole command lines
---@return any parser
function flags.parser(name, description, examples)
   local parser = argparse("zaidimas " .. name, description, "Examples:\n   " .. table.concat(examples, "\n   "))
   parser:help_max_width(100):help_description_margin(28):usage_max_width(100)
   parser.error = function(_, message)
      message = message:gsub("[^\n]+", text.printable)
      exit.now(exit.fail(("%s\n`zaidimas %s --help` lists the options."):format(message, (name:gsub(" %[.*", "")))))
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
         return nil, ("expected %s, not %s"):format(expected, text.show(word))
      end
      return converted
   end
end

flags.integer = flags.converter("a whole number", function(word)
   return word:find "^[-+]?%d+$" and math.type(tonumber(word)) == "integer" and tonumber(word) or nil
end)

flags.number = flags.converter("a number", tonumber)

--- Adds --threads, --seconds and --memory-mb.
---@param parser any
---@param seconds_help? string
function flags.add_budget(parser, seconds_help)
   parser:group(
      "Budget",
      parser:option("--threads", "Threads to use (default: every core)."):argname("N"):convert(flags.integer),
      parser:option("--seconds", seconds_help or "Stop after this long."):argname("S"):convert(flags.number),
      parser:option("--memory-mb", "Memory to use at most (default: 1024)."):argname("MB"):convert(flags.number)
   )
end

--- The budget options that the flags ask for, with a progress bar. Close the bar when the search ends.
---@param parsed table what `parser:parse` returned
---@return table options
---@return zaidimas.cli.ProgressBar bar
function flags.budget(parsed)
   local bar = terminal.progress_bar()
   local options = {
      threads = parsed.threads or core.cores(),
      seconds = parsed.seconds,
      memory_mb = parsed.memory_mb,
      progress = bar.update,
      on_interrupt = "stop",
   }
   return options, bar
end

return flags
