--- `strategy:export`: a strategy as a text, a graph, a page or a program.
local check = require "zaidimas.check"

local export = {}

--- All that an exporter gets: plain data.
---@class zaidimas.Exported
---@field root zaidimas.Node
---@field heading string[] sentences about the rules and the figures
---@field length? integer nil in a custom game, whose answers are not bulls and cows
---@field is_olympiad boolean its players think in digits found and in place
---@field unit boolean a program is to call `ejimas`, and not to speak the line protocol

---@class zaidimas.ExportOptions
---@field unit? boolean a program calls `ejimas`, instead of printing its guesses

--- Each is the module zaidimas.export.NAME: a function from a zaidimas.Exported to a string.
export.FORMATS = { "text", "dot", "html", "lua", "c", "pascal" }

---@param strategy zaidimas.Strategy
---@return string[]
local function heading(strategy)
   local rules = strategy.rules
   local lines = { ("A strategy for %s."):format(rules) }
   if rules.scoring == "zaidimas" and rules.guess_repeats and rules.length > 1 then
      lines[#lines + 1] = "Not Bulls and Cows: guesses may repeat, and each position counts."
   end
   for _, step in ipairs(strategy.history) do
      lines[#lines + 1] = ("It starts after %s was answered %s."):format(step.guess, step.answer)
   end
   local figures = "Secrets: %d. Guesses: at most %d, and %.3f on average."
   lines[#lines + 1] = figures:format(strategy.secrets, strategy.worst, strategy.average)
   return lines
end

---@param strategy zaidimas.Strategy
---@param root zaidimas.Node its tree
---@param format string
---@param options? zaidimas.ExportOptions
---@return string
function export.run(strategy, root, format, options)
   check.argument("format", format, check.one_of(export.FORMATS))
   local rules, unit = strategy.rules, check.options(options, { unit = check.boolean }).unit or false
   return require("zaidimas.export." .. format) {
      root = root,
      heading = heading(strategy),
      length = rules.length,
      is_olympiad = rules.name == "zaidimas",
      unit = unit,
   }
end

return export
