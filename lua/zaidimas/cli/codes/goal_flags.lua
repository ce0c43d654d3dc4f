--- The flags that say what an exact search is to find, for `solve` and `split`.
local flags = require "zaidimas.cli.flags"
local goals = require "zaidimas.codes.solve.goals"

local goal_flags = {}

---@param parser any
---@return any flag
function goal_flags.add_hard(parser)
   return parser:flag("--hard", "Wordle's hard mode: every guess uses the greens and yellows so far.")
end

---@param parser any
---@return any option
function goal_flags.add_lies(parser)
   local help = "So many answers may be false, though never about a win."
   return parser:option("--lies", help):argname("N"):convert(flags.integer)
end

---@param parser any
---@param ... any the command's own options, to list with these
function goal_flags.add(parser, ...)
   parser:group(
      "Search",
      parser
         :option("--minimize", "worst (the default) or average, exactly.")
         :argname("WHAT")
         :convert(flags.one_of { "worst", "average" }),
      parser
         :option("--max-guesses", "Never need more than this. Wordle's average has 6, unless this is none.")
         :argname("N")
         :convert(flags.limit),
      parser:option("--first-guess", "Open with this code."):argname "CODE",
      parser:flag("--consistent", "Guess only possible secrets."),
      goal_flags.add_hard(parser),
      parser
         :option("--pieces", "Cut a long proof into at least about this many (default: 16).")
         :argname("N")
         :convert(flags.integer),
      ...
   )
end

--- The options for `solve`, with a progress bar to close when the search ends.
---@param parsed table
---@return zaidimas.SolveOptions, zaidimas.cli.ProgressBar
function goal_flags.options(parsed)
   local options, bar = flags.budget(parsed)
   for _, name in ipairs { "pieces", "checkpoint", table.unpack(goals.FIELDS) } do
      options[name] = parsed[name]
   end
   return options, bar
end

return goal_flags
