--- zaidimas finds the best way to play a small game, proves it, and teaches it.
--- This file is only the library's face; docs/api.md is its manual.
local zaidimas = {}

zaidimas.version = "0.1.0"
zaidimas.games = require "zaidimas.games"
zaidimas.executors = require "zaidimas.executors"

zaidimas.rules = require("zaidimas.codes").rules
zaidimas.words = require("zaidimas.codes.rules.words").load
zaidimas.load = require "zaidimas.codes.strategy.load"
zaidimas.play = require("zaidimas.play").game
zaidimas.evaluate = require "zaidimas.play.evaluate"
zaidimas.judge = require "zaidimas.judge"
zaidimas.oracles = require "zaidimas.play.oracles"
zaidimas.sceptic = require "zaidimas.play.sceptic"

return zaidimas
