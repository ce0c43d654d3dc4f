-- Starts busted under the interpreter that runs this file, whichever Lua its own launcher would pick.
require "busted.runner" { standalone = false }
