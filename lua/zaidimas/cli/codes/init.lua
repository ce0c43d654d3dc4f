--- The code-breaking family of the command line.
return {
   games = { "zaidimas", "bulls", "mastermind" },
   commands = { solve = true, split = true, play = true, assist = true },
}
