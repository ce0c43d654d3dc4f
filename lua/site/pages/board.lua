--- A two-player game against the machine, or between two people.
local boards = require "site.boards"
local html = require "site.html"
local picture = require "site.picture"
local widgets = require "site.widgets"

---@class site.Match
---@field at site.Visit
---@field words table<string, string>
---@field start zaidimas.Position
---@field position zaidimas.Position
---@field side zaidimas.Side|"both" the user's
---@field level string
---@field seed integer

local SIDES, LEVELS = { "white", "black", "both" }, { "5", "4", "3", "2", "1" }
local MOVE_SECONDS, HINT_SECONDS, REASON_SECONDS = 1, 2, 3

--- So few moves are offered as buttons too, since a phone draws a long row of coins small.
local MOST_BUTTONS = 5

---@param match site.Match
---@param position zaidimas.Position
---@return boolean
local function is_users_turn(match, position)
   return not position:winner() and (match.side == "both" or match.side == position:turn())
end

---@param match site.Match
---@return boolean
local function is_machines_turn(match)
   return not match.position:winner() and not is_users_turn(match, match.position)
end

--- Makes the user's move or the machine's, if the visit asks for one.
---@param match site.Match
local function play(match)
   local at, position = match.at, match.position
   local typed = at:given "move"
   if typed and is_users_turn(match, position) then
      local complaint = at:fill(match.words.illegal, { move = typed })
      match.position = position:after(at:demand(complaint, position:parse_move(typed)))
   elseif at.action == "reply" and is_machines_turn(match) then
      local options = at:budget(MOVE_SECONDS)
      options.level, options.seed = tonumber(match.level), match.seed + #position:history()
      match.position = position:after((assert(position:best_move(options))))
   end
   at:remember("moves", match.position:history())
end

--- The positions of the game, from the start to now.
---@param match site.Match
---@return zaidimas.Position[]
local function line_of(match)
   local line = { match.start }
   for i, move in ipairs(match.position:history()) do
      line[i + 1] = line[i]:after(move)
   end
   return line
end

--- The position in which the user made their last move, and that move.
---@param match site.Match
---@return zaidimas.Position?
---@return string? move
local function last_turn(match)
   local line, moves = line_of(match), match.position:history()
   for ply = #moves, 1, -1 do
      if is_users_turn(match, line[ply]) then
         return line[ply], moves[ply]
      end
   end
end

---@param match site.Match
---@return site.Content note
---@return string[] marks
local function hint(match)
   local at, position, words = match.at, match.position, match.words
   local winning = position:winning_moves(at:budget(HINT_SECONDS))
   if winning and winning[1] then
      return widgets.note(at.words.actions.hint, at:fill(words.winning, { moves = table.concat(winning, ", ") })),
         winning
   end
   local solution = winning and position:solve(at:budget(HINT_SECONDS))
   local move = solution and solution.value == "draw" and solution.move or position:best_move(at:budget(MOVE_SECONDS))
   local advice = at:fill(words["hint_" .. (solution and solution.value or "unproved")], { move = move })
   return widgets.note(at.words.actions.hint, advice), { move }
end

--- The options of `explain` and `review`.
---@param at site.Visit
---@return table
local function reasoning(at)
   local options = at:budget(REASON_SECONDS)
   options.language = at.language.code
   return options
end

--- The reason for the user's last move, or before any, for the position.
---@param match site.Match
---@return site.Content
local function why(match)
   local before, move = last_turn(match)
   local reason = assert((before or match.position):explain(move, reasoning(match.at)))
   return widgets.note(match.at.words.actions.why, widgets.reason(reason))
end

--- The user's mistakes, each with a way back to try again.
---@param match site.Match
---@return site.Content
local function review(match)
   local at, options, line = match.at, reasoning(match.at), line_of(match)
   options.side = match.side ~= "both" and match.side or nil
   local found = assert(match.position:review(options))
   local ways_back = html.each(found.mistakes, function(mistake)
      return widgets.button(at:fill(match.words.go_back, mistake), at:address { moves = line[mistake.ply]:history() })
   end)
   return widgets.note(
      at.words.actions.review,
      { widgets.reason(found.text), html.div { class = "actions", ways_back } }
   )
end

---@param match site.Match
---@return site.Content
local function status(match)
   local at, position, words = match.at, match.position, match.words
   local winner, moves = position:winner(), position:history()
   if winner == "draw" then
      return widgets.status(words.drawn)
   end
   local values = {
      side = boards.side(at, position.game, winner --[[@as zaidimas.Side?]] or position:turn()),
   }
   if winner and match.side == "both" then
      return widgets.status(at:fill(words.side_won, values), "good")
   elseif winner then
      return widgets.status(winner == match.side and words.won or words.lost, winner == match.side and "good" or "bad")
   elseif match.side == "both" then
      return widgets.status(at:fill(words.side_to_move, values))
   elseif is_machines_turn(match) then
      -- The link is for when the search has been stopped.
      return widgets.status(html.a { href = at:address { action = "reply" }, words.thinking })
   end
   local reply = moves[1] and at:fill(words.replied, { move = moves[#moves] }) .. " "
   return widgets.status { reply, at:fill(words.your_move, values) }
end

--- The ways to move other than on the picture.
---@param match site.Match
---@return site.Content
local function move_entry(match)
   local at, can_move = match.at, is_users_turn(match, match.position)
   local moves = can_move and match.position.coins and match.position:moves() or {}
   local buttons = html.each(#moves <= MOST_BUTTONS and moves or {}, function(move)
      return widgets.button(at:fill(match.words.take, { count = move }), at:address { move = move }, "take-" .. move)
   end)
   local input = { name = "move", id = "move", type = "text", autocomplete = "off", autocapitalize = "none" }
   input.required, input.readonly = true, not can_move
   return {
      buttons[1] and html.div { class = "actions", data_once = true, buttons },
      html.form {
         class = "entry",
         action = at:address(),
         widgets.input(at, input),
         html.button { disabled = not can_move, match.words.play },
      },
   }
end

---@param match site.Match
---@return site.Content
local function actions(match)
   local at, before = match.at, last_turn(match)
   local is_at_rest = not is_machines_turn(match)
   return widgets.actions(at, {
      { "hint", is_users_turn(match, match.position) and at:address { action = "hint" } },
      { "why", is_at_rest and at:address { action = "why" } },
      { "review", is_at_rest and before and at:address { action = "review" } },
      { "undo", before and at:address { moves = before:history() } },
      { "again", at:address { moves = false, seed = false } },
   })
end

---@param match site.Match
---@return site.Content
local function settings(match)
   local at = match.at
   local inputs = {
      boards.inputs(at, match.start),
      widgets.select(at, "side", match.side, SIDES),
      widgets.select(at, "level", match.level, LEVELS),
   }
   local form = widgets.form(at:address_of("board", { game = match.start.game }), inputs, at.words.actions.again)
   return widgets.folded(at.words.settings, form)
end

---@param at site.Visit
---@return site.Match
local function read_match(at)
   local start = boards.start(at:choice("game", boards.NAMES), at)
   local match = { at = at, words = at.words.board, start = start, position = start }
   match.side, match.level = at:choice("side", SIDES), at:choice("level", LEVELS)
   match.seed = at:seed()
   for _, move in ipairs(at:list "moves") do
      match.position = match.position:after(move)
   end
   return match
end

---@param at site.Visit
---@return site.Page
return function(at)
   local match = read_match(at)
   play(match)
   local position, note, marks = match.position, nil, nil
   local can_move, moves = is_users_turn(match, position), position:history()
   if at.action == "hint" and can_move then
      note, marks = hint(match)
   elseif at.action == "why" or at.action == "review" then
      note = at.action == "why" and why(match) or review(match)
   end
   local function address_after(move)
      return at:address { move = move }
   end
   local drawn =
      picture(at, position, { marks = marks, frame = match.start, address_after = can_move and address_after or nil })
   local title = at.words.games[position.game].title
   local stage = { status(match), drawn }
   local panel = {
      actions(match),
      note,
      move_entry(match),
      moves[1] and html.p { class = "aside", at:fill(match.words.moves, { moves = table.concat(moves, " ") }) },
      settings(match),
   }
   return {
      title = title,
      body = { widgets.heading(title, boards.rules(at, match.start)), widgets.columns(stage, panel) },
      next = is_machines_turn(match) and at:address { action = "reply" } or nil,
   }
end
