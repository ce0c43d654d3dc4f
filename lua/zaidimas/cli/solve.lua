--- `zaidimas solve [GAME]`
return require("zaidimas.cli.families").command "solve"
