--- The answers in an exported strategy: which occur, in what order, and how they are said.
local key = require "zaidimas.export.key"
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"

local answers = {}

--- The two numbers of an answer such as "1A2B".
---@param answer zaidimas.Answer
---@return integer bulls
---@return integer cows
function answers.counts(answer)
   local bulls, cows = tostring(answer):match "^(%d+)A(%d+)B$"
   return tonumber(bulls, 10), tonumber(cows, 10)
end

--- An answer in a sentence's words: "3 found, 1 in place". One that is not a count stays as it is.
---@param exported zaidimas.Exported
---@param answer zaidimas.Answer
---@return string
function answers.words(exported, answer)
   local form = rule.form(exported, exported.notation)
   return form and rule.answer(languages.get(exported.language), form, answers.counts(answer)) or tostring(answer)
end

--- An answer in an outline or a graph: its label, unless the notation "found" was asked for.
---@param exported zaidimas.Exported
---@param answer zaidimas.Answer
---@return string
function answers.label(exported, answer)
   return exported.notation == "found" and answers.words(exported, answer) or tostring(answer)
end

--- Sorts counts by the number that is said first, and then by the other.
---@param list zaidimas.Answer[]
---@param form zaidimas.NotationName|"bulls_only"
local function sort_counts(list, form)
   local function rank(answer)
      local bulls, cows = answers.counts(answer)
      return form == "found" and 100 * (bulls + cows) + bulls or 100 * bulls + cows
   end
   table.sort(list, function(a, b)
      return rank(a) < rank(b)
   end)
end

--- Each answer in the tree, once.
---@param exported zaidimas.Exported
---@return zaidimas.Answer[] list
---@return table<zaidimas.Answer, integer> places where each is in the list
function answers.list(exported)
   local list, places, queue = {}, {}, { exported.root }
   for _, node in ipairs(queue) do
      for _, child in ipairs(node.next or {}) do
         queue[#queue + 1] = child
         if not places[child.answer] then
            list[#list + 1] = child.answer
            places[child.answer] = #list
         end
      end
   end
   local form = rule.form(exported, exported.notation)
   if form then
      sort_counts(list, form)
   elseif exported.book.has_tests then
      table.sort(list, key.precedes)
   end
   for place, answer in ipairs(list) do
      places[answer] = place
   end
   return list, places
end

return answers
