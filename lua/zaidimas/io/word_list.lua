--- Finds the words in a file as people have it: plain text, a table with counts, JSON, an array in a program, or a
--- Hunspell dictionary. Whether they make a game is for codes/rules/word_file.lua to say.
local check = require "zaidimas.base.check"
local csv = require "zaidimas.io.csv"
local json = require "zaidimas.io.json"
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local word_list = {}

word_list.USUAL_LENGTH = 5

--- A word as its file has it. Its count stays text until somebody needs it.
---@alias zaidimas.WordEntry { word: string, line?: integer, count?: string|number }

---@class zaidimas.WordList
---@field [integer] zaidimas.WordEntry
---@field title? zaidimas.WordEntry the first line that was left out of a plain list
---@field is_hunspell? boolean

local WORD_NAMES = [[ word words wordlist answer answers secret secrets guess guesses solution solutions lemma equation
   žodis žodžiai слово слова wort wörter mot mots palabra palabras palavra palavras parola parole słowo słowa kelime ]]
local COUNT_NAMES = " count counts frequency freq weight weights occurrences probability dažnis частота "
local RANK_NAMES = " rank id no nr number index day year length "

local IS_MISSING = { [""] = true, ["-"] = true, ["?"] = true, ["n/a"] = true, na = true, nan = true, null = true }

local MOST_TITLE_ROWS = 8

--- Ends the reading of a list.
---@param line? integer
---@param format string
---@param ... any
local function refuse(line, format, ...)
   error { fault = (line and ("line %d: "):format(line) or "") .. format:format(...) }
end

--- Whether a heading has one of some names among its words.
---@param heading any
---@param names string with white space around each
---@return boolean
local function is_named(heading, names)
   for name in text.fold(tostring(heading)):gmatch "[%a\128-\255]+" do
      if names:find("%s" .. name .. "%s") then
         return true
      end
   end
   return false
end

--- What a column or a field holds, by its heading.
---@param heading any
---@return "count"|"rank"|"word"|nil
local function role_of(heading)
   return is_named(heading, COUNT_NAMES) and "count"
      or (heading == "#" or is_named(heading, RANK_NAMES)) and "rank"
      or is_named(heading, WORD_NAMES) and "word"
      or nil
end

--- An item of a JSON array: "crane", ["crane", 3] or { "word": "crane", "count": 3 }.
---@param item any
---@return zaidimas.WordEntry
local function json_entry(item)
   local found = { word = {}, count = {}, string = {}, number = {} }
   for key, field in pairs(type(item) == "table" and item or { word = tostring(item) }) do
      table.insert(found[field and type(field) ~= "table" and role_of(key) or type(field)] or {}, field)
   end
   local words, counts = found.word[1] and found.word or found.string, found.count[1] and found.count or found.number
   if #words ~= 1 then
      refuse(nil, 'an item needs one word, or a field "word": %s', text.show(json.encode(item)))
   end
   return { word = tostring(words[1]), count = #counts == 1 and check.code(counts[1]) and counts[1] or nil }
end

---@param data table an array, an object that holds one, or an object whose keys are the words
---@return zaidimas.WordList
local function from_json(data)
   local entries, lists = {}, {}
   for _, key in ipairs(text.sorted_keys(data)) do
      local field = data[key]
      if type(key) == "number" then
         entries[#entries + 1] = field and json_entry(field) or nil
      elseif type(field) == "table" and (field[1] and not tonumber(field[1]) or role_of(key) == "word") then
         table.insert(lists, key)
      else
         table.insert(entries, { word = key, count = check.code(field) and field or nil })
      end
   end
   if lists[2] then
      refuse(nil, "it holds the lists %s; give each a file of its own", text.printable(text.list(lists, "and")))
   end
   return lists[1] and from_json(data[lists[1]]) or entries
end

--- The pieces of a program that matter here: strings, comments, bare names, and else single characters.
local TOKENS = { '"[^"\n]*"', "'[^'\n]*'", "`[^`\n]*`", "/%*.-%*/", "//[^\n]*", "%-%-[^\n]*", "#[^\n]*" }
table.move({ "[%a\128-\255]+", "." }, 1, 2, #TOKENS + 1, TOKENS)

--- The strings in the one array of a program in JavaScript, Python, Lua or the like. Nil if it has none.
---@param contents string
---@return zaidimas.WordList?
local function from_program(contents)
   local entries, position, line, depth, in_brackets, is_complete = {}, 1, 1, 0, 0, false
   while position <= #contents do
      local token
      for _, pattern in ipairs(TOKENS) do
         token = token or contents:match("^" .. pattern, position)
      end
      position, line = position + #token, line + select(2, token:gsub("\n", ""))
      local is_counted = token:find "^[%a\128-\255]" and contents:find("^%s*[:=]%s*%d", position) -- { crane: 3 }
      if token:find "^[%[%]{}]" then
         depth = math.max(0, depth + (token:find "[%[{]" and 1 or -1))
         is_complete, in_brackets = is_complete or in_brackets > 1 or depth == 0 and entries[1] ~= nil, 0
      elseif
         depth > 0
         and (is_counted or token:find "^[\"'`].")
         and not contents:find("^%s*:%s*[%[{\"']", position)
      then
         if is_complete then
            refuse(line, "a second list or object starts here; a file must hold one array of words, or be valid JSON")
         end
         local word = is_counted and token or token:sub(2, -2)
         local count = contents:match("^%]?%s*[:=,]%s*([%d.][%d.eE+-]*)", position)
         table.insert(entries, { word = json.decode('"' .. word .. '"') or word, line = line, count = count })
         in_brackets = in_brackets + 1
      end
   end
   if entries[1] and depth > 0 then
      refuse(line, "the list is not closed; the file may have been cut short")
   end
   return entries[1] and entries or nil
end

--- Hunspell's .dic has a count, and then a stem on each line with its flags after a slash. Nil for any other file.
---@param contents string
---@return zaidimas.WordList?
local function from_hunspell(contents)
   local count, has_flags =
      contents:find "[%a\128-\255]" and contents:match "^(%d+)%f[%s][^\n%a,;]*\n",
      contents:find "[%a\128-\255]/%w" ~= nil
   local entries = { is_hunspell = has_flags }
   for line, written in ipairs(count and lines.split(contents) or {}) do
      entries[#entries + 1] = line > 1 and written:find "^[^%s#/]" and { word = written:match "^[^/%s]+", line = line }
         or nil
   end
   return count and (has_flags or tonumber(count) == #entries) and entries or nil
end

--- Whether a cell is a count, a rank, a date or the like.
---@param cell? string
---@return boolean
local function is_figure(cell)
   return cell ~= nil and cell:find "^[#(]?[-+.]?%d" ~= nil and not cell:gsub("%d[eE][-+]?%d", ""):find "[%a=]"
end

--- Each line that has any words, cut wherever people separate them. Bullets and quotes are no part of a word.
---@param contents string
---@return zaidimas.CsvRow[]
local function loose_rows(contents)
   local rows = {}
   local is_quoted = contents:sub(-99):find "'[^%s,;]+'[%s,;%]]*$" -- the last word tells, since Klingon has 'obe'
   for line, written in ipairs(lines.split(contents:gsub("\u{A0}", " "):gsub("\u{FEFF}", " "):gsub("\u{3000}", " "))) do
      local row = { line = line }
      for word in written:gsub("^%s*[-*]%s", ""):gsub("^%s*•", ""):gsub(":%s", " "):gmatch '[^%s,;|"%[%]]+' do
         row[#row + 1] = is_quoted and word:match "^'(.+)'$" or word:match "^“(.+)”$" or word
      end
      rows[#rows + 1] = row[1] and row or nil
   end
   return rows
end

--- `loose_rows` for a text of nothing but small letters and line ends, as most long lists are.
---@param contents string
---@return zaidimas.CsvRow[]
local function bare_rows(contents)
   local rows = {}
   for line, word in ipairs(lines.split(contents)) do
      rows[#rows + 1] = word ~= "" and { word, line = line } or nil
   end
   return rows
end

--- A row's cells as letters: "w" for a word, "9" for a figure and "_" for one without a value.
---@param row zaidimas.CsvRow
---@return string
local function shape_of(row)
   local shape = {}
   for column, cell in ipairs(row) do
      shape[column] = IS_MISSING[cell:lower()] and "_" or is_figure(cell) and "9" or "w"
   end
   return table.concat(shape)
end

--- Whether some words could all be in one list.
---@param row zaidimas.CsvRow
---@return boolean
local function is_even(row)
   local lengths = {}
   for _, cell in ipairs(row) do
      lengths[utf8.len(cell)] = cell ~= "" and not is_figure(cell) or nil
   end
   return next(lengths, (next(lengths))) == nil
end

--- The first row of a table's body, and the role of each column that has one in the header above it. Nothing unless a
--- header, or figures beside the words, show that the rows are a table.
---@param rows zaidimas.CsvRow[]
---@return integer? first
---@return table<integer, string>? roles
local function find_body(rows)
   local last, found = rows[#rows > 2 and shape_of(rows[#rows]):find "_" and #rows - 1 or #rows], nil
   local usual = shape_of(last or {})
   local column_of_words = usual:find "9" and usual:find "w"
   for i, row in ipairs(table.move(rows, 1, MOST_TITLE_ROWS, 1, {})) do
      local shape, below, roles = shape_of(row), rows[i + 1], {}
      for column, cell in ipairs(row) do
         roles[column] = role_of(cell)
         roles.words = roles.words or roles[column] == "word" or nil
      end
      local is_header = below and #below >= #row - 1 and shape:find "w.*w" and not shape:find "9"
      if is_header and (column_of_words and shape_of(below) == usual or roles.words and not is_even(row)) then
         return i + 1, roles
      elseif column_of_words and (below or i == 1) and (not shape:find "w.*w" or not is_even(row)) then
         local lacks_figure = usual:find("^" .. shape:gsub("_", ".") .. "$")
            and utf8.len(row[column_of_words]) == utf8.len(last[column_of_words])
         found = found or (shape == usual or lacks_figure) and i or nil
      end
   end
   return found, {}
end

--- The columns that have a role by their headings; or else those without one whose cells have some shape.
---@param body zaidimas.CsvRow[]
---@param roles table<integer, string>
---@param role "word"|"count"
---@return integer[]
local function columns_for(body, roles, role)
   local sample = body[2] and shape_of(body[1]):find "_" and body[2] or body[1]
   local named, shaped, shape = {}, {}, shape_of(sample)
   for column, cell in ipairs(sample) do
      local is_rank = column == 1 and tonumber(body[1][1]) == 1 or cell:find "%d[-/.]%d+[-/.]"
      local is_aside = shape:find "w.*w" and utf8.len(cell) ~= word_list.USUAL_LENGTH -- such as a part of speech
      local fits = shape:sub(column, column)
         == (role == "word" and not is_aside and "w" or role == "count" and not is_rank and "9")
      table.insert(roles[column] == role and named or not roles[column] and fits and shaped or {}, column)
   end
   if named[2] and role == "word" then
      refuse(nil, "columns %d and %d both hold words; give each a file of its own", named[1], named[2])
   end
   return named[1] and named or shaped
end

--- The words of a table, with their counts if one column holds those. Nil if the rows are no table.
---@param rows zaidimas.CsvRow[]?
---@return zaidimas.WordList?
local function from_table(rows)
   local first, roles = find_body(rows or {})
   if not (rows and first and roles) then
      return nil
   end
   local body, entries, sum = table.move(rows, first, #rows, 1, {}), {}, 0
   local words, counts = columns_for(body, roles, "word")[1], columns_for(body, roles, "count")
   for i, row in ipairs(words and body or {}) do
      local count = not counts[2] and row[counts[1]] or nil
      local is_sum = i == #body and i > 2 and tonumber(count or "") == sum and text.fold(row[1]) == "total"
      if (row[words] or "") ~= "" and not is_sum then
         table.insert(entries, { word = row[words], line = row.line, count = count })
      end
      sum = sum + (tonumber(count or "") or 0)
   end
   return entries[1] and entries or nil
end

---@param word string
---@return "small"|"capitals"|"mixed"
local function case_of(word)
   return text.lower(word) == word and "small" or text.upper(word) == word and "capitals" or "mixed"
end

--- A row whose first word has the most usual length; a late one, so that it is no title.
---@param rows zaidimas.CsvRow[]
---@return zaidimas.CsvRow
local function usual_row(rows)
   local counts, most, usual = {}, 0, rows[1]
   for _, row in ipairs(table.move(rows, 1, 4 * MOST_TITLE_ROWS, 1, {})) do
      local length = utf8.len(text.plain(row[1])) or 0
      counts[length] = (counts[length] or 0) + 1
      if counts[length] >= most then
         most, usual = counts[length], row
      end
   end
   return usual
end

--- Whether a row at the head of a plain list is a title, by how it differs from a usual row.
---@param rows zaidimas.CsvRow[]
---@param place integer
---@param is_spreadsheet boolean
---@return boolean
local function is_title(rows, place, is_spreadsheet)
   local row, below, model = rows[place], rows[place + 1], usual_row(rows)
   local word, fitting = row[1], 0
   for _, cell in ipairs(row) do
      fitting = fitting + (utf8.len(text.plain(cell)) == utf8.len(text.plain(model[1])) and 1 or 0)
   end
   local is_heading, stands_out = is_named(table.concat(row, " "), WORD_NAMES), case_of(word) ~= case_of(model[1])
   if row[2] then
      local is_column = not below[2] and not model[2]
      return fitting < #row and (is_column or 2 * fitting <= #row and stands_out) or is_heading and is_column
   elseif fitting == 0 or word:find "^%p+$" then
      return is_heading or stands_out or word:find "^%p+$" ~= nil or word:find ":$" ~= nil
   elseif is_heading then
      return stands_out or is_spreadsheet or text.fold(word) == "words" and below[1] < word and below[1] < model[1]
   elseif
      case_of(word) == "mixed"
      and case_of(below[1]) ~= "mixed"
      and (is_spreadsheet or below.line > row.line + 1)
   then
      refuse(row.line, "%s may be a title or a word; put # before it, or write it like the others", text.show(word))
   end
   return false
end

---@param rows zaidimas.CsvRow[]
---@param is_spreadsheet boolean
---@return zaidimas.WordList
local function from_plain(rows, is_spreadsheet)
   local entries, is_column = {}, #rows > 2 and #rows[#rows] + #rows[#rows // 2] == 2
   for place, row in ipairs(rows) do
      if not entries[1] and place < #rows and place <= MOST_TITLE_ROWS and is_title(rows, place, is_spreadsheet) then
         entries.title = entries.title or { word = table.concat(row, " "), line = row.line }
      else
         local is_phrase = row[2] and is_column and utf8.len(row[1]) ~= utf8.len(rows[#rows][1])
         for _, word in ipairs(is_phrase and { table.concat(row, " ") } or row) do
            entries[#entries + 1] = { word = word, line = row.line }
         end
      end
   end
   return entries
end

---@param contents string
---@param is_spreadsheet boolean
---@return zaidimas.WordList
local function find_words(contents, is_spreadsheet)
   if contents:find "^[a-z\n]*$" then
      return from_plain(bare_rows(contents), is_spreadsheet)
   end
   local data = contents:find "^%s*[%[{]" and json.decode(contents, false)
   local found = data and from_json(data) or contents:find "[%[{]" and from_program(contents) or from_hunspell(contents)
   if found then
      return found
   end
   contents = ("\n" .. contents):gsub("\n[ \t]*#[^\n]*", "\n"):gsub("[ \t]# [^\n]*", ""):sub(2)
   contents = contents:gsub("\n|[-|: ]+%f[\n]", "\n") -- the rule in a table of Markdown
   local rows = loose_rows((contents:gsub('^"?sep=[^\n]*', ""):gsub("([%a\128-\255])[:=](%d[%d.]*)%f[\n\0]", "%1 %2")))
   return contents:find "[,;|\t]" and from_table(csv.parse(contents))
      or contents:find "%d" and from_table(rows)
      or from_plain(rows, is_spreadsheet)
end

--- The words in the text of a file; or nil and why they cannot be told.
---@param contents string as `lines.read` gives it
---@param path string
---@return zaidimas.WordList? entries
---@return string? fault
function word_list.parse(contents, path)
   local finished, result = pcall(find_words, contents, path:lower():find "%.[ct]sv$" ~= nil)
   if not finished and type(result) ~= "table" then
      error(result, 0)
   end
   return finished and result or nil, not finished and result["fault"] or nil
end

return word_list
