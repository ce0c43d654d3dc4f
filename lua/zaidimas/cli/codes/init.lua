--- The code-breaking family of the command line.
return {
   games = require("zaidimas.codes.rules.settings").GAME_NAMES,
   commands = { solve = true, split = true, play = true, assist = true },
}
