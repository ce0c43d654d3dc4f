--- `zaidimas assist [GAME]`
return require("zaidimas.cli.families").command "assist"
