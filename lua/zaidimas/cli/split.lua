--- `zaidimas split [GAME]`
return require("zaidimas.cli.families").command "split"
