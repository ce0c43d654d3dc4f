--- `zaidimas.table`: rules from a spreadsheet. Its rows are the secrets and its columns the questions, and play ends on
--- knowing. docs/tables.md is the manual.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local columns = require "zaidimas.codes.sheet.columns"
local csv = require "zaidimas.io.csv"
local files = require "zaidimas.io.files"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local sheet = {}

---@class zaidimas.TableOptions
---@field name? string the column that names the rows; the first, by default
---@field weight? string the column that says how often each row comes up
---@field label? string the column that it is enough to know
---@field skip? string[] columns that may not be asked
---@field costs? table<string, number> by column; 1 for the others
---@field memory_mb? number

--- A table as it was understood.
---@class zaidimas.Sheet
---@field rules zaidimas.Rules
---@field notes string[] what its user should know of that
---@field first_case table<string, string> for each row's name, the first secret that was made of it

local OPTIONS = {
   name = check.string,
   weight = check.string,
   label = check.string,
   skip = check.list(check.string),
   costs = check.table,
   memory_mb = check.positive,
}

--- A row with empty cells becomes a secret for each way to fill them in. So many may be added in all.
local MOST_CASES = 20000

--- The ways to fill in the empty cells of a row: for each, the answers by the columns' titles.
---@param row zaidimas.CsvRow
---@param number integer its place among the rows
---@param questions zaidimas.sheet.Column[]
---@param room integer how many more there may be than one
---@return table<string, string>[] fillings
---@return string[] titles of the empty cells
local function list_fillings(row, number, questions, room)
   local fillings, titles, has_answer = { {} }, {}, false
   for _, column in ipairs(questions) do
      has_answer = has_answer or column.answers[number] ~= false
   end
   if not has_answer then
      columns.refuse("line %d has no answer at all; if it is a remark, put # before it", row.line)
   end
   for _, column in ipairs(questions) do
      if not column.answers[number] then
         if #column.choices == 1 then
            local message =
               '%s is empty, and the column has only %s: if empty means "no", write that; or skip the column'
            columns.refuse(message, columns.cell_name(row, column), text.show(column.choices[1]))
         elseif #fillings * #column.choices - 1 > room then
            local message =
               "%s is empty, and there are too many such cells to try every answer: fill it in, or skip the column"
            columns.refuse(message, columns.cell_name(row, column))
         end
         local longer = {}
         for _, filling in ipairs(fillings) do
            for _, answer in ipairs(column.choices) do
               longer[#longer + 1] = value.copy(filling)
               longer[#longer][column.title] = answer
            end
         end
         fillings, titles[#titles + 1] = longer, column.title
      end
   end
   return fillings, titles
end

--- A secret is a row, with one way to fill in its empty cells.
---@class zaidimas.sheet.Case
---@field row integer
---@field filling table<string, string>
---@field name string its row's, which other cases may share
---@field secret string a name of its own
---@field label? string
---@field weight number its share of the row's

---@param rows zaidimas.CsvRow[]
---@param roles zaidimas.sheet.Roles
---@param notes string[]
---@return zaidimas.sheet.Case[]
local function list_cases(rows, roles, notes)
   local cases, is_used, empty, spell_name, spell_label = {}, {}, {}, columns.speller(), columns.speller()
   for number, row in ipairs(rows) do
      local fillings, titles = list_fillings(row, number, roles.questions, MOST_CASES + number - 1 - #cases)
      local name = roles.name and spell_name(columns.needed_cell(row, roles.name)) or "line " .. row.line
      local label = roles.label and spell_label(columns.needed_cell(row, roles.label))
      local weight = roles.weights and roles.weights[number] or 1
      for _, filling in ipairs(fillings) do
         local details = { is_used[name] and "line " .. row.line or nil }
         for _, title in ipairs(titles) do
            details[#details + 1] = ("%s: %s"):format(title, filling[title])
         end
         local secret = details[1] and ("%s (%s)"):format(name, table.concat(details, ", ")) or name
         cases[#cases + 1] = { row = number, filling = filling, name = name, secret = secret, label = label }
         cases[#cases].weight = #fillings > 1 and weight / #fillings or weight
      end
      is_used[name] = true
      for _, title in ipairs(titles) do
         empty[#empty + 1] = columns.cell_name(row, { title = title })
      end
   end
   if empty[1] then
      local others = empty[2] and (", as may %s"):format(text.count(#empty - 1, "other")) or ""
      local note = "%s is empty, so it may get any answer%s; that makes %d secrets of %s"
      notes[#notes + 1] = note:format(empty[1], others, #cases, text.count(#rows, "row"))
   end
   return cases
end

--- The definition of the rules. Cases of one name are forms of one thing, so they share a label.
---@param cases zaidimas.sheet.Case[]
---@param roles zaidimas.sheet.Roles
---@return zaidimas.CustomRules
local function define(cases, roles)
   local game, case_of, answers_of, has_forms = { secrets = {}, guesses = {}, weights = {}, labels = {} }, {}, {}, false
   local total = 0
   for i, case in ipairs(cases) do
      if case_of[case.secret] then
         columns.refuse("two rows would be called %s; rename one", text.show(case.secret))
      end
      game.secrets[i], case_of[case.secret] = case.secret, case
      game.weights[case.secret], game.labels[case.secret] = case.weight, case.label or case.name
      has_forms, total = has_forms or case.secret ~= case.name, total + (case.weight + 0.0)
   end
   if total == 0 then
      columns.refuse "its weights are all 0"
   end
   for i, column in ipairs(roles.questions) do
      game.guesses[i], answers_of[column.title] = column.title, column.answers
   end
   function game.score(secret, title)
      local case = case_of[secret]
      return answers_of[title][case.row] or case.filling[title]
   end
   game.ending, game.costs, game.labels = "known", roles.costs, (roles.label or has_forms) and game.labels or nil
   return game
end

---@param parsed { [integer]: zaidimas.CsvRow, separator: string }
---@param name string
---@param options zaidimas.TableOptions
---@return zaidimas.Sheet
local function understand(parsed, name, options)
   local notes, first_case = {}, {}
   local roles, rows = columns.read(parsed, options, notes)
   local cases = list_cases(rows, roles, notes)
   for i = #cases, 1, -1 do
      first_case[cases[i].name] = cases[i].secret
   end
   local game = define(cases, roles)
   game.name, game.memory_mb = name, options.memory_mb
   return { rules = codes.rules(game), notes = notes, first_case = first_case }
end

--- Reads the text of a table.
---@param contents string
---@param name string for the rules
---@param options? zaidimas.TableOptions
---@return zaidimas.Sheet? sheet
---@return string? fault
function sheet.parse(contents, name, options)
   local given, parsed, fault = check.options(options, OPTIONS), csv.parse(contents)
   if not parsed then
      return nil, fault
   end
   local finished, result = pcall(understand, parsed, name, given)
   if not finished and not (type(result) == "table" and result["refusal"]) then
      error(result, 0)
   end
   return finished and result or nil, not finished and result["refusal"] or nil
end

--- Reads a table from a file.
---@param path string
---@param options? zaidimas.TableOptions
---@return zaidimas.Sheet? sheet
---@return string? message
---@return "file"|"invalid"|nil code
function sheet.read(path, options)
   check.options(options, OPTIONS)
   return stored.read(path, "a table", function(contents)
      return sheet.parse(contents, files.name_of(path):match "^(.+)%.%w+$" or files.name_of(path), options)
   end)
end

--- The rules of a table in a file.
---@param path string
---@param options? zaidimas.TableOptions
---@return zaidimas.Rules? rules
---@return string? message
---@return "file"|"invalid"|nil code
function sheet.load(path, options)
   local read, message, code = sheet.read(path, options)
   return value.outcome(read and read.rules, message, code)
end

return sheet
