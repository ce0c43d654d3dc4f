--- `zaidimas solve GAME --top N`: the best openings in order.
local budget = require "zaidimas.base.budget"
local codes = require "zaidimas.codes"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local openings = require "zaidimas.codes.solve.openings"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local top = {}

--- The flags of `solve` that are about one strategy.
local NOT_WITH_TOP = { "first_guess", "heuristic", "lies", "save", "certificate", "checkpoint", "pieces" }

---@param parser any
---@return any option
function top.add_flag(parser)
   return parser
      :option("--top", "List so many best openings, by their least totals.")
      :argname("N")
      :convert(flags.integer)
end

---@param parsed table
local function check_flags(parsed)
   for _, name in ipairs(NOT_WITH_TOP) do
      if parsed[name] then
         exit.fail(("choose --top or --%s, not both"):format((name:gsub("_", "-"))))
      end
   end
   if parsed.minimize == "worst" then
      exit.fail "--top orders the openings by their averages, so it does not take --minimize worst"
   end
end

---@param opening zaidimas.RatedOpening
---@return string
local function standing(opening)
   if opening.proved then
      return terminal.paint("green", "proved")
   end
   local doubt = opening.lower_bound == opening.total and "its total is the least, but others may come before it"
      or ("its least total is %.15g or more"):format(opening.lower_bound)
   return ("%s: %s"):format(terminal.paint("yellow", "not proved"), doubt)
end

---@param best zaidimas.Openings
local function show_table(best)
   local rows = { { "", "Opening", "Total", "Average", "" } }
   for place, opening in ipairs(best) do
      local guess, average = text.printable(tostring(opening.guess)), ("%.4f"):format(opening.average)
      rows[place + 1] = { place, guess, ("%.15g"):format(opening.total), average, standing(opening) }
   end
   terminal.say ""
   terminal.table(rows, "rlrrl")
end

--- Finds and shows the openings, and returns the exit status.
---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
function top.run(parsed, rules)
   check_flags(parsed)
   local options, bar = flags.budget(parsed) ---@cast options zaidimas.OpeningsOptions
   for name, given in pairs(value.pick(parsed, { "top", "max_guesses", "consistent", "hard" })) do
      options[name] = given
   end
   local best, message, code = rules:openings(options)
   bar.close()
   best = exit.unless(best, message, code)
   local goal = openings.goal({ book = codes.rulebook(rules), history = {} }, options)
   local search = value.pick(goal, { "max_guesses", "consistent", "hard" })
   search.rules, search.minimized, search.stopped = rules, "average", best.stopped
   if parsed.json then
      search.openings = table.move(best, 1, #best, 1, {})
      terminal.say_json(report.data(search))
   else
      report.rules(rules)
      terminal.field("Openings", "by the least total%s", report.conditions(search))
      if best.stopped then
         terminal.field("Stopped", "%s; these are the best so far", budget.explain(best.stopped, options))
      end
      show_table(best)
   end
   return best.stopped == "interrupt" and exit.INTERRUPTED or exit.SUCCESS
end

return top
