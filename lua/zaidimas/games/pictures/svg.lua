--- A canvas that shapes are drawn on, from back to front, and that becomes an SVG file. Lengths are whole pixels.
--- White and Black differ in lightness as well as in colour, so a picture survives a grey printer.
local layout = require "zaidimas.base.layout"
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local svg = {}

---@class zaidimas.games.Canvas
---@field [integer] string the elements
local Canvas = {}
Canvas.__index = Canvas

svg.INK, svg.FAINT, svg.GREEN = "#333", "#999", "#1b9e4b"

---@type table<zaidimas.Side, string>
svg.COLOUR_OF = { white = "#e0533d", black = "#1d2f5c" }

svg.FONT_SIZE = 15

--- About the width of a character of that size.
svg.CHARACTER_WIDTH = 10

local ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;" }
local STAR = "0,-13 4,-5 12,-4 6,2 8,11 0,6 -8,11 -6,2 -12,-4 -4,-5"

---@return zaidimas.games.Canvas
function svg.canvas()
   return setmetatable({}, Canvas)
end

--- Adds a formatted element. Users' text goes through `label`, never through this.
---@param format string
---@param ... any
function Canvas:add(format, ...)
   self[#self + 1] = format:format(...)
end

---@param x integer
---@param y integer
---@param radius integer
---@param fill string
---@param rim string
---@param rim_width integer
function Canvas:circle(x, y, radius, fill, rim, rim_width)
   self:add(
      '<circle cx="%d" cy="%d" r="%d" fill="%s" stroke="%s" stroke-width="%d"/>',
      x,
      y,
      radius,
      fill,
      rim,
      rim_width
   )
end

--- A stone, a dot or a vertex: a white one is a ring, and a black one a disc.
---@param x integer
---@param y integer
---@param radius integer
---@param side zaidimas.Side
function Canvas:piece(x, y, radius, side)
   local colour = svg.COLOUR_OF[side]
   self:circle(x, y, radius, side == "white" and "#fff" or colour, colour, 3)
end

---@param points integer[] x and y of one end, and then of the other
---@param colour string
---@param width integer
function Canvas:line(points, colour, width)
   local element = '<path d="M%s" stroke="%s" stroke-width="%d" stroke-linecap="round"/>'
   self:add(element, table.concat(points, " "), colour, width)
end

---@param points integer[] x and y of each corner in turn
---@param fill string
---@param rim string
function Canvas:polygon(points, fill, rim)
   self:add('<polygon points="%s" fill="%s" stroke="%s"/>', table.concat(points, " "), fill, rim)
end

--- A square, by its centre.
---@param x integer
---@param y integer
---@param side integer even
---@param fill string
---@param rim string
function Canvas:square(x, y, side, fill, rim)
   local element = '<rect x="%d" y="%d" width="%d" height="%d" fill="%s" stroke="%s"/>'
   self:add(element, x - side // 2, y - side // 2, side, side, fill, rim)
end

--- The mark of a move.
---@param x integer
---@param y integer
function Canvas:star(x, y)
   local element = '<polygon class="mark" transform="translate(%d %d)" points="%s" fill="%s" stroke="#fff"/>'
   self:add(element, x, y, STAR, svg.GREEN)
end

--- An unpainted circle that says where a cell, a vertex or a coin is, for a page that lets it be pressed.
---@param x integer
---@param y integer
---@param radius integer
---@param name string|integer
function Canvas:place(x, y, radius, name)
   self:add('<circle data-place="%s" cx="%d" cy="%d" r="%d" fill="none"/>', name, x, y, radius)
end

--- A line of any text, with its middle at the height `y`.
---@param x integer
---@param y integer
---@param words string|integer
---@param style? { anchor: "start"|"end"|nil, colour: string?, font: string? } by default centred, in ink
function Canvas:label(x, y, words, style)
   style = style or {}
   self:add(
      '<text x="%d" y="%d" text-anchor="%s" fill="%s"%s>%s</text>',
      x,
      y + svg.FONT_SIZE // 3,
      style.anchor or "middle",
      style.colour or svg.INK,
      style.font and (' font-family="%s" xml:space="preserve"'):format(style.font) or "",
      (text.printable(tostring(words)):gsub("[&<>]", ESCAPES))
   )
end

--- The whole file, on white paper of this size.
---@param width integer
---@param height integer
---@return string
function Canvas:finish(width, height)
   local head = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d"'
      .. ' font-family="sans-serif" font-size="%d">\n<rect width="100%%" height="100%%" fill="#fff"/>\n'
   return head:format(width, height, width, height, svg.FONT_SIZE) .. table.concat(self, "\n") .. "\n</svg>\n"
end

--- A picture of some lines of text, for what has no better one.
---@param drawing string
---@return string
function svg.of_text(drawing)
   local canvas, line_height, widest = svg.canvas(), svg.FONT_SIZE + 5, 0
   for _, raw in ipairs(lines.split(drawing)) do
      local line = text.printable((raw:gsub("\t", "    ")))
      canvas:label(line_height, (#canvas + 1) * line_height, line, { anchor = "start", font = "monospace" })
      widest = math.max(widest, layout.width(line))
   end
   return canvas:finish(widest * svg.CHARACTER_WIDTH + 2 * line_height, (#canvas + 1) * line_height)
end

return svg
