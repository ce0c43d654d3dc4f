--- Sentences for the slips of a newcomer to Lua. Each function returns a line to add to a message, or "".
local nudges = {}

--- What Lua says when it cannot read a file, what the code must hold besides, and the nudge.
local SYNTAX = {
   { "near '[-+*/.]+'", "[-+*/.]=", "Lua has no += or the like. Write b = b + 1." },
   { "near '%+'", "%+%+", "Lua has no ++. Write b = b + 1." },
   { "near '!'", "!=", 'In Lua, "not equal" is ~=.' },
   { "near '[!&|]'", "", "Lua has the words `and`, `or` and `not` for &&, || and !." },
   { "'then' expected near '='", "", "To compare, write ==." },
   { "'end' expected", "%f[%w_]else +if%f[^%w_]", "`else if` needs an `end` of its own. Did you mean `elseif`?" },
   { "near '<\\%d+>'", "", "Is there a curly quote, an accent in a name, or a special space?" },
}

--- An operator that means something else in other languages, the one that was probably meant, and the nudge.
local OPERATORS = {
   { "%f[/]/%f[^/]", "//", "In Lua, / gives a fraction: 7 / 2 is 3.5, and 6 / 2 is 3.0. For whole numbers write //." },
   { "%^", "~[^=]", "In Lua, ^ is a power: 3 ^ 5 is 243.0. For xor write ~." },
}

--- By the type of a result, and the type that it should have.
local TYPES = {
   ["string for number"] = "In quotes it is a string, not a number. Leave them out, or use tonumber.",
   ["number for string"] = "It should be a string, not a number. Use quotes, or tostring.",
}

--- A source without its comments and strings, near enough for a nudge.
---@param source string
---@return string
local function operators_of(source)
   return (source:gsub("%[(=*)%[.-%]%1%]", ""):gsub("([\"'])[^\n]-%1", ""):gsub("%-%-[^\n]*", ""))
end

--- About an operator that the model solution has no use for, where the model has the other or a fraction has appeared.
---@param source string the pupil's
---@param model string
---@param message string why the pupil has failed
---@return string
function nudges.about_operators(source, model, message)
   local code, model_code, lines = operators_of(source), operators_of(model), ""
   local shows_fraction = message:find "returned [^\n]*%d%.%d" or message:find "no integer representation"
   for _, slip in ipairs(OPERATORS) do
      local written, meant, nudge = table.unpack(slip)
      if code:find(written) and not model_code:find(written) and (model_code:find(meant) or shows_fraction) then
         lines = lines .. "\n" .. nudge
      end
   end
   return lines
end

---@param problem string from `load`
---@param source string
---@return string
function nudges.about_syntax(problem, source)
   local code = source:gsub("%-%-[^\n]*", "")
   for _, slip in ipairs(SYNTAX) do
      local complaint, mistake, nudge = table.unpack(slip)
      if problem:find(complaint) and code:find(mistake) then
         return "\n" .. nudge
      end
   end
   return ""
end

---@param name string
---@return string
local function bare(name)
   return (name:lower():gsub("_", ""))
end

---@param missing string the name of a function
---@param globals table the pupil's
---@return string
function nudges.about_name(missing, globals)
   for name in next, globals do
      if type(name) == "string" and name ~= missing and bare(name) == bare(missing) then
         return ("\nIt defines %s, and to Lua that is another name."):format(name)
      end
   end
   return ""
end

---@param results table as from `table.pack`
---@param expected table likewise
---@return string
function nudges.about_results(results, expected)
   if expected.n > 1 and results.n == 1 and type(results[1]) == "table" and type(expected[1]) ~= "table" then
      return "\nIn braces it is one table. For several values, leave them out: return a, b"
   end
   for i = 1, expected.n do
      local nudge = TYPES[type(results[i]) .. " for " .. type(expected[i])]
      if nudge then
         return "\n" .. nudge
      end
   end
   return ""
end

return nudges
