--- The two-player games. This file only gathers their public names; docs/games.md is their manual.
local games = {
   mnk = require "zaidimas.games.rules.mnk",
   subtraction = require "zaidimas.games.rules.subtraction",
   nim = require "zaidimas.games.rules.nim",
   octal = require "zaidimas.games.rules.octal",
   tree_nim = require "zaidimas.games.rules.tree_nim",
   chomp = require "zaidimas.games.rules.chomp",
   bridgit = require "zaidimas.games.rules.bridgit",
   hex = require "zaidimas.games.rules.hex",
   define = require "zaidimas.games.rules.defined",
   parse = require "zaidimas.games.sgf.parse",
   players = require "zaidimas.games.players",
   check = require("zaidimas.games.referee").check,
   steal = require("zaidimas.games.stealing").steal,
}
games.sum = require "zaidimas.games.rules.sum"(games)

return games
