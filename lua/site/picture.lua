--- The library's picture of a position, with a link on each place where a move can be made.
local html = require "site.html"

---@class site.PictureOptions
---@field marks? string[] moves to put a star on
---@field address_after? fun(move: string): string without it the picture is only to look at
---@field frame? zaidimas.Position an earlier one, whose width is kept, so that coins do not grow as they get fewer

local PLACE = '<circle data%-place="([^"]+)"([^>]*)/>'
local CENTRE = 'cx="(%d+)" cy="(%d+)"'

--- A small board is not blown up beyond this.
local LEAST_PIXELS_IN_A_REM = 7

---@param drawn string SVG
---@return integer
local function width_of(drawn)
   return tonumber(drawn:match 'viewBox="0 0 (%d+)', 10)
end

--- The move that a place in the picture stands for, if it is legal. A coin stands for itself and those to its right.
---@param position zaidimas.Position
---@param place string
---@return string?
local function move_at(position, place)
   return (position:parse_move(position.game == "subtraction" and place:match "%d+$" or place))
end

--- The keyboard goes on from beside the last move.
---@param links { shape: string }[]
---@param shape string the attributes of a circle
---@return table?
local function nearest(links, shape)
   local x, y = shape:match(CENTRE)
   local best, least = nil, math.huge
   for _, link in ipairs(links) do
      local other_x, other_y = link.shape:match(CENTRE)
      local distance = (other_x - x) ^ 2 + (other_y - y) ^ 2
      if distance < least then
         best, least = link, distance
      end
   end
   return best
end

---@param at site.Visit
---@param position zaidimas.Position
---@param options? site.PictureOptions
---@return site.Content
return function(at, position, options)
   options = options or {}
   local history, links, last_shape = position:history(), {}, nil
   local last = not (position.heaps or position.coins) and history[#history]
   local drawn = position:show({ format = "svg", marks = options.marks }):gsub(PLACE, function(place, shape)
      local move = options.address_after and move_at(position, place)
      if move then
         links[#links + 1] = { move = move, shape = shape }
      end
      last_shape = place == last and shape or last_shape
      return place == last and ('<circle class="last"%s/>'):format(shape) or ""
   end)
   local width = math.max(width_of(drawn), options.frame and width_of(options.frame:show { format = "svg" }) or 0)
   drawn = drawn:gsub('viewBox="0 0 %d+', 'viewBox="0 0 ' .. width, 1):gsub("</svg>%s*$", "")
   local entry = last_shape and nearest(links, last_shape) or links[(#links + 1) // 2]
   local places = html.each(links, function(link)
      return html.a {
         class = "place",
         id = "place-" .. link.move,
         href = options.address_after(link.move),
         tabindex = link == entry and 0 or -1,
         data_start = link == entry,
         aria_label = link.move,
         html.trusted(("<circle%s/>"):format(link.shape)),
      }
   end)
   return html.div {
      class = "picture",
      role = links[1] and "group" or "img",
      aria_label = at.words.board.picture,
      data_once = true,
      style = ("max-width:%drem"):format(width // LEAST_PIXELS_IN_A_REM),
      html.trusted(drawn),
      places,
      html.trusted "</svg>",
   }
end
