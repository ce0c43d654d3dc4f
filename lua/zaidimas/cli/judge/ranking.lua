--- Several solutions side by side, as a table or as CSV.
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local verdict = require "zaidimas.cli.judge.verdict"

local ranking = {}

---@class zaidimas.cli.Entry: zaidimas.Judgement
---@field file string
---@field rank? integer only an accepted solution has one

local CSV_COLUMNS = "rank file verdict optimal worst average total won oracle games sample seed message"

--- Accepted solutions come first, by worst case and then by total. The others follow by the games that they won.
---@param entry zaidimas.cli.Entry
---@return number first
---@return number second
local function standing(entry)
   if entry.verdict == "accepted" then
      return entry.worst, entry.total
   end
   return math.huge, -(entry.secrets or -1)
end

--- Sorts the entries and gives them their ranks. Equal figures share one.
---@param entries zaidimas.cli.Entry[]
function ranking.rank(entries)
   table.sort(entries, function(a, b)
      local a1, a2 = standing(a)
      local b1, b2 = standing(b)
      return a1 < b1 or a1 == b1 and (a2 < b2 or a2 == b2 and a.file < b.file)
   end)
   for i, entry in ipairs(entries) do
      local above = entries[i - 1]
      local is_tied = above and above.worst == entry.worst and above.total == entry.total
      entry.rank = entry.verdict == "accepted" and (is_tied and above.rank or i) or nil
   end
end

--- The first line of a compiler's output that names a fault; or else the first of all.
---@param message string
---@return string
local function gist(message)
   for line in message:gmatch "[^\n]+" do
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
   local against = entry.game and not entry.rank and (" (secret %s)"):format(entry.game.secret) or ""
   local message = entry.message and gist(entry.message)
   return {
      rank = entry.rank,
      file = entry.file,
      verdict = entry.verdict,
      optimal = entry.optimal,
      worst = entry.rank and entry.worst,
      average = entry.rank and ("%.4f"):format(entry.average),
      total = entry.rank and entry.total,
      won = entry.secrets,
      oracle = entry.oracle,
      games = entry.games,
      sample = entry.sample,
      seed = entry.seed,
      message = message and message .. against,
   }
end

---@param entries zaidimas.cli.Entry[] ranked
---@param rules zaidimas.Rules
function ranking.show(entries, rules)
   local width, best = #"File", entries[1]
   for _, entry in ipairs(entries) do
      width = math.max(width, utf8.len(text.printable(entry.file)) or 0)
   end
   local function row(rank, file, worst, average, remark)
      terminal.say("%4s  %s  %5s  %7s  %s", rank or "-", text.pad(file, width), worst or "-", average or "-", remark)
   end
   report.rules(rules)
   if best.games then
      terminal.field(
         "Games",
         "%s%s",
         verdict.games(best, rules),
         best.optimum and "; " .. verdict.optimum(best.optimum) or ""
      )
      verdict.show_caveat(best)
   end
   terminal.say()
   row("Rank", "File", "Worst", "Average", "Verdict")
   for _, entry in ipairs(entries) do
      local cell, words = cells(entry), terminal.paint(entry.rank and "green" or "red", verdict.words(entry.verdict))
      local remark = entry.optimal and verdict.praise(entry)
         or cell.message and ": " .. cell.message:gsub("^illegal guess: ", "")
      row(cell.rank, text.printable(entry.file), cell.worst, cell.average, words .. text.printable(remark or ""))
   end
end

--- A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
---@param cell any
---@return string
local function csv_cell(cell)
   if type(cell) ~= "string" then
      return cell == nil and "" or tostring(cell)
   end
   cell = text.printable(cell):gsub("^%s*[=+@-]", "'%0"):gsub(";(%s*[=+@-])", ";'%1")
   return cell:find '[",;]' and '"' .. cell:gsub('"', '""') .. '"' or cell
end

---@param entries zaidimas.cli.Entry[] ranked
function ranking.show_csv(entries)
   terminal.say("%s", (CSV_COLUMNS:gsub(" ", ",")))
   for _, entry in ipairs(entries) do
      local cell, row = cells(entry), {}
      for column in CSV_COLUMNS:gmatch "%S+" do
         row[#row + 1] = csv_cell(cell[column])
      end
      terminal.say("%s", table.concat(row, ","))
   end
end

return ranking
