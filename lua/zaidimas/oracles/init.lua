--- The oracles: those who know the secret, or pretend to, and answer guesses.
return {
   fixed = require "zaidimas.oracles.fixed",
   random = require "zaidimas.oracles.random",
   greedy = require "zaidimas.oracles.greedy",
   perfect = require "zaidimas.oracles.perfect",
   liar = require "zaidimas.oracles.liar",
   replay = require "zaidimas.oracles.replay",
   human = require "zaidimas.oracles.human",
}
