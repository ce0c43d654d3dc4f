-- From a table to a key: the fewest questions that tell its rows apart
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

local TABLE = [[
fault,lamp,hums,warm,fuse,cases,remedy
unplugged,off,no,no,whole,30,plug it in
blown fuse,off,no,no,blown,8,new fuse
shorted heater,off,no,yes,blown,2,workshop
dead lamp,off,yes,yes,whole,5,ignore it
stuck fan,on,no,yes,whole,12,clean it
dusty filter,on,yes,yes,whole,40,clean it
dead heater,on,yes,no,whole,3,workshop
]]

--- The table as rules. A program of yours would just name its file.
---@param options zaidimas.TableOptions
---@return zaidimas.Rules
local function read(options)
   local path = os.tmpname()
   assert(assert(io.open(path, "w")):write(TABLE)):close()
   local rules, message = zaidimas.table(path, options)
   os.remove(path)
   return (assert(rules, message))
end

--- Shows a key without its heading.
---@param key zaidimas.Strategy
local function show_key(key)
   show(key:export("text"):match "\n\n(.*)\n")
end

narrator.title "From a table to a key"
say "A made-up fan heater can fail in seven ways. Each row of faults.csv tells what can be seen when it does:"
show(TABLE:sub(1, -2))

chapter "The fewest questions"
say "The first column names the rows. The last two are nothing that one can look at, so we skip them."
show {
   'local faults = zaidimas.table("faults.csv", { skip = { "cases", "remedy" } })',
   'local key = faults:solve { minimize = "average" }',
   'print(key:export "text")',
}
local plain = assert(read({ skip = { "cases", "remedy" } }):solve { minimize = "average" })
show_key(plain)
say("It asks %d questions at most, and %.2f on average. No key asks fewer on average.", plain.worst, plain.average)

chapter "Common faults first, dear tests last"
say [[Some faults are far more common than others. To feel the warmth one must wait as long as three looks take, and
   to see the fuse one must open the case, which takes ten. And it is enough to know the remedy.]]
show {
   'local repairs = zaidimas.table("faults.csv", {',
   '   weight = "cases", label = "remedy", costs = { warm = 3, fuse = 10 },',
   "})",
}
local repairs = read { weight = "cases", label = "remedy", costs = { warm = 3, fuse = 10 } }
local best, greedy = assert(repairs:solve { minimize = "average" }), assert(repairs:solve { heuristic = "entropy" })
show_key(best)
say("This key costs %.2f on average, and no key costs less.", best.average)
say("The usual greedy tree, which always asks what tells the most for its cost, costs %.2f.", greedy.average)

chapter "Printing it"
say "The command does the same, and turns the saved key into a page to print, a flow chart or a quiz:"
show {
   "zaidimas solve faults.csv --weight cases --label remedy --costs warm=3,fuse=10 \\",
   "   --minimize average --save key.json",
   "zaidimas export key.json --save key.txt",
   "zaidimas export key.json --format dot | dot -Tsvg > key.svg",
   "zaidimas export key.json --save quiz.html",
}
say "With `zaidimas assist faults.csv` it asks you, and finds another question when you don't know."
