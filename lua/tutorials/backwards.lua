-- From 0 to 729 by adding one and doubling, and why to begin at the end
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

local increaser, decreaser = zaidimas.executors.increaser, zaidimas.executors.decreaser
local TARGET = 729

--- Doubles for as long as that does not overshoot, but adds 1 on showing `extra_at`.
---@param extra_at? integer
---@return integer[] numbers
local function double_greedily(extra_at)
   local numbers, number = { 0, 1 }, 1
   while 2 * number <= TARGET do
      number = number == extra_at and number + 1 or 2 * number
      numbers[#numbers + 1] = number
   end
   return numbers
end

narrator.title "Work backwards"
say("The Increaser shows 0. It can add 1, and it can double. What is the shortest way to %d?", TARGET)

chapter "Forwards"
for _, attempt in ipairs {
   { idea = "Doubling is faster, so let us double while we can." },
   { idea = "An early addition is doubled again and again. Try one at 4.", extra_at = 4 },
   { idea = "Better! So is it better still at 2?", extra_at = 2 },
} do
   local numbers = double_greedily(attempt.extra_at)
   say(attempt.idea)
   show(("%s, and then %d additions"):format(table.concat(numbers, " "), TARGET - numbers[#numbers]))
end
say "No. Going forwards, nothing tells us where the additions belong."

chapter "Backwards"
say "The Decreaser subtracts 1, and halves. It does not halve everything:"
show((select(2, decreaser:run(TARGET, { "/2" }))))
say "So an odd number leaves no choice, and an even one is best halved at once. The numbers show the way themselves:"
local down = assert(decreaser:shortest(TARGET, 0))
show(table.concat(select(2, decreaser:run(TARGET, down)) --[[@as table]], " "))
local up = decreaser:reverse(down)
say("Undo these steps, the last one first, and the Increaser has a program of only %d commands:", #up)
show(table.concat(up, " "))

chapter "In binary"
say "In binary, doubling writes a 0 at the end, and adding turns that 0 into a 1. The program spells its target:"
local lines, number, binary = {}, 0, "0"
for step, command in ipairs(up) do
   number = assert(increaser:run(number, { command }))
   binary = command == "*2" and binary .. "0" or binary:sub(1, -2) .. "1"
   lines[step] = ("%s  %3d  %s"):format(command, number, binary)
end
show(lines)
local _, ones = binary:gsub("1", "")
say(
   "There is a doubling for each of the %d digits but the first, and an addition for each of the %d ones.",
   #binary,
   ones
)

chapter "Counting"
say(
   [[Asking what the last command was also counts programs. From 1 to 20 there are %d, and %d of them pass through 10.
   The second track of `zaidimas learn` lets you build all this.]],
   increaser:count(1, 20),
   increaser:count(1, 20, { through = { 10 } })
)
