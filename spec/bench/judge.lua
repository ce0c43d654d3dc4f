-- All 4536 games of an exported solution, in each language. The first run also solves the task.
local core = require "zaidimas.core"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local rules = zaidimas.rules "zaidimas"
local strategy = assert(rules:solve { threads = core.cores() })
local folder <close> = shell.folder()

for _, language in ipairs { { "c", "c" }, { "pascal", "pas" }, { "lua", "lua" } } do
   local path = shell.write(folder / ("solution." .. language[2]), strategy:export(language[1]))
   local began = core.clock()
   local judgement = assert(zaidimas.judge(path, { rules = rules }))
   print(("%-7s %s, worst %d, %.1f s"):format(language[1], judgement.verdict, judgement.worst, core.clock() - began))
end
