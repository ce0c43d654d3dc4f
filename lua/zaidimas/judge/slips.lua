--- The mistakes that the olympiad task invites, and that compilers do not explain.
local slips = {}

--- A Lithuanian letter, in any encoding, at the start of a word.
local ACCENTED = "%f[%w\128-\255][\128-\255]+"

--- The task as it is printed spells the names `žaidimas` and `ėjimas`.
local ACCENTED_NAMES = {
   ACCENTED .. "jimas%s*%(",
   "import%s+" .. ACCENTED .. "jimas",
   ACCENTED .. "aidimas%s*[;,]",
   ACCENTED .. "aidimas%.%a",
   ACCENTED .. "aidimas%s+import",
   "import%s+" .. ACCENTED .. "aidimas",
}

local OWN_NAMES = { "program%s+zaidimas%s*[;(]", "class%s+zaidimas%s*{" }

---@param source string
---@param patterns string[]
---@return boolean
local function holds_any(source, patterns)
   for _, pattern in ipairs(patterns) do
      if source:find(pattern) then
         return true
      end
   end
   return false
end

--- The likely reason why a solution failed before its first guess, as the name of a text in a language's `slips`.
---@param source string
---@return "accents"|"own_name"|"no_unit"|nil
function slips.find(source)
   source = source:lower()
   local calls_unit = source:find "%f[%w_\128-\255]ejimas%s*%(" ~= nil
   if holds_any(source, ACCENTED_NAMES) then
      return "accents"
   elseif calls_unit and holds_any(source, OWN_NAMES) then
      return "own_name"
   elseif calls_unit and not source:find "zaidimas" then
      return "no_unit"
   end
end

return slips
