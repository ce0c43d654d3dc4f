--- `zaidimas judge FOLDER... --game GAME --tournament`: its table, and the record of each game.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local class = require "zaidimas.cli.judge.class"
local exit = require "zaidimas.cli.exit"
local limits = require "zaidimas.judge.limits"
local notation = require "zaidimas.judge.two_player.notation"
local progress_bar = require "zaidimas.cli.progress_bar"
local ranking = require "zaidimas.cli.judge.ranking"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local tournament = require "zaidimas.judge.tournament"
local verdict = require "zaidimas.cli.judge.verdict"

local RESULTS = { white = "1-0", black = "0-1", draw = "draw" }
local COUNTS = { games = check.integer(1, 1000), threads = budget.options.threads }

local STATUS_OF_ABSENCE = { compile_error = exit.NEGATIVE, not_judged = exit.BAD_INPUT }

--- "jonas forfeits: ...", or nil for a game that was played out.
---@param game zaidimas.TournamentGame
---@return string?
local function describe_forfeit(game)
   return game.forfeit and ("%s forfeits: %s"):format(game[game.forfeit.side], game.forfeit.message)
end

---@param game zaidimas.TournamentGame
---@param start zaidimas.Position
---@return zaidimas.Position
local function final_position(game, start)
   for _, move in ipairs(game.moves) do
      start = start:after(move)
   end
   return start
end

--- SGF's Black is the side that moves first, which is our White.
---@param game zaidimas.TournamentGame
---@param start zaidimas.Position
---@return string
local function sgf_record(game, start)
   local function property(name, value)
      return value and ("%s[%s]"):format(name, (text.printable(value):gsub("[]\\]", "\\%0"))) or ""
   end
   local result = ({ white = "B+", black = "W+", draw = "0" })[game.winner] .. (game.forfeit and "F" or "")
   local players = property("PB", game.white) .. property("PW", game.black)
   local about = "CA[UTF-8]" .. players .. property("RE", result) .. property("GC", describe_forfeit(game))
   return (
      final_position(game, start):show({ format = "sgf" }):gsub("AP%b[]", function(program)
         return program .. about
      end, 1)
   )
end

---@param game zaidimas.TournamentGame
---@param start zaidimas.Position
---@return string
local function plain_record(game, start)
   local lines = { "White: " .. game.white, "Black: " .. game.black, "Result: " .. RESULTS[game.winner] }
   lines[#lines + 1] = describe_forfeit(game)
   for i, line in ipairs(lines) do
      lines[i] = text.printable(line)
   end
   local moves = text.printable(table.concat(game.moves, " "))
   local ending = notation.drawing(final_position(game, start))
   return ("%s\n\n%s\n\n%s\n\n%s\n"):format(table.concat(lines, "\n"), notation.drawing(start), moves, ending)
end

---@param game { white: string, black: string, round: integer }
---@return string
local function key_of(game)
   return ("%s\0%s\0%d"):format(game.white, game.black, game.round)
end

--- Claims a file for every game that may be played, and returns a function that writes one.
---@param given zaidimas.cli.Class
---@param parsed table
---@param start zaidimas.Position
---@return fun(game: zaidimas.TournamentGame)
local function record_writer(given, parsed, start)
   local claim = class.claimer("--records", parsed.records, parsed.force, "the record of this game")
   local claimed, is_sgf = {}, pcall(start.show, start, { format = "sgf" })
   for _, pairing in ipairs(tournament.pairings(given.names, parsed.games or 1)) do
      local stem = ("%s - %s%s"):format(pairing.white, pairing.black, pairing.round > 1 and " " .. pairing.round or "")
      local subject = ("%s\0%s\0%s"):format(key_of(pairing), start.game, notation.drawing(start))
      claimed[key_of(pairing)] = claim(stem, is_sgf and "sgf" or "txt", subject, is_sgf and "%s" or "\n(%s)")
   end
   return function(game)
      claimed[key_of(game)]:write((is_sgf and sgf_record or plain_record)(game, start))
   end
end

---@param entrant zaidimas.Entrant
---@return string?
local function describe_absence(entrant)
   return entrant.verdict and ("%s: %s"):format(entrant.verdict:gsub("_", " "), ranking.gist(entrant.message))
end

---@param entrants zaidimas.Entrant[]
local function show_csv(entrants)
   local columns, rows = { "rank", "pupil", "file", "points", "won", "drawn", "lost", "forfeited", "message" }, {}
   for i, entrant in ipairs(entrants) do
      local own = { points = entrant.points and ("%g"):format(entrant.points), message = describe_absence(entrant) }
      rows[i] = setmetatable(own, { __index = entrant })
      columns[10] = columns[10] or entrant.confined == false and "confined" or nil
   end
   terminal.say_csv(columns, rows)
end

--- The games come first, since the table is what should stay on the screen.
---@param entrants zaidimas.Entrant[]
---@param games zaidimas.TournamentGame[]
---@param options zaidimas.JudgeOptions
local function show(entrants, games, options)
   terminal.field("Tournament", "%s of %s", text.count(#games, "game"), options.game.game)
   verdict.show_confinement(options)
   local records, rows = { { "White", "Black", "Result", "Moves" } }, {}
   for _, game in ipairs(games) do
      local moves = table.concat(game.moves, " ") .. (game.forfeit and " (" .. describe_forfeit(game) .. ")" or "")
      table.insert(records, { game.white, game.black, RESULTS[game.winner], text.trim(moves) })
   end
   rows[1] = { "Rank", "Pupil", "Points", "Won", "Drawn", "Lost", "Forfeited" }
   for i, own in ipairs(entrants) do
      rows[i + 1] = own.rank
            and { own.rank, own.pupil, ("%g"):format(own.points), own.won, own.drawn, own.lost, own.forfeited }
         or { "-", own.pupil, "-", "-", "-", "-", "-", describe_absence(own) }
   end
   terminal.say()
   terminal.table(records)
   terminal.say()
   terminal.table(rows, "rlrrrrr")
end

---@param given zaidimas.cli.Class
---@param parsed table
---@param options zaidimas.JudgeOptions
---@return integer status
return function(given, parsed, options)
   if not given.paths[2] then
      exit.fail "a tournament needs two solutions or more, as files, folders or zips"
   end
   check.options({ games = options.games, threads = options.threads }, COUNTS)
   check.options(limits.from(options), limits.options)
   local write_record = parsed.records and record_writer(given, parsed, options.game)
   local entrants, status = {}, exit.SUCCESS
   for i, path in ipairs(given.paths) do
      entrants[i] = { pupil = given.names[i], file = path }
   end
   local bar <close> = progress_bar "games"
   options.progress = bar.update
   local games = exit.unless(tournament.play(entrants, options, function(game)
      status = math.max(status, write_record and exit.attempt(write_record, game) or status)
   end))
   bar.close()
   for _, entrant in ipairs(entrants) do
      entrant.file, entrant.message = given:shown(entrant.file), entrant.message and given:shown(entrant.message)
      status = math.max(status, STATUS_OF_ABSENCE[entrant.verdict] or status)
   end
   if parsed.json then
      terminal.say_json { table = entrants, games = games }
   elseif parsed.csv then
      show_csv(entrants)
   else
      show(entrants, games, options)
   end
   return status
end
