--- Several solutions side by side, as a table or as CSV.
local lines = require "zaidimas.io.lines"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local verdict = require "zaidimas.cli.judge.verdict"

local ranking = {}

--- A judgement; or, with the verdict "not_judged", only a message.
---@class zaidimas.cli.Entry: zaidimas.Judgement
---@field file string
---@field rank? integer an accepted solution has one, and so has any with points
---@field feedback? string the path of its report

local CSV_COLUMNS = "rank pupil file verdict points worst_points optimal worst average total won lost "
   .. "oracle games sample seed confined message"

local TABLE_COLUMNS = { "rank", "pupil", "file", "points", "won", "lost", "worst", "average" }
local IS_TEXT = { pupil = true, file = true }

--- Numbers by which entries are sorted, the least first. Entries whose first `ranked` are equal share a rank.
--- Points decide if there are any. Then accepted solutions come first, by worst case and then by average,
--- except in a two-player game. The others follow by the share of their games that they won.
---@param entry zaidimas.cli.Entry
---@return { ranked: integer, [integer]: number }
local function standing(entry)
   local points, ranked = -(entry.points or -1), entry.points and 1 or 3
   if entry.verdict ~= "accepted" then
      local share_won = entry.games
            and entry.verdict ~= "impossible"
            and entry.secrets / (entry.lost and entry.games or 1)
         or -1
      return { points, math.huge, -share_won, ranked = ranked }
   end
   return entry.goal and { points, 0, 0, ranked = ranked } or { points, entry.worst, entry.average, ranked = ranked }
end

--- Where two standings first differ; past their end if they do not.
---@param a number[]
---@param b number[]
---@return integer
local function first_difference(a, b)
   local i = 1
   while a[i] and a[i] == b[i] do
      i = i + 1
   end
   return i
end

--- Sorts the entries and gives them their ranks.
---@param entries zaidimas.cli.Entry[]
function ranking.rank(entries)
   table.sort(entries, function(a, b)
      local first, second = standing(a), standing(b)
      local i = first_difference(first, second)
      return (first[i] or a.file) < (second[i] or b.file)
   end)
   for i, entry in ipairs(entries) do
      local own, above = standing(entry), entries[i - 1]
      if entry.verdict == "accepted" or entry.points then
         entry.rank = above and first_difference(own, standing(above)) > own.ranked and above.rank or i
      end
   end
end

--- The first line of a compiler's output that names a fault; or else the first of all.
---@param message string
---@return string
function ranking.gist(message)
   for _, line in ipairs(lines.split(message)) do
      if line:find "[Ee]rror:" or line:find "Fatal:" or line:find "undefined reference" then
         return line
      end
   end
   return message:match "[^\n]*"
end

--- An entry's cells by column. A rejected solution has no figures, since they would cover only its easy games.
---@param entry zaidimas.cli.Entry
---@return table<string, any>
local function cells(entry)
   local row, is_accepted = {}, entry.verdict == "accepted"
   for column in ("rank pupil file verdict worst_points optimal lost oracle games sample seed confined"):gmatch "%S+" do
      row[column] = entry[column]
   end
   if is_accepted then
      row.worst, row.average, row.total = entry.worst, ("%.4f"):format(entry.average), entry.total
   else
      local secret = entry.game and entry.game.verdict ~= "accepted" and entry.game.secret
      row.message = entry.hint or ranking.gist(entry.message) .. (secret and (" (secret %s)"):format(secret) or "")
   end
   row.points, row.won = entry.points and ("%.2f"):format(entry.points), entry.secrets
   return row
end

--- Says of each column that not every table has whether this one does.
---@param entries zaidimas.cli.Entry[]
---@param options zaidimas.JudgeOptions
---@return table<string, boolean>
local function optional_columns(entries, options)
   local has_points, has_pupils, has_unconfined = options.points ~= nil, false, false
   for _, entry in ipairs(entries) do
      has_pupils, has_unconfined = has_pupils or entry.pupil ~= nil, has_unconfined or entry.confined == false
   end
   local has_losses = has_points or options.keep_going == true
   return {
      pupil = has_pupils,
      points = has_points,
      worst_points = has_points,
      lost = has_losses,
      confined = has_unconfined,
   }
end

---@param entries zaidimas.cli.Entry[] ranked
---@param options zaidimas.JudgeOptions
function ranking.show_csv(entries, options)
   local columns, rows, is_shown = {}, {}, optional_columns(entries, options)
   for column in CSV_COLUMNS:gmatch "%S+" do
      if is_shown[column] ~= false then
         table.insert(columns, column)
      end
   end
   for i, entry in ipairs(entries) do
      rows[i] = cells(entry)
   end
   terminal.say_csv(columns, rows)
end

--- The last cell of an entry's line.
---@param entry zaidimas.cli.Entry
---@param is_own_sample boolean it played other games than the heading says
---@return string
local function remark(entry, is_own_sample)
   local message = cells(entry).message
   local words = terminal.paint(message and "red" or "green", verdict.words(entry))
   local sample = is_own_sample and (" (a sample of %s)"):format(text.count(entry.games, "game")) or ""
   return words .. sample .. (message and ": " .. verdict.reason(message) or verdict.praise(entry))
end

--- Says what was played, going by an entry that was not cut short if there is one. Returns that entry.
---@param entries zaidimas.cli.Entry[]
---@param options zaidimas.JudgeOptions
---@return zaidimas.cli.Entry?
local function show_heading(entries, options)
   local typical, optimum = nil, nil
   for _, entry in ipairs(entries) do
      local is_fuller = not typical or typical.sample and (not entry.sample or typical.stopped and not entry.stopped)
      typical, optimum = entry.game and is_fuller and entry or typical, optimum or entry.optimum
   end
   verdict.show_task(typical, options)
   if typical then
      local games = typical.stopped and ("samples (--seed %s)"):format(options.seed) or verdict.games(typical, options)
      terminal.field("Games", "%s%s", games, optimum and "; " .. verdict.optimum(optimum) or "")
      verdict.show_caveat(typical)
   end
   return typical
end

---@param entries zaidimas.cli.Entry[] ranked
---@param options zaidimas.JudgeOptions
function ranking.show(entries, options)
   local typical, is_shown = show_heading(entries, options), optional_columns(entries, options)
   is_shown.file, is_shown.won = not is_shown.pupil, options.game ~= nil
   is_shown.worst, is_shown.average = not options.game, not options.game
   local columns, rows, sides = {}, { {} }, ""
   for _, column in ipairs(TABLE_COLUMNS) do
      if is_shown[column] ~= false then
         columns[#columns + 1], sides = column, sides .. (IS_TEXT[column] and "l" or "r")
         rows[1][#columns] = column:gsub("^%l", string.upper)
      end
   end
   table.insert(rows[1], "Verdict")
   for _, entry in ipairs(entries) do
      local row, own = {}, cells(entry)
      own.pupil = entry.pupil or entry.file
      for i, column in ipairs(columns) do
         row[i] = own[column] or "-"
      end
      local is_own_sample = entry.stopped ~= nil or entry.sample == true and typical ~= nil and not typical.sample
      rows[#rows + 1], row[#row + 1] = row, remark(entry, is_own_sample)
   end
   terminal.say()
   terminal.table(rows, sides)
end

return ranking
