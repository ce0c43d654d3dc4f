-- What the specs of the two-player games share: a plain minimax, and seeded positions.
local random = require "zaidimas.base.random"

local support = {}

local VALUES = { [-1] = "loss", [0] = "draw", [1] = "win" }
local VICTORY = 1000

-- Returns a function from a position to VICTORY - plies for a win, its negative for a loss, and 0 for a draw.
-- It tries every move of every position, and knows only the public rules.
local function scorer()
   local known = {}
   local function score(position)
      local key = position:turn() .. tostring(position)
      if not known[key] then
         local winner = position:winner()
         local best = winner == "draw" and 0 or winner == position:turn() and VICTORY or -VICTORY
         for _, move in ipairs(position:moves()) do
            local reply = score(position:after(move))
            best = math.max(best, reply > 0 and 1 - reply or reply < 0 and -1 - reply or 0)
         end
         known[key] = best
      end
      return known[key]
   end
   return score
end

-- What `analyse { quickest = true }` should give, by plain minimax.
function support.minimax(position)
   local score, rows = scorer(), {}
   for i, move in ipairs(position:moves()) do
      local mine = -score(position:after(move))
      local sign = mine > 0 and 1 or mine < 0 and -1 or 0
      rows[i] = { move = move, value = VALUES[sign], plies = sign ~= 0 and VICTORY - math.abs(mine) + 1 or nil }
   end
   return rows
end

function support.grundy(position, known)
   known = known or {}
   local key = tostring(position)
   if not known[key] then
      local taken = {}
      for _, move in ipairs(position:moves()) do
         taken[support.grundy(position:after(move), known) + 1] = true
      end
      known[key] = 0
      while taken[known[key] + 1] do
         known[key] = known[key] + 1
      end
   end
   return known[key]
end

-- Plays random moves until at most `left` remain, but never one that ends the game.
function support.wander(position, left, draw)
   local moves = position:moves()
   while #moves > left do
      local after = position:after(table.remove(moves, draw(#moves)))
      if not after:winner() then
         position, moves = after, after:moves()
      elseif #moves <= left then
         return nil
      end
   end
   return not position:winner() and position or nil
end

-- Calls `try` on `count` seeded positions. `make` gets a generator, and may give nil to be asked again.
function support.for_positions(seed, count, make, try)
   local draw = random.new(seed)
   for _ = 1, count do
      local position
      repeat
         position = make(draw)
      until position and not position:winner()
      try(position, ("%s to move in\n%s\n"):format(position:turn(), position))
   end
end

function support.list(count, item)
   local list = {}
   for i = 1, count do
      list[i] = item(i)
   end
   return list
end

function support.words(sentence)
   local words = {}
   for word in sentence:gmatch "%S+" do
      words[#words + 1] = word
   end
   return words
end

function support.after(position, moves)
   for _, move in ipairs(type(moves) == "string" and support.words(moves) or moves) do
      position = position:after(move)
   end
   return position
end

return support
