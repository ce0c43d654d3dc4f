--- A strategy that ends on knowing, in the words of a key: each node is a question or a result.
local text = require "zaidimas.base.text"

local key = {}

local MOST_NAMED = 8

--- What some secrets that are left stand for: their labels, or their own names, each once.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.Code[]
---@return string[]
function key.outcomes(book, secrets)
   local names, is_named = {}, {}
   for _, secret in ipairs(secrets) do
      local label = book.prices.label(secret)
      local name = tostring(label == nil and secret or label)
      names[#names + 1], is_named[name] = not is_named[name] and name or nil, true
   end
   return names
end

--- "cat", or "cat, dog or hen"
---@param names string[]
---@param conjunction? string "or" by default
---@return string
function key.result(names, conjunction)
   local named = table.move(names, 1, #names > MOST_NAMED and MOST_NAMED - 1 or MOST_NAMED, 1, {})
   named[#named + 1] = #names > #named and ("%d more"):format(#names - #named) or nil
   return text.list(named, conjunction or "or")
end

--- A test as a question, "wheels?"; a code stays as it is.
---@param book zaidimas.Rulebook
---@param guess zaidimas.Code
---@return string
function key.question(book, guess)
   local needs_mark = book.has_tests and not text.plain(tostring(guess)):find "[?:]$"
   return guess .. (needs_mark and "?" or "")
end

--- The order in which people list answers: yes before no, numbers by size, and the rest by the alphabet.
---@param a zaidimas.Answer
---@param b zaidimas.Answer
---@return boolean
function key.precedes(a, b)
   local function rank(answer)
      local folded = text.fold(tostring(answer))
      return (folded == "yes" or folded == "true" or folded == "y") and -math.huge or tonumber(folded) or math.huge,
         folded .. "\0" .. type(answer) .. tostring(answer)
   end
   local size_a, name_a = rank(a)
   local size_b, name_b = rank(b)
   return size_a < size_b or size_a == size_b and name_a < name_b
end

--- Gives every node its `title`, and a leaf its `outcomes`, and puts the answers of tests in order.
---@param book zaidimas.Rulebook
---@param node zaidimas.ExportedNode
function key.word(book, node)
   node.outcomes = node.known and key.outcomes(book, node.known)
   node.title = text.printable(node.outcomes and key.result(node.outcomes) or key.question(book, node.guess))
   if node.next and book.has_tests then
      table.sort(node.next, function(a, b)
         return key.precedes(a.answer, b.answer)
      end)
   end
   for _, child in ipairs(node.next or {}) do
      key.word(book, child)
   end
end

return key
