--- The oracles: those who know the secret, or pretend to, and answer guesses.
return {
   fixed = require "zaidimas.play.oracles.fixed",
   random = require "zaidimas.play.oracles.random",
   greedy = require "zaidimas.play.oracles.greedy",
   perfect = require "zaidimas.play.oracles.perfect",
   liar = require "zaidimas.play.oracles.liar",
   replay = require "zaidimas.play.oracles.replay",
   human = require "zaidimas.play.oracles.human",
}
