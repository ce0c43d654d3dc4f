--- The oracles: those who know the secret, or pretend to, and answer guesses.
return {
   fixed = require "zaidimas.oracles.fixed",
   random = require "zaidimas.oracles.random",
}
