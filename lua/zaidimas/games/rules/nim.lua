--- Nim: take any number of coins from one heap, or one of some `takes`. The last coin wins, or in misère play loses.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local takes = require "zaidimas.games.rules.takes"
local text = require "zaidimas.base.text"

---@class zaidimas.NimOptions: zaidimas.StartOptions
---@field heaps? integer[] 3, 5 and 7 by default
---@field takes? integer[] allows exactly these; any number by default
---@field misere? boolean

local OPTIONS =
   { heaps = check.list(check.integer(0), 1, coins.MOST_HEAPS), takes = takes.is_list, misere = check.boolean }

--- The heaps are a sum of games, whose Grundy value is the nim-sum of theirs.
---@param of_heap zaidimas.games.Theory
---@return zaidimas.games.Theory
local function normal_theory(of_heap)
   local function nim_sum(heaps, spend)
      local sum = 0
      for _, heap in ipairs(heaps) do
         sum = sum ~ of_heap.grundy(heap, spend)
      end
      return sum
   end
   return coins.theory(nim_sum, function(heaps, wanted, spend)
      local change, moves = nim_sum(heaps, spend) ~ wanted, {}
      for i, heap in ipairs(heaps) do
         for _, take in ipairs(of_heap.moves_to(heap, of_heap.grundy(heap, spend) ~ change, spend)) do
            moves[#moves + 1] = i .. ":" .. take
         end
      end
      return moves
   end)
end

--- In misère play a move wins if it leaves a nim-sum of 0; but of 1, if it leaves no heap above 1.
---@param heaps integer[]
---@return string[]
local function winning_misere_moves(heaps)
   local sum, large, moves = 0, 0, {}
   for _, heap in ipairs(heaps) do
      sum, large = sum ~ heap, large + (heap > 1 and 1 or 0)
   end
   for i, heap in ipairs(heaps) do
      local others_are_small = large == (heap > 1 and 1 or 0)
      local left = sum ~ heap ~ (others_are_small and 1 or 0)
      if left < heap then
         moves[#moves + 1] = ("%d:%d"):format(i, heap - left)
      end
   end
   return moves
end

---@param allowed zaidimas.games.Takes
---@param heaps integer[]
---@param spend? zaidimas.Spend
---@return string[]?
local function list_moves(allowed, heaps, spend)
   local room, moves = node.MOST_MOVES, {}
   for _, heap in ipairs(heaps) do
      if allowed.count(heap) > room then
         return nil
      end
      room = room - allowed.count(heap)
   end
   for i, heap in ipairs(heaps) do
      for choice = 1, allowed.count(heap) do
         moves[#moves + 1] = i .. ":" .. allowed.nth(choice)
         node.pace(spend, #moves)
      end
   end
   return moves
end

---@param allowed zaidimas.games.Takes
---@param heaps integer[]
---@return string?
local function first_move(allowed, heaps)
   for i, heap in ipairs(heaps) do
      if heap >= allowed.nth(1) then
         return i .. ":" .. allowed.nth(1)
      end
   end
end

---@param allowed zaidimas.games.Takes
---@param heaps integer[]
---@param choose zaidimas.games.Choose
---@return string
local function pick_move(allowed, heaps, choose)
   local filled = {}
   for i, heap in ipairs(heaps) do
      if heap >= allowed.nth(1) then
         filled[#filled + 1] = i
      end
   end
   local i = filled[choose(#filled)]
   return ("%d:%d"):format(i, allowed.nth(choose(allowed.count(heaps[i]))))
end

---@param allowed zaidimas.games.Takes
---@param heaps integer[]
---@param move any
---@return string?, string?
local function read(allowed, heaps, move)
   local first, rest = (type(move) == "string" and text.trim(move) or ""):match "^(%d+)%s*[:,%s](.*)$"
   local i, take = arguments.count(first), arguments.count(rest)
   if not take then
      return nil
   elseif not heaps[i] then
      return nil, coins.no_such_heap(heaps)
   elseif take < 1 then
      return nil, "you must take at least one coin"
   elseif take > heaps[i] then
      return nil, ("heap %d %s"):format(i, heaps[i] == 0 and "is empty" or "has only " .. text.count(heaps[i], "coin"))
   elseif not allowed.allows(take) then
      return nil, "you may take only " .. allowed.words
   end
   return ("%d:%d"):format(i, take)
end

---@param heaps integer[]
---@param move string
---@return integer[]
local function after(heaps, move)
   local i, take = move:match "(%d+):(%d+)"
   local left = table.move(heaps, 1, #heaps, 1, {})
   left[tonumber(i)] = left[tonumber(i)] - tonumber(take)
   return left
end

---@param options? zaidimas.NimOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, OPTIONS)
   local misere = options.misere or false
   local allowed = options.takes and takes.any_of(options.takes, false) or takes.any_up_to(math.maxinteger, false)
   local rules = coins.rules("nim", { misere = misere, takes = allowed.fields.takes })
   rules.impartial, rules.after = not misere, after
   rules.theory = not misere and normal_theory(allowed.theory)
      or not options.takes and { winning_moves = winning_misere_moves }
      or nil
   for name, rule in pairs { moves = list_moves, pick_move = pick_move, read = read } do
      rules[name] = function(heaps, argument)
         return rule(allowed, heaps, argument)
      end
   end

   function rules.example(heaps)
      return ("a move is a heap's number and the coins to take from it, such as %s"):format(first_move(allowed, heaps))
   end

   function rules.winner(heaps, turn)
      return not first_move(allowed, heaps) and node.winner_when_stuck(turn, misere) or nil
   end

   return position.start(rules, arguments.integers(options.heaps or { 3, 5, 7 }), options)
end
