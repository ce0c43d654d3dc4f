--- `zaidimas play [GAME]`
return require("zaidimas.cli.families").command "play"
