--- The executors' family of the command line.
return {
   games = { "increaser", "decreaser", "executor" },
   commands = { solve = true },
}
