--- The oracles that `zaidimas play` offers, and the flags that choose among them.
local dialogue = require "zaidimas.cli.codes.dialogue"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local oracles = require "zaidimas.play.oracles"
local prompt = require "zaidimas.cli.prompt"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"

local opponents = {}

--- Each oracle: the flags that it takes, how it introduces itself, and how it is made.
---@type table<string, { takes: string, says: string, new: fun(self: zaidimas.cli.Dialogue): table?, string?, string? }>
local ORACLES = {}

ORACLES.random = {
   takes = "seed",
   says = "I have chosen a secret.",
   new = function(self)
      return oracles.random(self.rules, { seed = self.parsed.seed })
   end,
}
ORACLES.fixed = {
   takes = "secret",
   says = "I have my secret.",
   new = function(self)
      return oracles.fixed(self.rules, exit.unless(self.parsed.secret, "the fixed oracle needs --secret"))
   end,
}
ORACLES.greedy = {
   takes = "",
   says = "In truth I choose no secret, but answer so as to keep the most.",
   new = function(self)
      return oracles.greedy(self.rules)
   end,
}
ORACLES.perfect = {
   takes = "",
   says = "In truth I choose no secret, but always give the hardest answer.",
   new = function(self)
      local _, options = dialogue.budget(self)
      options.progress, options.hard = nil, self.parsed.hard
      return oracles.perfect(self.rules, options)
   end,
}
ORACLES.liar = {
   takes = "secret seed lies",
   says = "I have a secret, and I may lie.",
   new = function(self)
      return oracles.liar(self.rules, { secret = self.parsed.secret, seed = self.parsed.seed, lies = self.parsed.lies })
   end,
}
ORACLES.replay = {
   takes = "replay",
   says = "I answer as in the saved game.",
   new = function(self)
      local path = exit.unless(self.parsed.replay, "the replay oracle needs --replay")
      return oracles.replay(self.rules, exit.unless(transcript.load_played(self.book, path, self.notation)))
   end,
}
ORACLES.human = {
   takes = "",
   says = "A friend of yours has the secret, and types the answers.",
   new = function(self)
      return oracles.human(self.rules, function(guess, complaint)
         if complaint then
            terminal.say("%s", terminal.paint("red", complaint))
         end
         return prompt.ask(dialogue.question(self, guess), tostring) or exit.now(exit.SUCCESS)
      end, { notation = self.notation })
   end,
}

---@param parser any
function opponents.add_flags(parser)
   parser
      :option("--oracle", "Who answers: random (the default), fixed, greedy, perfect, liar, replay or human.")
      :argname("NAME")
      :convert(flags.one_of(text.sorted_keys(ORACLES)))
   parser:option("--secret", "The secret, for fixed or liar."):argname "CODE"
   parser:option("--seed", "Play the same game again, for random or liar."):argname("N"):convert(flags.integer)
   parser:option("--lies", "How many answers may be false, for liar (default: 1)."):argname("N"):convert(flags.integer)
   parser:option("--replay", "A saved game, for replay."):argname "FILE"
end

--- The oracle that the flags name or imply.
---@param self zaidimas.cli.Dialogue
---@return table oracle
---@return string introduction
function opponents.choose(self)
   local parsed = self.parsed
   local name = parsed.oracle or parsed.replay and "replay" or parsed.lies and "liar" or parsed.secret and "fixed"
   local chosen = ORACLES[name or "random"]
   for _, flag in ipairs { "secret", "seed", "lies", "replay" } do
      if parsed[flag] and not chosen.takes:find(flag) then
         exit.fail(("the %s oracle takes no --%s"):format(name, flag))
      end
   end
   return exit.unless(chosen.new(self)), chosen.says
end

return opponents
