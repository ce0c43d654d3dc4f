--- zaidimas finds the best way to play a small game, proves it, and teaches it.
--- This file is only the library's face; docs/api.md is its manual.
local zaidimas = {}

zaidimas.version = "0.1.0"

return zaidimas
