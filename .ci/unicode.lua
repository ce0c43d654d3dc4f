-- Writes the tables of lua/zaidimas/base/unicode.lua, from the Unicode Character Database (Debian: unicode-data).
local FOLDER = assert(arg[1], "usage: lua5.4 .ci/unicode.lua /usr/share/unicode >lua/zaidimas/base/unicode_data.lua")

local HEAD = [==[
-- Generated from the Unicode Character Database %s (© Unicode, Inc., www.unicode.org/license.txt) by
--    lua5.4 .ci/unicode.lua /usr/share/unicode >lua/zaidimas/base/unicode_data.lua
-- Each table is a list of runs of code points, in hexadecimal: FIRST, FIRST:LAST, or FIRST~LAST for every second one.
-- A run in a map ends with what each becomes: +N or -N places on, or =A,B for those code points.
return {]==]

--- The fields of each line of a file, and the code points that its first field spans.
local function each_record(name, visit)
   for line in io.lines(FOLDER .. "/" .. name) do
      local fields = {}
      for field in (line:match "^[^#]*" .. ";"):gmatch "%s*(.-)%s*;" do
         table.insert(fields, field)
      end
      local first, last = fields[1]:match "^(%x+)%.?%.?(%x*)$"
      for point = tonumber(first or "1", 16), tonumber(last ~= "" and last or first or "0", 16) do
         visit(point, fields)
      end
   end
end

local function points_of(field)
   local points = {}
   for digits in field:gsub("<.*>", ""):gmatch "%x+" do
      table.insert(points, tonumber(digits, 16))
   end
   return points
end

--- The end of a run that maps a code point to others.
local function becoming(point, points)
   if #points == 1 then
      return ("%s%X"):format(points[1] < point and "-" or "+", math.abs(points[1] - point))
   end
   return "=" .. ("%X"):rep(#points, ","):format(table.unpack(points))
end

--- For each table, the end of the run of each of its code points.
local tables = setmetatable({}, {
   __index = function(all, name)
      all[name] = {}
      return all[name]
   end,
})

local IS_VARIANT = { wide = true, narrow = true, initial = true, medial = true, final = true, isolated = true }
local named, decomposed = {}, {}

each_record("UnicodeData.txt", function(point, fields)
   local category, class, parts, tag = fields[3], tonumber(fields[4]), points_of(fields[6]), fields[6]:match "<(.*)>"
   local plain = category == "Nd" and { 0x30 + tonumber(fields[7]) }
      or category == "Zs" and { 0x20 }
      or IS_VARIANT[tag] and #parts == 1 and parts
   named[fields[2]] = point
   tables.plain[point] = plain and point > 0x7F and becoming(point, plain) or nil
   tables.upper[point] = fields[13] ~= "" and becoming(point, points_of(fields[13])) or nil
   tables.lower[point] = fields[14] ~= "" and becoming(point, points_of(fields[14])) or nil
   tables.class[point] = class > 0 and ("=%X"):format(class) or nil
   tables.sign[point] = category:find "^[NPSZ]" and "" or nil
   if parts[1] and not tag and point < 0x20000 then -- beyond are rare duplicates of Chinese characters
      tables.parts[point], decomposed[point] = becoming(point, parts), parts
   end
end)

-- The "final" letters of other scripts are sounds of their own, and not forms that a letter takes at a word's end.
for name, point in pairs(named) do
   local script = name:match "^(%u+) .*LETTER FINAL "
   local other = (script == "GREEK" or script == "HEBREW") and named[name:gsub("FINAL ", "")]
   tables.final[point] = other and becoming(point, { other }) or nil
end

each_record("CaseFolding.txt", function(point, fields)
   if (fields[2] == "C" or fields[2] == "F") and not tables.lower[point] then
      tables.fold[point] = becoming(point, points_of(fields[3]))
   end
end)
each_record("DerivedNormalizationProps.txt", function(point, fields)
   if fields[2] == "Full_Composition_Exclusion" and decomposed[point] then
      tables.uncomposed[point] = ""
   end
end)
each_record("PropList.txt", function(point, fields)
   if fields[2] == "Dash" and point > 0x7F then
      tables.plain[point] = becoming(point, { 0x2D })
   end
end)
each_record("DerivedCoreProperties.txt", function(point, fields)
   if fields[2] == "Default_Ignorable_Code_Point" and point < 0xE0000 then
      tables.plain[point] = "="
   end
end)
each_record("EastAsianWidth.txt", function(point, fields)
   tables.wide[point] = (fields[2] == "W" or fields[2] == "F") and "" or nil
end)
each_record("auxiliary/GraphemeBreakProperty.txt", function(point, fields)
   if fields[2] == "Extend" or fields[2] == "SpacingMark" or fields[2] == "ZWJ" then
      tables.attached[point] = ""
   end
end)
each_record("emoji/emoji-data.txt", function(point, fields)
   if fields[2] == "Extended_Pictographic" then
      tables.picture[point] = ""
   end
end)

local function sorted_keys(map)
   local keys = {}
   for key in pairs(map) do
      table.insert(keys, key)
   end
   table.sort(keys)
   return keys
end

--- A table's runs, in lines of at most 120 characters.
local function written(endings)
   local points, lines, i = sorted_keys(endings), { "" }, 1
   while points[i] do
      local first, step = points[i], points[i + 1] == points[i] + 2 and 2 or 1
      while points[i + 1] == points[i] + step and endings[points[i + 1]] == endings[first] do
         i = i + 1
      end
      local last = points[i] > first and ("%s%X"):format(step == 1 and ":" or "~", points[i]) or ""
      local run = ("%X%s%s"):format(first, last, endings[first])
      if #lines[#lines] + #run >= 120 then
         table.insert(lines, "")
      end
      lines[#lines], i = (lines[#lines] .. " " .. run):match "%S.*", i + 1
   end
   return table.concat(lines, "\n")
end

print(HEAD:format(io.lines(FOLDER .. "/CaseFolding.txt")():match "%d[%d.]+%d"))
for _, name in ipairs(sorted_keys(tables)) do
   print(("   %s = [[\n%s\n]],"):format(name, written(tables[name])))
end
print "}"
