--- One request, as a page sees it. Its fields come from the address and from a form. Those that the page reads with
--- `integer`, `choice` and the like, or sets with `remember`, are its state, and make the address of the result.
local files = require "zaidimas.io.files"
local languages = require "zaidimas.languages"
local random = require "zaidimas.base.random"
local text = require "zaidimas.base.text"

local visit = {}

---@class site.Visit
---@field page string
---@field language zaidimas.Language
---@field words table<string, any> the site's own, in that language
---@field fields table<string, string>
---@field action? string the field "do": what to do once, and not again on a reload
---@field state table<string, string>
---@field kept table<string, string> the user's files that this visit has changed
---@field report fun(progress: { text: string?, fraction: number? })
local Visit = {}
Visit.__index = Visit

--- Raised by `refuse`.
---@class site.Refusal
---@field message string
---@field detail? string in English

--- The folder of the user's files, which the browser keeps between visits.
visit.home = "/home/pupil"

---@type site.Range
visit.SEEDS = { least = 0, most = 999999999 }

---@param raw string
---@return string
local function decode(raw)
   local decoded = raw:gsub("+", " "):gsub("%%(%x%x)", function(digits)
      return string.char(tonumber(digits, 16))
   end)
   return decoded
end

---@param value string
---@return string
local function encode(value)
   local encoded = value:gsub("[^%w _:.,-]", function(byte)
      return ("%%%02X"):format(byte:byte())
   end)
   return (encoded:gsub(" ", "+"))
end

--- The first of these that is the code of one of our languages, or else English.
---@param ... string?
---@return string
local function choose_language(...)
   for i = 1, select("#", ...) do
      for _, code in ipairs(languages.CODES) do
         if code == select(i, ...) then
            return code
         end
      end
   end
   return "en"
end

--- An address is `LANGUAGE/PAGE?NAME=VALUE&...`, and any part of it may be missing.
---@param request { address: string, fields: table<string, string>?, preferred: string? }
---@param report function
---@return site.Visit
function visit.new(request, report)
   local code, page, query = request.address:match "^(%a*)/?([^?]*)%??(.*)$"
   local fields = {}
   for name, value in query:gmatch "([^&=]+)=([^&]*)" do
      fields[name] = decode(value)
   end
   for name, value in pairs(request.fields or {}) do
      fields[name] = value
   end
   code = choose_language(code, request.preferred)
   return setmetatable({
      page = page == "" and "home" or page,
      language = languages.get(code),
      words = require("site.words." .. code),
      fields = fields,
      action = fields["do"],
      state = {},
      kept = {},
      report = report,
   }, Visit)
end

--- A text of the site's or of the library's, with its values put in.
---@param template string
---@param values table<string, any>
---@return string
function Visit:fill(template, values)
   return languages.fill(self.language, template, values)
end

--- A number to two places, as the language writes it.
---@param number number
---@return string
function Visit:decimal(number)
   return (("%.2f"):format(number):gsub("%.", self.words.decimal_point))
end

--- Ends the visit with a complaint, and leaves the page on the screen as it is. It does not return.
---@param message string
---@param detail? string the library's reason
function Visit.refuse(_, message, detail)
   error({ message = message, detail = detail }, 0)
end

--- The result of a call that gives `nil, message` when it fails; or else a refusal.
---@generic T
---@param message string
---@param result T?
---@param ... any the rest of what it gave
---@return T
function Visit:demand(message, result, ...)
   if result == nil then
      self:refuse(message, (...))
   end
   return result
end

--- Puts a value in the state. A list becomes its words; false, nil and an empty list take the name out.
---@generic T
---@param name string
---@param value T
---@return T
function Visit:remember(name, value)
   local written = type(value) == "table" and table.concat(value, " ") or value == true and "1" or value
   self.state[name] = written and written ~= "" and tostring(written) or nil
   return value
end

--- A field that is not blank.
---@param name string
---@return string?
function Visit:given(name)
   local value = text.trim(self.fields[name] or "")
   return value ~= "" and value or nil
end

---@param name string
---@return boolean
function Visit:flag(name)
   return self:remember(name, self:given(name) ~= nil)
end

---@param name string
---@param choices string[] the first is the default
---@return string
function Visit:choice(name, choices)
   local given = self:given(name)
   for _, choice in ipairs(choices) do
      if choice == (given or choice) then
         self:remember(name, given)
         return choice
      end
   end
   return self:refuse(self.words.bad_address) --[[@as string]]
end

--- What a field of whole numbers may hold.
---@class site.Range
---@field default? any
---@field least integer
---@field most integer
---@field longest? integer of a list

---@param self site.Visit
---@param name string
---@param word string
---@param range site.Range
---@return integer
local function whole_number(self, name, word, range)
   local number = word:find "^%d+$" and math.tointeger(tonumber(word))
   if not number or number < range.least or number > range.most then
      local field = self.words.fields[name] or name
      self:refuse(self:fill(self.words.out_of_range, { field = field, least = range.least, most = range.most }))
   end
   return number --[[@as integer]]
end

---@param name string
---@param range site.Range
---@return integer
function Visit:integer(name, range)
   local given = self:given(name)
   return given and self:remember(name, whole_number(self, name, given, range)) or range.default
end

--- The seed of the address, or else a fresh one, which the address then keeps.
---@return integer
function Visit:seed()
   return self:remember("seed", self:integer("seed", visit.SEEDS) or random.fresh_seed() % visit.SEEDS.most)
end

--- The words of a field. They are not remembered.
---@param name string
---@return string[]
function Visit:list(name)
   local words = {}
   for word in (self.fields[name] or ""):gmatch "[^ ]+" do
      words[#words + 1] = word
   end
   return words
end

--- Numbers with spaces, commas or semicolons between them.
---@param name string
---@param range site.Range
---@return integer[]
function Visit:integers(name, range)
   local numbers = {}
   for word in (self.fields[name] or ""):gmatch "[^%s,;]+" do
      numbers[#numbers + 1] = whole_number(self, name, word, range)
   end
   if #numbers > range.longest then
      self:refuse(self:fill(self.words.too_many, { field = self.words.fields[name], most = range.longest }))
   end
   return numbers[1] and self:remember(name, numbers) or range.default
end

--- The address of a page, with its #.
---@param page string
---@param fields? table<string, any> as `remember` takes them; `action` is written as "do"
---@param language? string
---@return string
function Visit:address_of(page, fields, language)
   local other = setmetatable({ state = {} }, Visit)
   for name, value in pairs(fields or {}) do
      other:remember(name == "action" and "do" or name, value)
   end
   local query = text.sorted_keys(other.state)
   for i, name in ipairs(query) do
      query[i] = name .. "=" .. encode(other.state[name])
   end
   return ("#%s/%s%s%s"):format(language or self.language.code, page, query[1] and "?" or "", table.concat(query, "&"))
end

--- The address of this page in its present state, but for some changes.
---@param changes? table<string, any>
---@return string
function Visit:address(changes)
   local fields = {}
   for _, source in ipairs { self.state, changes or {} } do
      for name, value in pairs(source) do
         fields[name] = value
      end
   end
   return self:address_of(self.page, fields)
end

--- The options for a search, which shows how far it has come.
---@param seconds? number
---@param describe? fun(progress: zaidimas.Progress): { text: string?, fraction: number? }
---@return table
function Visit:budget(seconds, describe)
   local function progress(so_far)
      self.report(describe and describe(so_far) or { fraction = seconds and so_far.seconds / seconds })
   end
   return { seconds = seconds, progress = progress }
end

--- Writes one of the user's files, and has the browser keep it.
---@param path string inside `visit.home`
---@param contents string UTF-8
function Visit:keep(path, contents)
   assert(files.write_with_folders(path, contents))
   self.kept[path] = contents
end

return visit
