--- The games to choose from, each with a picture of a game under way.
local html = require "site.html"
local picture = require "site.picture"
local tiles = require "site.tiles"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

local CODES = { { "zaidimas", "7280" }, { "mastermind", "3624" }, { "bulls", "0159" }, { "wordle" } }

--- The options of each picture. Five in a row is `mnk` with other settings.
local BOARDS = {
   { name = "mnk", shown = { moves = { "b2", "a1", "c1", "a3" } } },
   {
      name = "five",
      fields = { game = "mnk", rows = 15, columns = 15, k = 5 },
      shown = { rows = 5, columns = 7, moves = { "d3", "d2", "c2", "e4", "c4", "e2", "c3" } },
   },
   { name = "subtraction", shown = { coins = 7 } },
   { name = "nim", shown = { heaps = { 3, 5, 7 } } },
   { name = "tree_nim", shown = { parents = { 1, 1, 2, 2, 3, 3 }, moves = { "5" } } },
   { name = "chomp", shown = { rows = 4, columns = 6, moves = { "e3", "c4" } } },
   { name = "bridgit", shown = { size = 3, moves = { "c3", "c1", "b2", "d4" } } },
   { name = "hex", shown = { size = 5, moves = { "c3", "d1", "b2", "b4" } } },
}

---@param words { title: string, blurb: string }
---@param address string
---@param drawing site.Content
---@return site.Content
local function card(words, address, drawing)
   local art = html.div { class = "art", aria_hidden = "true", drawing }
   return html.a { class = "card", href = address, art, html.h3 { words.title }, html.p { words.blurb } }
end

---@param at site.Visit
---@return site.Page
return function(at)
   local words = at.words.home
   local guessing_cards = html.each(CODES, function(entry)
      local name, code = entry[1], entry[2]
      local drawing =
         tiles.code({ at = at, name = name, list = not code and at.language.code or nil }, code or words.word, "GBYBG")
      return card(at.words.games[name], at:address_of("guess", { game = name }), drawing)
   end)
   local board_cards = html.each(BOARDS, function(entry)
      local fields = entry.fields or { game = entry.name }
      local drawing = picture(at, zaidimas.games[fields.game](entry.shown) --[[@as zaidimas.Position]])
      return card(at.words.games[entry.name], at:address_of("board", fields), drawing)
   end)
   return {
      title = words.title,
      body = {
         widgets.heading(words.title, words.lead),
         html.h2 { words.guessing },
         html.div { class = "cards", guessing_cards },
         html.h2 { words.boards },
         html.div { class = "cards", board_cards },
         html.p { class = "aside", words.privacy, " ", html.a { href = "licences.txt", words.licences } },
      },
   }
end
