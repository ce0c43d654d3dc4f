-- The search for threats: against the exact solvers, and its proofs against every defence.
local budget = require "zaidimas.base.budget"
local cases = require "spec.support.cases"
local certificate = require "zaidimas.games.certificate"
local core = require "zaidimas.core"
local games = require("zaidimas").games
local native = require "zaidimas.games.native"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local support = require "spec.games.support"
local survives_every_defence = require "spec.games.threat_referee"
local unwrap = require("zaidimas.games.position").unwrap

local DOUBLE_THREE = support.words "g7 j11 h5 g6 h8 e6 f7 f8"
local QUIET_WIN = support.words "h8 h9 i9 a1"

-- The answer of the search for threats alone, with its proof; or nil and why there is none.
local function by_threats(position, nodes, proof)
   local task = { { opening = 0, known = "unknown" }, prunings = {}, nodes = nodes, proof = proof }
   local answers, why = core.prove_by_threats(native.board_of(unwrap(position)), task, budget.from {})
   return answers and { value = answers[1].value, move = answers[1].move, proof = answers.proof }, why
end

local function random_board(draw, least_side, most_side, most_empty, exact)
   local rows, columns = least_side - 1 + draw(most_side - least_side + 1), most_side + 1 - draw(2)
   local start = games.mnk { rows = rows, columns = columns, k = math.min(2 + draw(3), columns - 1), exact = exact }
   return support.wander(start, most_empty - draw(most_empty // 3), draw)
end

describe("the search for threats", function()
   it("never contradicts the exact solver, and finds nearly all its wins", function()
      local decisive, found = 0, 0
      support.for_positions(1, cases.count(120), function(draw)
         return random_board(draw, 4, 7, 33)
      end, function(position, board)
         local exact, answer = position:solve(), by_threats(position, 2000)
         assert(answer.value == "unknown" or answer.value == exact.value, board)
         if answer.value == "win" then
            local after = position:after(unwrap(position).rules.grid.names[answer.move])
            assert.equal("loss", after:solve().value, board)
         end
         decisive = decisive + (exact.value ~= "draw" and 1 or 0)
         found = found + (answer.value ~= "unknown" and 1 or 0)
      end)
      assert(found > 0.9 * decisive and decisive > 60, ("%d of %d"):format(found, decisive))
   end)

   it("gives proofs that a referee of its own plays out against every defence", function()
      local replayed = 0
      support.for_positions(2, cases.count(60), function(draw)
         return random_board(draw, 4, 6, 18, draw(2) == 1)
      end, function(position, board)
         local answer = by_threats(position, 2000)
         if answer.value ~= "unknown" then
            local side = (position:turn() == "white") == (answer.value == "win") and "white" or "black"
            assert(survives_every_defence(position, side, answer.proof), board)
            replayed = replayed + (answer.proof:find "\n.*\n.*\n" and 1 or 0)
         end
      end)
      assert(replayed >= 5, replayed)
   end)

   it("proves a double three on the largest boards, for whichever side is to move", function()
      for _, size in ipairs { 15, 20, 26 } do
         local position = games.mnk { size = size, moves = DOUBLE_THREE }
         assert.equal("win", position:solve().value)
         assert.equal("loss", games.mnk({ size = size, moves = DOUBLE_THREE }):after("h7"):solve().value)
      end
   end)

   it("tries the fours with which the defender could answer a double three", function()
      local function lemmas_against(black)
         local stones = { white = support.words "f8 g8 h6 h7 i13", black = support.words(black) }
         local answer = by_threats(games.mnk({ size = 15, stones = stones }):after "h8", 10000)
         assert.equal("loss", answer.value)
         return select(2, answer.proof:gsub("\n", "")) - 1
      end
      assert.equal(0, lemmas_against "a1 i11 i12")
      assert(lemmas_against "i10 i11 i12" >= 2)
   end)

   it("says that a position is not proved, and no more", function()
      local answer, message, code = games.mnk({ size = 15 }):solve { seconds = 0.02 }
      assert.same({ nil, "not proved: the time limit of 0.02 s ran out", "budget" }, { answer, message, code })
   end)

   it("forgets lemmas when memory is full, and still gives a whole proof", function()
      local moves, contents = support.words "h8 g8 h7 g9", nil
      local function keep(text)
         contents = text
      end
      assert.equal("win", games.mnk({ size = 15, moves = moves }):solve({ memory_mb = 6, certificate = keep }).value)
      assert.is_nil(core.check_threats(contents, budget.from {}).fault)
      assert.matches("memory limit", select(2, games.mnk({ size = 15 }):solve { memory_mb = 3 }))
   end)

   it("takes no proof on trust", function()
      local position = games.mnk { size = 15, moves = QUIET_WIN }
      local proof = by_threats(position, 1000000).proof
      assert.equal("win", by_threats(position, 1, proof).value)
      local without_premises = proof:gsub("\n(0 2 %d+ %d+ %d .-)\n", function(line)
         local numbers = support.words(line)
         return ("\n0 %s 0\n"):format(table.concat(numbers, " ", 2, 6 + tonumber(numbers[5])))
      end)
      for _, damaged in ipairs { without_premises, proof:sub(1, -9), proof .. "x", "16" .. proof:sub(3), "" } do
         assert.same({ nil, "bad_proof" }, { by_threats(position, 1, damaged) })
      end
   end)
end)

describe("a win by threats", function()
   it("is played to its end by best_move, however little time it has", function()
      for _, exact in ipairs { false, true } do
         local start = games.mnk { size = 15, exact = exact, moves = QUIET_WIN }
         assert.equal("win", start:solve().value)
         for seed = 1, cases.count(6) do
            local position = start
            while not position:winner() do
               local is_attacker = position:turn() == "white"
               local options = is_attacker and { seconds = 1e-6 } or { level = seed % 2 * 2 + 1, seed = seed }
               local move, proved = position:best_move(options)
               assert(proved or not is_attacker, tostring(position))
               position = position:after(move)
            end
            assert.equal("white", position:winner())
         end
      end
   end)

   it("is kept in a checkpoint, which is never written over for another position", function()
      local folder <close> = shell.folder()
      local path = folder.path .. "/five.checkpoint"
      local function solve(moves)
         return games.mnk({ size = 15, moves = moves }):solve { checkpoint = path }
      end
      local first = solve(QUIET_WIN)
      local kept = shell.read(path)
      assert.same({ value = "win", move = first.move, nodes = 0, proved = true }, solve(QUIET_WIN))
      assert.matches("it is of another position", select(2, solve(DOUBLE_THREE)))
      assert.equal(kept:match "^[^\n]*\n[^\n]*", shell.read(path):match "^[^\n]*\n[^\n]*")
      for contents, fault in pairs { [kept:sub(1, -9)] = "damaged", ["my notes\n"] = "it is not one" } do
         shell.write(path, contents)
         assert.matches(fault, select(2, solve(QUIET_WIN)))
         assert.equal(contents, shell.read(path))
      end
   end)

   it("is resumed from a checkpoint of format version 1", function()
      local folder <close> = shell.folder()
      local path = folder.path .. "/five.checkpoint"
      shell.write(path, shell.read "spec/fixtures/threats-1.checkpoint")
      local solution = games.mnk({ size = 15, moves = support.words "h8 h9 i9 a1 j10 g7" }):solve { checkpoint = path }
      assert.same({ "win", 0 }, { solution.value, solution.nodes })
   end)
end)

describe("a certificate of k in a row", function()
   local function certify(position)
      local contents
      local solution, _, code = position:solve {
         certificate = function(text)
            contents = text
         end,
      }
      return contents, solution and solution.value or code
   end

   local function fault_in(contents)
      return core.check_threats(contents, budget.from {}).fault
   end

   it("gives its position and its value", function()
      local folder <close> = shell.folder()
      local path = folder.path .. "/five.cert"
      local start = games.mnk { size = 20, exact = true, moves = QUIET_WIN }
      local move = start:solve().move
      for position, value in pairs { [start] = "win", [start:after(move)] = "loss" } do
         position:solve { certificate = path }
         local claim = assert(certificate.check(path))
         assert.same(
            { value, "white", tostring(position), true },
            { claim.value, claim.winner, tostring(claim.position), claim.position.exact }
         )
      end
      assert.equal("win", certificate.check("spec/fixtures/threats-1.checkpoint").value)
      assert.equal("impossible", select(2, certify(games.mnk())))
      assert.equal("over", select(2, certify(games.mnk { moves = support.words "a1 b1 a2 b2 a3" })))
      assert.error_matches(function()
         certify(games.hex { size = 3 })
      end, "only k in a row takes a certificate")
   end)

   it("holds for seeded wins, which the exact solver confirms with as many extra stones as their zones bear", function()
      local draw, extras, refusals = random.new(6), 0, 0
      support.for_positions(5, cases.count(60), function()
         local exact = draw(3) == 1
         local position = random_board(draw, 4, 7, exact and 12 or 36, exact)
         local proof = position and by_threats(position, 2000).proof
         return proof and proof:find "\n.*\n.*\n" and position
      end, function(position, board)
         local contents, value = certify(position)
         assert.is_nil(fault_in(contents), board)
         local heading, cells, rest = contents:match "^(.-\n)(%S+)(.*)"
         local stone = (position:turn() == "white") == (value == "win") and "O" or "X"
         for _ = 1, #cells do
            local cell = draw(#cells)
            local changed = cells:sub(1, cell - 1) .. (draw(8) == 1 and "." or stone) .. cells:sub(cell + 1)
            if fault_in(heading .. changed .. rest) then
               refusals = refusals + 1
            else
               cells, extras = changed, extras + (changed ~= cells and 1 or 0)
            end
         end
         local claim = certificate.claim_of(heading .. cells .. rest, 0)
         assert.equal(value, claim.position:solve({ without = { "threats" } }).value, board .. cells)
      end)
      assert(extras > 100 and refusals > 100)
   end)

   it("is rejected if it is cut, or a defence is dropped, or a move or the rules are changed", function()
      local contents = certify(games.mnk { size = 15, moves = QUIET_WIN })
      local before, last = contents:match "^(.*\n)(0 2 [^\n]*)\n"
      local after, numbers = contents:sub(#before + #last + 1), support.words(last)
      local move_at = 6 + tonumber(numbers[5])
      local function with_last(change)
         local changed = table.move(numbers, 1, #numbers, 1, {})
         change(changed)
         return before .. table.concat(changed, " ") .. after
      end
      assert.is_nil(fault_in(with_last(type)))
      for forgery, fault in pairs {
         [before] = "no lemma applies",
         [contents:sub(1, #before - 1)] = "does not end",
         [with_last(function(changed)
            changed[move_at + 1], changed[#changed] = #changed - move_at - 2, nil
         end)] = "is not answered",
         [with_last(function(changed)
            changed[move_at] = 224
         end)] = "does not apply",
         [with_last(function(changed)
            changed[#changed] = select(2, before:gsub("\n", "")) - 2
         end)] = "out of range",
         [contents:gsub("\n15 15 5", "\n15 15 6")] = "is not answered",
         [contents:gsub(" white\n", " black\n")] = "is not answered",
         [contents:gsub("\n15 15 5 0 0", "\n15 15 5 0 1")] = "is not answered",
      } do
         assert.matches(fault, fault_in(forgery))
      end
   end)
end)

describe("k in a row under the exact rule", function()
   local five_of_six = { white = support.words "a1 b1 c1 e1 f1" }

   it("is not won by a longer line", function()
      assert.equal("white", games.mnk({ size = 15, stones = five_of_six }):after("d1"):winner())
      assert.is_nil(games.mnk({ size = 15, stones = five_of_six, exact = true }):after("d1"):winner())
      local six = { white = support.words "a1 b1 c1 d1 e1 f1" }
      assert.is_nil(games.mnk({ size = 15, stones = six, exact = true }):winner())
      local crossed = { white = support.words "a1 b1 c1 e1 f1 d2 d3 d4 d5" }
      assert.equal("white", games.mnk({ size = 15, stones = crossed, exact = true }):after("d1"):winner())
   end)

   it("does not take a longer line for a win, or for a threat", function()
      local position = games.mnk { size = 15, exact = true, stones = five_of_six }
      for level = 3, 5 do
         assert.is_not.equal("d1", position:best_move { level = level, seconds = 0.02, seed = 1 })
      end
      local stones = { white = support.words "g8 h8 i8", black = five_of_six.white }
      assert.equal("win", games.mnk({ size = 15, exact = true, stones = stones }):solve().value)
   end)

   it("agrees with plain minimax", function()
      support.for_positions(3, cases.count(25), function(draw)
         local start = games.mnk { rows = draw(4), columns = 3 + draw(4), k = draw(3), exact = true }
         return support.wander(start, 4 + draw(3), draw)
      end, function(position, board)
         local expected = support.minimax(position)
         assert.same(expected, position:analyse { quickest = true }, board)
         assert.same(expected, position:analyse { quickest = true, plain = true }, board)
      end)
   end)

   it("is won by the perfect player against every defence, where threats prove it", function()
      support.for_positions(4, cases.count(6), function(draw)
         local position = random_board(draw, 4, 5, 12, true)
         local answer = position and by_threats(position, 2000)
         return answer and answer.value == "win" and answer.proof:find "\n.*\n.*\n" and position
      end, function(position, board)
         assert.is_true(games.check(position, games.players.perfect), board)
      end)
   end)
end)
