local shell = require "spec.support.shell"
local worksheets = require "zaidimas.worksheets"
local zaidimas = require "zaidimas"

local function labels(picture)
   local texts = {}
   for label in picture:gmatch ">([^<]+)</text>" do
      texts[#texts + 1] = label
   end
   return texts
end

-- The moves that the plain search finds to win.
local function winning(start)
   return start:winning_moves { plain = true, without = { "theory" } }
end

local function on_board(game, k)
   return function(task)
      local size, stones, cells = math.tointeger(math.sqrt(#task.identity)), { white = {}, black = {} }, task.identity
      -- The identity is the board, or the board turned half round.
      local answers = {}
      for turned, board in ipairs { cells, cells:reverse() } do
         stones.white, stones.black = {}, {}
         for cell, stone in board:gmatch "()([XO])" do
            local name = ("%c%d"):format(97 + (cell - 1) % size, 1 + (cell - 1) // size)
            table.insert(stones[stone == "X" and "white" or "black"], name)
         end
         local start = game { size = size, k = k, stones = stones }
         answers = start:show { format = "svg" } == task.picture and start:winning_moves() or answers
         assert(turned == 1 or answers[1])
      end
      return answers
   end
end

-- Every right answer to a task, from what its sheet shows.
local SOLVE = { hex = on_board(zaidimas.games.hex), mnk = on_board(zaidimas.games.mnk, 4) }

function SOLVE.secret(task)
   local length, fitting = #task.answer, {}
   local shown = table.concat(labels(task.picture), "", 3)
   for number = 10 ^ (length - 1) // 1 | 0, 10 ^ length - 1 // 1 | 0 do
      local secret = tostring(number)
      local fits = not secret:find "(.).*%1"
      for guess, found, in_place in shown:gmatch(("(%s)(.)(.)"):format(("."):rep(length))) do
         for place, digit in guess:gmatch "()(.)" do
            found = found - (secret:find(digit) and 1 or 0)
            in_place = in_place - (secret:find(digit) == place and 1 or 0)
         end
         fits = fits and found == 0 and in_place == 0
      end
      fitting[#fitting + 1] = fits and secret or nil
   end
   return fitting
end

function SOLVE.nim(task)
   local heaps, sum, moves = {}, 0, {}
   for _, label in ipairs(labels(task.picture)) do
      heaps[#heaps + 1] = tonumber(label)
   end
   for _, heap in ipairs(heaps) do
      sum = sum ~ heap
   end
   for i, heap in ipairs(heaps) do
      moves[#moves + 1] = heap ~ sum < heap and ("%d:%d"):format(i, heap - (heap ~ sum)) or nil
   end
   return moves
end

function SOLVE.chomp(task)
   local _, gaps = task.identity:gsub(" ", "")
   local start, row = zaidimas.games.chomp { rows = gaps + 1, columns = tonumber(task.identity:match "%d+") }, 0
   for length in task.identity:gmatch "%d+" do
      row = row + 1
      local bite = start:parse_move(("%c%d"):format(97 + length, row))
      start = bite and start:after(bite) or start
   end
   assert.equal(task.picture, start:show { format = "svg" })
   return winning(start)
end

function SOLVE.executor(task)
   local from, to = task.question:match "from (%d+) to (%d+)"
   local stop, longest = tonumber(task.question:match "way of (%d+)"), task.question:find "shortest" and 9 or math.huge
   local programs = {}
   local function extend(number, program, has_passed)
      has_passed = has_passed or number == stop
      programs[#programs + 1] = number == tonumber(to) and has_passed and program or nil
      for command in task.question:match("are (.-)%."):gmatch "[^, ]+" do
         local operand = tonumber(command:match "%d+")
         local following = command:find "+" and number + operand or number * operand
         if following <= tonumber(to) and #program < longest then
            extend(following, { command, table.unpack(program) }, has_passed)
         end
      end
   end
   extend(tonumber(from), {}, not stop)
   if longest == math.huge then
      return { tostring(#programs) }
   end
   table.sort(programs, function(a, b)
      return #a < #b
   end)
   local shortest = {}
   for i, program in ipairs(programs) do
      for _, command in ipairs(#program == #programs[1] and program or {}) do
         shortest[i] = shortest[i] and command .. " " .. shortest[i] or command
      end
   end
   return shortest
end

for _, kind in ipairs(worksheets.KINDS) do
   describe("a worksheet of the kind " .. kind, function()
      it("has one right answer to each task, which is the key's", function()
         for _, task in ipairs(worksheets.tasks(kind, { pupils = 1, seed = 5 })[1]) do
            assert.same({ task.answer }, SOLVE[kind](task))
            assert.matches("%a", task.reason)
         end
      end)

      local is_costly = kind == "hex" or kind == "mnk"
      it("gives no two pupils the same task #slow", function()
         local is_seen = {}
         for _, tasks in ipairs(worksheets.tasks(kind, { pupils = is_costly and 8 or worksheets.MOST_PUPILS })) do
            for _, task in ipairs(tasks) do
               assert.is_nil(is_seen[task.picture])
               is_seen[task.picture] = true
            end
         end
      end)
   end)
end

describe("zaidimas worksheet", function()
   it("writes the same page for the same seed, with a sheet and a key for each pupil", function()
      local page = shell.run("zaidimas worksheet nim --pupils 3 --seed 2 --language lt").out
      assert.equal(worksheets.html("nim", { pupils = 3, seed = 2, language = "lt" }), page)
      assert.same({ 3, 3 }, { select(2, page:gsub('class="sheet"', "")), select(2, page:gsub('class="key"', "")) })
      assert.same(worksheets.tasks("nim", { pupils = 1 })[1], worksheets.tasks("nim", { pupils = 2 })[1])
      assert.not_same(worksheets.tasks("nim", { pupils = 1 }), worksheets.tasks("nim", { pupils = 1, seed = 2 }))
   end)

   it("keeps the key of other sheets, and says what is wrong with a request", function()
      local folder <close> = shell.folder()
      local command = "zaidimas worksheet nim --pupils 1 --save " .. shell.quote(folder / "sheets.html")
      assert.equal(0, shell.run(command .. " && " .. command).status)
      assert.matches("%-%-force", shell.run(command .. " --seed 2").err)
      assert.equal(worksheets.html("nim", { pupils = 1 }), shell.read(folder / "sheets.html"))
      assert.matches("%-%-pupils must be .*60", shell.run("zaidimas worksheet nim --pupils 61").err)
      assert.matches("chomp", shell.run("zaidimas worksheet chmop").err)
   end)
end)
