--- What the exported programs share. Each is a table of the tree's nodes and a loop that walks it.
local check = require "zaidimas.base.check"
local template = require "zaidimas.io.template"

--- How a language writes a program. In its template, lines between `@IF UNIT`, `@ELSE` and `@END` are alternatives.
---@class zaidimas.ProgramLanguage
---@field template string
---@field comment string the format of a line of the heading
---@field row string the format of a node: atsp and vietoj that lead to it, its guess, its first and last branch
---@field quote fun(guess: string): string

--- The nodes level by level, so that the branches of each are neighbours. They are numbered from 1.
---@param exported zaidimas.Exported
---@param language zaidimas.ProgramLanguage
---@return string[]
local function list_rows(exported, language)
   local queue, rows = { exported.root }, {}
   for i, node in ipairs(queue) do
      local first, guess = #queue + 1, tostring(node.guess)
      if exported.unit and not (guess:find "^%d+$" and #guess < 10) then
         check.misuse "the unit takes guesses as numbers of up to 9 digits, and these rules have other codes"
      end
      table.move(node.next or {}, 1, #(node.next or {}), first, queue)
      local bulls, cows = tostring(node.answer or "0A0B"):match "(%d+)A(%d+)B"
      local written = exported.unit and tonumber(guess) or language.quote(guess)
      rows[i] = language.row:format(bulls + cows, bulls, written, node.next and first or 1, node.next and #queue or 0)
   end
   return rows
end

---@param language zaidimas.ProgramLanguage
---@return fun(exported: zaidimas.Exported): string
return function(language)
   return function(exported)
      if not exported.length then
         check.misuse "a program needs rules that answer with bulls and cows, not a score function"
      end
      local comments, rows = {}, list_rows(exported, language)
      for i, sentence in ipairs(exported.heading) do
         -- No symbol of the alphabet may end the comment, in any language.
         comments[i] = language.comment:format((sentence:gsub("[^%w .,:]", "_")))
      end
      local program = template.fill(language.template, {
         HEADING = table.concat(comments, "\n"),
         ROWS = table.concat(rows, ",\n"),
         COUNT = #rows,
         LENGTH = exported.length,
      })
      return (program:gsub("\n@IF UNIT(\n.-)\n@ELSE(\n.-)\n@END", exported.unit and "%1" or "%2"))
   end
end
