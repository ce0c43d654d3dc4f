--- The two-player games on offer: the settings of each, within what a screen can show, and their rules in words.
local html = require "site.html"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

local boards = {}

--- An option of a game's function. One without `least` is a flag.
---@class site.Setting: site.Range
---@field name string

---@param name string
---@param default integer
---@param least integer
---@param most integer
---@return site.Setting
local function number(name, default, least, most)
   return { name = name, default = default, least = least, most = most }
end

local MISERE = { name = "misere" }

---@type table<string, site.Setting[]>
local SETTINGS = {
   mnk = { number("rows", 3, 1, 15), number("columns", 3, 1, 15), number("k", 3, 1, 15) },
   subtraction = { number("coins", 21, 1, 40), number("max_take", 3, 1, 40), MISERE },
   nim = { { name = "heaps", default = { 3, 5, 7 }, least = 1, most = 20, longest = 8 }, MISERE },
   tree_nim = { { name = "parents", default = { 1, 1, 2, 2, 3, 4, 4, 6, 6 }, least = 1, most = 40, longest = 39 } },
   chomp = { number("rows", 4, 1, 10), number("columns", 6, 1, 10) },
   bridgit = { number("size", 4, 2, 8) },
   hex = { number("size", 5, 2, 11) },
}

boards.NAMES = { "mnk", "subtraction", "nim", "tree_nim", "chomp", "bridgit", "hex" }

--- The position before the first move.
---@param game string
---@param at? site.Visit whose fields are the settings; without it they are the defaults
---@return zaidimas.Position
function boards.start(game, at)
   local options = {}
   for _, setting in ipairs(SETTINGS[game]) do
      local read = setting.longest and "integers" or setting.least and "integer" or "flag"
      options[setting.name] = at and at[read](at, setting.name, setting) or setting.default
   end
   return zaidimas.games[game](options) --[[@as zaidimas.Position]]
end

--- The inputs for a game's settings.
---@param at site.Visit
---@param start zaidimas.Position
---@return site.Content
function boards.inputs(at, start)
   return html.each(SETTINGS[start.game], function(setting)
      local value = start[setting.name]
      return setting.least and widgets.number(at, setting.name, value, setting)
         or widgets.input(at, { name = setting.name, type = "checkbox", checked = value })
   end)
end

--- The rules, in terms of the picture.
---@param at site.Visit
---@param start zaidimas.Position
---@return string
function boards.rules(at, start)
   local last_move = at.language.two_player[start.misere and "last_loses" or "last_wins"]
   return at:fill(at.words.games[start.game].rules, { k = start.k, most = start.max_take, last_move = last_move })
end

--- A side's name, with the sign that stands for it in the picture, if it has one.
---@param at site.Visit
---@param game string
---@param side zaidimas.Side
---@return string
function boards.side(at, game, side)
   local signs = game == "mnk" and { white = " ✕", black = " ◯" }
      or (game == "hex" or game == "bridgit") and { white = " ○", black = " ●" }
   return at.language.two_player.sides[side] .. (signs and signs[side] or "")
end

return boards
