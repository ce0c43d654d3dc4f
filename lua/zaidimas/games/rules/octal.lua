--- Octal games, such as Kayles, 0.77. Digit k of the code says how k coins may be taken from a heap, as a sum of
--- 1: if that empties it; 2: leaving one heap; 4: leaving two.
--- "3:2" takes two coins from heap 3. "3:7:2" passes over seven of its coins, takes two, and so splits it.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local node = require "zaidimas.games.node"
local octal_values = require "zaidimas.games.theory.octal_values"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"

---@class zaidimas.OctalOptions: zaidimas.StartOptions
---@field code? string "0.77" by default
---@field heaps? integer[] one of 12 by default

local MOST_DIGITS, MOST_COINS = 32, 100000

local OPTIONS = {
   code = function(code)
      local digits = type(code) == "string" and code:match "^[04]?%.([0-7]+)$"
      return digits and #digits <= MOST_DIGITS, 'a string such as "0.77", with up to 32 digits from 0 to 7'
   end,
   heaps = check.list(check.integer(0, MOST_COINS), 1, coins.MOST_HEAPS),
}

--- Whether a move may leave these heaps, of which the first or both may be empty.
---@param digit? integer
---@param before integer
---@param behind integer
---@return boolean
local function allows(digit, before, behind)
   local way = behind < 0 and 0 or before > 0 and (behind > 0 and 4 or 0) or behind > 0 and 2 or 1
   return (digit or 0) & way ~= 0
end

---@param number integer
---@param before integer
---@param take integer
---@return string
local function spell(number, before, take)
   return before > 0 and ("%d:%d:%d"):format(number, before, take) or number .. ":" .. take
end

--- The moves that `is_wanted` accepts, by what they leave of one heap; nil if they are too many to list.
---@param digits table<integer, integer>
---@param heaps integer[]
---@param is_wanted fun(heap: integer, before: integer, behind: integer): boolean
---@param spend? zaidimas.Spend
---@param enough? integer so many will do
---@return string[]?
local function find_moves(digits, heaps, is_wanted, spend, enough)
   local moves, tried = {}, 0
   for number, heap in ipairs(heaps) do
      for take = 0, math.min(#digits, heap) do
         for before = 0, digits[take] & 4 ~= 0 and heap - take or 0 do
            if allows(digits[take], before, heap - take - before) and is_wanted(heap, before, heap - take - before) then
               moves[#moves + 1] = spell(number, before, take)
               if #moves == enough or #moves > node.MOST_MOVES then
                  return #moves == enough and moves or nil
               end
            end
            tried = tried + 1
            node.pace(spend, tried)
         end
      end
   end
   return moves
end

local function any_move()
   return true
end

--- The heap's number, the coins that are passed over and those that are taken.
---@param move any
---@return number?, number, number
local function numbers_in(move)
   local numbers = {}
   for word in (type(move) == "string" and text.trim(move) or ""):gmatch "[^:,%s]+" do
      numbers[#numbers + 1] = arguments.count(word) or -1
   end
   local is_move = (#numbers == 2 or #numbers == 3) and math.min(table.unpack(numbers)) >= 0
   return is_move and numbers[1] or nil, numbers[3] and numbers[2] or 0, numbers[#numbers]
end

---@param heaps integer[]
---@param move string
---@return integer[]
local function after(heaps, move)
   local number, before, take = numbers_in(move)
   ---@cast number integer
   local left = table.move(heaps, 1, #heaps, 1, {})
   left[number] = heaps[number] - before - take
   if before > 0 then
      table.insert(left, number, before)
   end
   return left
end

---@param digits table<integer, integer>
---@return zaidimas.games.Theory
local function theory_for(digits)
   local value_of = octal_values(digits)
   local function grundy(heaps, spend)
      local sum = 0
      for _, heap in ipairs(heaps) do
         sum = sum ~ value_of(heap, spend)
      end
      return sum
   end
   local function moves_to(heaps, wanted, spend)
      local change = grundy(heaps, spend) ~ wanted
      return change == 0 and {}
         or find_moves(digits, heaps, function(heap, before, behind)
            return value_of(heap, spend) ~ value_of(before, spend) ~ value_of(behind, spend) == change
         end, spend, node.MOST_MOVES)
   end
   return coins.theory(grundy, moves_to)
end

---@param options? zaidimas.OctalOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, OPTIONS)
   local code, digits = (options.code or "0.77"):gsub("^%.", "0."), {}
   for place, digit in code:gsub("%.", ""):gmatch "()(%d)" do
      digits[place - 1] = tonumber(digit)
   end
   local rules = coins.rules("octal", { code = code })
   rules.impartial, rules.after, rules.theory = true, after, theory_for(digits)

   local function first_move(heaps)
      return assert(find_moves(digits, heaps, any_move, nil, 1))[1]
   end

   function rules.moves(heaps, spend)
      return find_moves(digits, heaps, any_move, spend)
   end

   function rules.read(heaps, move)
      local number, before, take = numbers_in(move)
      if not heaps[number] then
         return nil, number and coins.no_such_heap(heaps)
      elseif not allows(digits[take], before, heaps[number] - before - take) then
         return nil, ("the code %s does not allow that in a heap of %d"):format(code, heaps[number])
      end
      return spell(number --[[@as integer]], before --[[@as integer]], take --[[@as integer]])
   end

   function rules.example(heaps)
      return ("a move is HEAP:TAKE, or HEAP:SKIP:TAKE to split a heap, such as %s"):format(first_move(heaps))
   end

   function rules.winner(heaps, turn)
      return not first_move(heaps) and node.OPPONENT[turn] or nil
   end

   local heaps = arguments.integers(options.heaps or { 12 })
   if not rules.moves(heaps) then
      check.misuse("these heaps have more than %d moves", node.MOST_MOVES)
   end
   return position.start(rules, heaps, options)
end
