--- How `solve` and `merge` end: with a strategy that is shown and saved.
local budget = require "zaidimas.base.budget"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local format = require "zaidimas.codes.strategy.format"
local head = require "zaidimas.codes.strategy.head"
local output = require "zaidimas.cli.output"
local report = require "zaidimas.cli.codes.report"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local strategy = require "zaidimas.codes.strategy"
local table_proof = require "zaidimas.codes.table_proof"
local terminal = require "zaidimas.cli.terminal"

local outcome = {}

--- Adds --save, --force and --json.
---@param parser any
function outcome.add_flags(parser)
   parser:group(
      "Output",
      parser:option("--save", "Write the strategy to this file."):argname "FILE",
      output.add_force(parser),
      flags.add_json(parser)
   )
end

---@param path string
---@return zaidimas.Head?
local function read_head(path)
   local _, version = stored.identify(path)
   return version and version <= format.VERSION and head.read(path) or nil
end

--- Claims the file of --save, if there is one.
---@param parsed table
---@param search? zaidimas.Head what the strategy will answer, if that is known yet
---@return zaidimas.cli.Output?
function outcome.claim_strategy(parsed, search)
   local kind = { what = "a strategy for this same search", read = read_head }
   function kind.is_own(old)
      return not search or head.is_same_search(search, old)
   end
   function kind.compare(old, new)
      if not head.is_same_search(new, old) then
         return "apart", "it is not " .. kind.what
      end
      return head.is_worse(new, old) and "worse" or nil, "it holds a better answer to this search"
   end
   return parsed.save and output.claim(parsed.save, parsed.force, kind)
end

--- Claims the file of --certificate.
---@param parsed table
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@return zaidimas.cli.Output
function outcome.claim_certificate(parsed, moment, goal)
   local kind = { what = "a certificate for this same search" }
   local has_table = table_proof.is_needed(moment)
   function kind.is_own(old)
      return (has_table and table_proof or statement).is_same_search(old, moment, goal)
   end
   function kind.compare(old, new)
      return not has_table and statement.is_weaker(new, old) and "worse" or nil, "it proves more"
   end
   return output.claim(parsed.certificate, parsed.force, kind)
end

--- What can be said of the figure that was minimized.
---@param found zaidimas.Strategy
---@return string
local function standing(found)
   if found.proved then
      return terminal.paint("green", "proved") .. " the least" .. report.conditions(found)
   end
   return report.gap(found)
end

---@param found zaidimas.Strategy
---@param options zaidimas.BudgetOptions
local function show(found, options)
   report.rules(found.rules)
   report.figures(found, { [found.minimized or "neither"] = found.minimized and standing(found) })
   if found.heuristic then
      terminal.field("Heuristic", "%s, so neither figure is proved the least", found.heuristic)
   elseif found.stopped and not found.proved then
      terminal.field("Stopped", "%s; this is the best strategy so far", budget.explain(found.stopped, options))
   end
   if found.rules.ending == "known" then
      return report.key(found, options)
   end
   report.distribution(found.distribution)
   report.sample_game(found)
end

--- A command line, quoted so that it can be run again.
---@param command string
---@param arguments string[]
---@return string
function outcome.command_line(command, arguments)
   local words = { "zaidimas", command }
   for _, word in ipairs(arguments) do
      words[#words + 1] = word:match "^[%w_./=-]+$" or ("'%s'"):format((word:gsub("'", "'\\''")))
   end
   return table.concat(words, " ")
end

--- Saves and shows a strategy, and returns the exit status. It is shown even if it cannot be saved.
---@param parsed table
---@param found zaidimas.Strategy
---@param options zaidimas.BudgetOptions
---@param file? zaidimas.cli.Output
---@param note string for that file
---@return integer status
function outcome.deliver(parsed, found, options, file, note)
   local _ <close> = output.hold_interrupts()
   local saving = file and exit.attempt(file.write, file, strategy.contents(found, note), strategy.head(found))
   if parsed.json then
      terminal.say_json(report.data(found, options))
   else
      show(found, options)
   end
   io.stdout:flush()
   if saving == exit.BAD_INPUT then
      return exit.BAD_INPUT
   end
   local lacks_certificate = parsed.certificate and found.stopped
   if lacks_certificate then
      terminal.complain("no certificate was written, since " .. budget.explain(lacks_certificate, options))
   end
   return found.stopped == "interrupt" and exit.INTERRUPTED or lacks_certificate and exit.BUDGET or exit.SUCCESS
end

return outcome
