--- A strategy as a text, a graph, a page or a program. Exporters take plain data, and know nothing of the solvers.
local check = require "zaidimas.check"

local export = {}

--- All that an exporter gets: plain data.
---@class zaidimas.Exported
---@field root zaidimas.Node
---@field heading string[] sentences about the rules and the figures
---@field length? integer nil in a custom game, whose answers are not bulls and cows
---@field is_olympiad boolean its players think in digits found and in place
---@field unit? boolean a program is to call `ejimas`, and not to speak the line protocol

---@class zaidimas.ExportOptions
---@field unit? boolean a program calls `ejimas`, instead of printing its guesses

--- Each is the module zaidimas.export.NAME: a function from a zaidimas.Exported to a string.
export.FORMATS = { "text", "dot", "html", "lua", "c", "pascal" }

---@param exported zaidimas.Exported
---@param format string
---@param options? zaidimas.ExportOptions
---@return string
function export.run(exported, format, options)
   check.argument("format", format, check.one_of(export.FORMATS))
   exported.unit = check.options(options, { unit = check.boolean }).unit
   return require("zaidimas.export." .. format)(exported)
end

return export
