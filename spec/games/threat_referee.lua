-- Whether `side` wins against every defence, if it may only finish a line, make two threats to, or
-- play a move that the proof names for its own stones. It shares nothing with the core, and knows of no zones.
return function(position, side, proof)
   local rows, columns, k, exact = position.rows, position.columns, position.k, position.exact
   local board, size, named, known = {}, rows * columns, {}, {}
   for cell = 0, size - 1 do
      local owner = position:at(cell // columns + 1, cell % columns + 1)
      board[cell] = owner == side and "a" or owner and "d" or "."
   end

   local function name_images(stones, move)
      for symmetry = 0, rows == columns and 7 or 3 do
         local function image(cell)
            local row, column = cell // columns, cell % columns
            row, column =
               symmetry & 1 > 0 and rows - 1 - row or row, symmetry & 2 > 0 and columns - 1 - column or column
            return symmetry & 4 > 0 and column * columns + row or row * columns + column
         end
         local key = 0
         for _, stone in ipairs(stones) do
            key = key | 1 << image(stone)
         end
         named[key] = (named[key] or 0) | 1 << image(move)
      end
   end
   for line in proof:gmatch "\n0 ([^\n]*)" do
      local numbers = {}
      for number in line:gmatch "%d+" do
         numbers[#numbers + 1] = tonumber(number)
      end
      name_images({ table.unpack(numbers, 2, numbers[1] + 1) }, numbers[numbers[1] + numbers[numbers[1] + 2] + 3])
   end

   local function finishes(cell, stone)
      for _, step in ipairs { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } } do
         local length = 1
         for sign = -1, 1, 2 do
            local row, column = cell // columns + sign * step[1], cell % columns + sign * step[2]
            while column >= 0 and column < columns and board[row * columns + column] == stone do
               length, row, column = length + 1, row + sign * step[1], column + sign * step[2]
            end
         end
         if length == k or length > k and not exact then
            return true
         end
      end
      return false
   end
   local function count_finishers(stone)
      local count = 0
      for cell = 0, size - 1 do
         count = count + (board[cell] == "." and finishes(cell, stone) and 1 or 0)
      end
      return count
   end
   local function with(cell, stone, ask)
      board[cell] = stone
      local answer = ask(stone)
      board[cell] = "."
      return answer
   end

   local attack
   local function defend()
      local has_move = false
      for cell = 0, size - 1 do
         if board[cell] == "." and (finishes(cell, "d") or not with(cell, "d", attack)) then
            return false
         end
         has_move = has_move or board[cell] == "."
      end
      return has_move
   end
   function attack()
      local key, own = table.concat(board, "", 0, size - 1), 0
      known[key] = known[key] == nil and (count_finishers "a" > 0 or nil) or known[key]
      for cell = 0, size - 1 do
         own = own | (board[cell] == "a" and 1 << cell or 0)
      end
      for cell = 0, size - 1 do
         if known[key] == nil and board[cell] == "." then
            local is_allowed = (named[own] or 0) >> cell & 1 == 1 or with(cell, "a", count_finishers) > 1
            known[key] = is_allowed and with(cell, "a", defend) or nil
         end
      end
      known[key] = known[key] or false
      return known[key]
   end
   return position:turn() == side and attack() or position:turn() ~= side and defend()
end
