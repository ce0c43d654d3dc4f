-- Seeded damage to texts and to decoded JSON.
local value = require "zaidimas.base.value"

local mutate = {}

-- stylua: ignore
local SCRAPS = {
   "\0", "\n", "\r", " ", "\t", "\xFF", "\xC2", "\27[2J", "\u{FEFF}", "\u{2212}", "ž", "%", "%s", '"', "\\",
   "-", "+", "0", "1", "9", "A", "B", ":", ",", ";", "#", "[", "]", "{", "}", "null", "1e999", "0x1", ".5",
   "\\u", "\\ud800", "9223372036854775807", "99999999999999999999", ("7"):rep(400),
}
local ITEMS =
   { 0, 1, 2, -1, 0.5, 3.0, 99, 1 << 30, 1 << 40, math.maxinteger, "", "0123", "%\27", true, false, {}, { {} } }

-- One to three stretches of the text are cut out, overwritten or repeated.
function mutate.text(intact, draw)
   for _ = 1, draw(3) do
      local first = draw(#intact + 1)
      local last, from = first + draw(draw(8)) - 2, draw(#intact + 1)
      local choices = { "", SCRAPS[draw(#SCRAPS)], string.char(draw(256) - 1), intact:sub(from, from + draw(20) - 1) }
      intact = intact:sub(1, first - 1) .. choices[draw(#choices)] .. intact:sub(last + 1)
   end
   return intact
end

local function draw_key(data, draw)
   local keys = {}
   for key in pairs(data) do
      keys[#keys + 1] = key
   end
   table.sort(keys)
   return keys[draw(#keys)]
end

local function changed(item, draw)
   if draw(2) == 1 and type(item) == "number" then
      return item + (draw(2) * 2 - 3) * draw(draw(70))
   elseif draw(4) > 1 and type(item) == "string" then
      return mutate.text(item, draw)
   end
   return value.copy(ITEMS[draw(#ITEMS + 3)])
end

-- Changes, replaces or drops one item somewhere in the data, and returns the data.
function mutate.data(data, draw)
   local key = draw_key(data, draw)
   if type(data[key]) == "table" and next(data[key]) and draw(8) > 1 then
      mutate.data(data[key], draw)
   else
      data[key] = changed(data[key], draw)
   end
   return data
end

return mutate
