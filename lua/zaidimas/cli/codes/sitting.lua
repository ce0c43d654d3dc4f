--- What `play` and `assist` share: their flags, and how they speak of answers and secrets.
local answers = require "zaidimas.codes.scoring.answers"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.codes.report"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"

local sitting = {}

--- A person at the terminal, with one game.
---@class zaidimas.cli.Sitting
---@field rules zaidimas.Rules
---@field secrets zaidimas.Set all of them
---@field notation "bulls"|"found"
---@field parsed table the flags
---@field steps zaidimas.Step[]

local DEFAULT_SECONDS = 3
local MOST_LISTED = 60
local CODES_IN_A_ROW = 12

--- Adds the common flags to a command's own, and parses them all.
---@param parser any
---@param preset "zaidimas"|"bulls"|"mastermind"
---@param arguments string[]
---@return zaidimas.cli.Sitting
function sitting.new(parser, preset, arguments)
   local help = "An answer's two numbers: found (and in place; the default for zaidimas) or bulls (and cows)."
   parser:option("--notation", help):argname("NAME"):convert(flags.one_of { "found", "bulls" })
   parser:option("--save", "Keep the game in this file as it goes."):argname "FILE"
   rule_flags.add(parser)
   flags.add_budget(parser, ("Time to think about a guess (default: %d)."):format(DEFAULT_SECONDS))
   local parsed = rule_flags.parse(parser, arguments)
   local rules, notation =
      rule_flags.rules(preset, parsed), parsed.notation or preset == "zaidimas" and "found" or "bulls"
   flags.budget(parsed) -- raises now, not at the first hint
   if parsed.save then
      exit.unless(transcript.check_replaceable(parsed.save))
   end
   local secrets = exit.unless(rules:candidates { memory_mb = parsed.memory_mb })
   return { rules = rules, secrets = secrets, notation = notation, parsed = parsed, steps = {} }
end

--- The budget for one search, and its progress bar. Ctrl-C ends the command.
---@param self zaidimas.cli.Sitting
---@return zaidimas.cli.ProgressBar bar
---@return table options
function sitting.budget(self)
   local options, bar = flags.budget(self.parsed)
   options.seconds, options.on_interrupt = options.seconds or DEFAULT_SECONDS, nil
   return bar, options
end

--- Writes the game to the file of --save. A failure is reported, and the game goes on.
---@param self zaidimas.cli.Sitting
function sitting.save(self)
   if self.parsed.save then
      local saved, message = files.write(self.parsed.save, self.rules:format_history(self.steps))
      if not saved then
         terminal.complain(message)
      end
   end
end

--- The question that asks for an answer, which says what two bare numbers mean.
---@param self zaidimas.cli.Sitting
---@param guess zaidimas.Code
---@return string
function sitting.question(self, guess)
   return ("Answer to %s (%s):"):format(guess, self.notation == "found" and "found, in place" or "bulls, cows")
end

--- "2 found, 1 in place" or "1 bull, 1 cow"
---@param self zaidimas.cli.Sitting
---@param step zaidimas.Step
---@return string
function sitting.words(self, step)
   if self.notation == "found" then
      return ("%d found, %d in place"):format(step.bulls + step.cows, step.bulls)
   end
   return answers.words(step.bulls, step.cows)
end

--- Shows the rules, and what the answers mean where they are not bulls and cows.
---@param self zaidimas.cli.Sitting
function sitting.show_rules(self)
   report.rules(self.rules)
   if self.notation == "found" then
      terminal.field("Answers", "in place: bulls; found: bulls and cows together (see --notation)")
   end
end

--- Shows the guesses so far with their answers.
---@param self zaidimas.cli.Sitting
---@param turns? integer[] only these
function sitting.show_steps(self, turns)
   for i = 1, turns and #turns or #self.steps do
      local turn = turns and turns[i] or i
      terminal.say("%4d. %s  %s", turn, self.steps[turn].guess, sitting.words(self, self.steps[turn]))
   end
end

--- "12 secrets are left"
---@param count integer
---@return string
function sitting.left(count)
   return text.count(count, "secret is", "secrets are") .. " left"
end

--- Shows the secrets of some sets, or the first of them.
---@param sets zaidimas.Set[]
function sitting.list(sets)
   local codes, count = {}, 0
   for _, set in ipairs(sets) do
      count = count + #set
      table.move(set, 1, math.min(#set, MOST_LISTED - #codes), #codes + 1, codes)
   end
   for first = 1, #codes, CODES_IN_A_ROW do
      terminal.say("   %s", table.concat(codes, " ", first, math.min(first + CODES_IN_A_ROW - 1, #codes)))
   end
   if count > #codes or count == 0 then
      terminal.say(count == 0 and "No secret fits all the answers." or "   and %d more", count - #codes)
   end
end

return sitting
