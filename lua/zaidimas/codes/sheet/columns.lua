--- The columns of a spreadsheet: where its header is, what each column is for, and the answers that it holds.
local csv = require "zaidimas.io.csv"
local text = require "zaidimas.base.text"

local columns = {}

---@class zaidimas.sheet.Column
---@field title string
---@field place integer in a row
---@field answers (string|false)[] for each row; false for an empty cell
---@field choices string[] each answer once

local IS_EMPTY = { [""] = true, ["?"] = true, ["n/a"] = true, ["#n/a"] = true }
local GROUPED = "^[1-9]%d?%d?%.%d%d%d$"
local TRUTH = { yes = true, y = true, ["true"] = true, no = false, n = false, ["false"] = false }

--- Ends the reading from any depth.
---@param format string
---@param ... any
---@return any nothing it does not return
function columns.refuse(format, ...)
   error { refusal = format:format(...) }
end

---@param row zaidimas.CsvRow
---@param column { title: string }
---@return string
function columns.cell_name(row, column)
   return ("line %d, column %s"):format(row.line, text.show(column.title))
end

---@param row zaidimas.CsvRow
---@return integer
local function count_filled(row)
   local count = 0
   for _, cell in ipairs(row) do
      count = count + (cell == "" and 0 or 1)
   end
   return count
end

--- The header is the first row that fills over half of the table's width, so a title may stand above it.
--- Comments are dropped, and so is the header where it comes again.
---@param parsed zaidimas.CsvRow[]
---@return zaidimas.CsvRow header
---@return zaidimas.CsvRow[] rows
local function find_header(parsed)
   local width, header, rows = 0, nil, {}
   for _, row in ipairs(parsed) do
      width = math.max(width, (row[1] or ""):find "^# " and 0 or count_filled(row))
   end
   for _, row in ipairs(parsed) do
      local filled = count_filled(row)
      local is_comment = row[1]:find "^# " and not header and filled ~= width
         or row[1]:find "^#" and filled == 1
         or table.concat(row):find "^[-:`][-:`][-:`]+$" -- Markdown's rules and fences
      if not is_comment and header then
         rows[#rows + 1] = (row[1] ~= header[1] or table.concat(row) ~= table.concat(header)) and row or nil
      elseif not is_comment and (2 * filled > width or row[1] == "" and filled == width - 1) then
         header = row
      end
   end
   if not header or not rows[1] or width < 2 then
      columns.refuse "it needs a header and at least one row, with a name and an answer each"
   end
   return assert(header), rows
end

--- The columns that hold anything. Only the first may lack a title.
---@param header zaidimas.CsvRow
---@param rows zaidimas.CsvRow[]
---@return zaidimas.sheet.Column[]
local function find_columns(header, rows)
   local first_use, found, titled = {}, {}, {}
   for _, row in ipairs(rows) do
      for place, cell in ipairs(row) do
         first_use[place] = first_use[place] or cell ~= "" and row or nil
      end
   end
   for place, title in ipairs(header) do
      first_use[place] = first_use[place] or title ~= "" and header or nil
   end
   for _, place in ipairs(text.sorted_keys(first_use)) do
      local title = (header[place] or ""):gsub("%s+", " ")
      if title == "" and found[1] then
         columns.refuse(
            "line %d has a cell in column %d, which has no name on line %d",
            first_use[place].line,
            place,
            header.line
         )
      elseif titled[text.fold(title)] then
         columns.refuse("line %d: two columns are named %s", header.line, text.show(title))
      end
      found[#found + 1], titled[text.fold(title)] = { title = title, place = place }, true
   end
   return found
end

--- Returns a function that gives one spelling, the first, to all cells that differ only in case or spacing, or that
--- write the same number.
---@return fun(cell: string): string
function columns.speller()
   local spellings, by_meaning = {}, {}
   return function(cell)
      if not spellings[cell] then
         local tidy = cell:gsub("%s+", " ")
         local meaning = not cell:find "^0%d" and csv.number(cell) or text.fold(tidy)
         by_meaning[meaning] = by_meaning[meaning] or tidy
         spellings[cell] = by_meaning[meaning]
      end
      return spellings[cell]
   end
end

--- Fills in a column's answers and choices. Within it "y" and "true" are the same as "yes".
---@param column zaidimas.sheet.Column
---@param rows zaidimas.CsvRow[]
---@param spell fun(cell: string): string
local function read_answers(column, rows, spell)
   local answer_of, chosen = {}, {}
   column.answers, column.choices = {}, {}
   for i, row in ipairs(rows) do
      local cell = row[column.place] or ""
      if answer_of[cell] == nil and IS_EMPTY[text.fold(cell)] then
         answer_of[cell] = false
      elseif answer_of[cell] == nil then
         if cell:find "^#[%u/0]+[!?]$" then
            columns.refuse("%s holds a spreadsheet's error, %s", columns.cell_name(row, column), cell)
         end
         local truth = TRUTH[text.fold(cell)]
         local meaning = truth == nil and spell(cell) or truth == true
         column.choices[#column.choices + 1] = not chosen[meaning] and spell(cell) or nil
         chosen[meaning] = chosen[meaning] or spell(cell)
         answer_of[cell] = chosen[meaning]
      end
      column.answers[i] = answer_of[cell]
   end
end

--- The columns by what they are for.
---@class zaidimas.sheet.Roles
---@field name? zaidimas.sheet.Column
---@field weight? zaidimas.sheet.Column
---@field label? zaidimas.sheet.Column
---@field questions zaidimas.sheet.Column[]
---@field weights? number[] for each row
---@field costs table<string, number>

--- The column that names the rows, if the user has chosen none: the first. It gives way to the second if it is only an
--- index and that one differs in every row. Nor does it if it weighs the rows, or is plainly a question: in a table of
--- labels, one with few answers.
---@param all zaidimas.sheet.Column[]
---@param rows zaidimas.CsvRow[]
---@param roles zaidimas.sheet.Roles
---@param is_skipped table<zaidimas.sheet.Column, boolean>
---@return zaidimas.sheet.Column?
local function default_name(all, rows, roles, is_skipped)
   local function count_answers(column)
      read_answers(column, rows, columns.speller())
      return #column.choices
   end
   local first, second = all[1], all[2]
   local is_index = is_skipped[first] or first.title == ""
   local is_second_free = all[3] and not is_skipped[second] and second ~= roles.weight
   if is_index and is_second_free and #rows > 2 and count_answers(second) == #rows then
      return second
   elseif first == roles.weight then
      return nil
   end
   local is_question = roles.label and first ~= roles.label and not is_index and 2 * count_answers(first) <= #rows
   return not is_question and first or nil
end

---@param all zaidimas.sheet.Column[]
---@param rows zaidimas.CsvRow[]
---@param options zaidimas.TableOptions
---@return zaidimas.sheet.Roles
local function assign_roles(all, rows, options)
   local titles, by_title, is_taken = {}, {}, {}
   for i, column in ipairs(all) do
      titles[i], by_title[text.fold(column.title)] = column.title, column
   end
   local function find(title)
      return by_title[text.fold(text.trim(tostring(title)))]
         or columns.refuse("it has no column %s%s", text.show(title), text.suggest(title, titles))
   end
   local roles = { questions = {}, costs = {} }
   for _, role in ipairs { "name", "weight", "label" } do
      roles[role] = options[role] and find(options[role])
   end
   for _, title in ipairs(options.skip or {}) do
      is_taken[find(title)] = true
   end
   roles.name = roles.name or default_name(all, rows, roles, is_taken)
   for _, column in ipairs(all) do
      if
         not is_taken[column]
         and column.title ~= ""
         and column ~= roles.name
         and column ~= roles.weight
         and column ~= roles.label
      then
         roles.questions[#roles.questions + 1], is_taken[column] = column, false
      end
   end
   for title, cost in pairs(options.costs or {}) do
      if is_taken[find(title)] ~= false then
         columns.refuse("the column %s has a cost, but is no question", text.show(title))
      end
      roles.costs[find(title).title] = cost
   end
   return roles.questions[1] and roles or columns.refuse "it has no column left to ask about"
end

--- A cell that may not be empty.
---@param row zaidimas.CsvRow
---@param column zaidimas.sheet.Column
---@return string
function columns.needed_cell(row, column)
   local cell = row[column.place] or ""
   return not IS_EMPTY[text.fold(cell)] and cell or columns.refuse("%s is empty", columns.cell_name(row, column))
end

--- The weight of each row. "1.200" is a thousand and two hundred beside a decimal comma, and otherwise a fraction;
--- unless nothing else in the column shows what a point means, and the cells are separated as where it groups.
---@param column zaidimas.sheet.Column
---@param rows zaidimas.CsvRow[]
---@param separator string
---@return number[]
local function read_weights(column, rows, separator)
   local weights, has_comma, has_fraction = {}, false, false
   for _, row in ipairs(rows) do
      local cell = columns.needed_cell(row, column)
      has_comma = has_comma or cell:find "^[^,]*,%d*%s*%%?$" ~= nil or cell:find "%..*%." ~= nil
      has_fraction = has_fraction or cell:find "%." ~= nil and not cell:find(GROUPED)
   end
   for i, row in ipairs(rows) do
      local cell, where = row[column.place], columns.cell_name(row, column)
      if cell:find(GROUPED) and separator == ";" and not has_comma and not has_fraction then
         columns.refuse("%s: %s may be a fraction or %s; write it another way", where, cell, (cell:gsub("%.", "")))
      end
      local weight, fault = csv.number(has_comma and cell:find(GROUPED) and cell:gsub("%.", "") or cell)
      if not weight or weight < 0 then
         columns.refuse("%s: %s", where, fault or "a weight cannot be negative")
      end
      weights[i] = weight
   end
   return weights
end

--- Reads the answers of the columns that may be asked, and leaves out those that are all empty.
---@param roles zaidimas.sheet.Roles
---@param rows zaidimas.CsvRow[]
---@param notes string[]
local function read_questions(roles, rows, notes)
   local questions, spell = {}, columns.speller()
   for _, column in ipairs(roles.questions) do
      read_answers(column, rows, spell)
      questions[#questions + 1] = column.choices[1] and column or nil
      roles.costs[column.title] = column.choices[1] and roles.costs[column.title]
      if #column.choices == #rows and #rows > 2 then
         local note = "the column %s differs in every row, so that one question is enough; "
            .. "if it is an id, give --skip %s, or --name if it names the rows"
         local typed = column.title:find "^[%w_\128-\255]+$" and column.title or text.show(column.title)
         notes[#notes + 1] = note:format(text.show(column.title), typed)
      end
   end
   roles.questions = questions
end

--- Makes sense of a table's columns.
---@param parsed { [integer]: zaidimas.CsvRow, separator: string }
---@param options zaidimas.TableOptions
---@param notes string[] gets what the table's user should know
---@return zaidimas.sheet.Roles roles
---@return zaidimas.CsvRow[] rows those under the header
function columns.read(parsed, options, notes)
   local header, rows = find_header(parsed)
   local roles = assign_roles(find_columns(header, rows), rows, options)
   roles.weights = roles.weight and read_weights(roles.weight, rows, parsed.separator)
   read_questions(roles, rows, notes)
   return roles, rows
end

return columns
