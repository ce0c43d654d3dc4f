--- The two-player family of the command line.
return {
   games = { "mnk", "subtraction", "nim", "tree_nim", "chomp", "bridgit", "hex" },
   commands = { solve = true, play = true },
}
