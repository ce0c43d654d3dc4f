--- The worksheet on executors: shortest programs, and counts of programs.
local executors = require "zaidimas.executors"
local languages = require "zaidimas.languages"
local svg = require "zaidimas.games.pictures.svg"

local RADIUS, STEP = 24, 150

--- Numbers in circles, joined by arrows under the commands.
---@param numbers integer[]
---@param commands string
---@return string
local function draw_way(numbers, commands)
   local canvas, y = svg.canvas(), RADIUS + 2
   for i, number in ipairs(numbers) do
      local x = y + (i - 1) * STEP
      canvas:circle(x, y, RADIUS, "none", svg.INK, 2)
      canvas:label(x, y, number)
      if i > 1 then
         local tip = x - RADIUS - 6
         canvas:line({ x - STEP + RADIUS + 6, y, tip, y }, svg.FAINT, 2)
         canvas:label(x - STEP // 2, y - RADIUS // 2 - 2, commands)
         canvas:polygon({ tip, y, tip - 10, y - 5, tip - 10, y + 5 }, svg.FAINT, svg.FAINT)
      end
   end
   return canvas:finish(2 * y + (#numbers - 1) * STEP, 2 * y)
end

--- Commands as a schoolbook prints them.
---@param commands string[]
---@param separator string
---@return string
local function spell(commands, separator)
   return (table.concat(commands, separator):gsub("%*", "×"))
end

--- The task without its answer and reason.
---@param wording string
---@param executor zaidimas.Executor
---@param way integer[] from, any number to pass, and to
---@param language zaidimas.Language
---@return zaidimas.worksheets.Task
local function pose(wording, executor, way, language)
   local values = { commands = spell(executor.commands, ", "), from = way[1], stop = way[2], to = way[#way] }
   local question = languages.fill(language, wording, values)
   local identity = values.commands .. " " .. table.concat(way, " ")
   return {
      identity = identity,
      question = question,
      picture = draw_way(way, values.commands),
      answer = "",
      reason = "",
   }
end

---@param level { factor: integer, most: integer, length: integer }
---@param draw zaidimas.worksheets.Draw
---@param language zaidimas.Language
---@return zaidimas.worksheets.Task?
local function try_shortest(level, draw, language)
   local words, executor = language.worksheet.executor, executors.define { "+1", "*" .. level.factor }
   local from, to = 1 + draw(5), level.most // 4 + draw(level.most * 3 // 4)
   local backwards = { to }
   repeat
      local number = backwards[#backwards]
      local divides = number % level.factor == 0 and number // level.factor >= from
      backwards[#backwards + 1] = divides and number // level.factor or number - 1
   until backwards[#backwards] == from
   if #backwards - 1 ~= level.length or executor:count(from, to, { length = level.length }) > 1 then
      return nil
   end
   local program, task = assert(executor:shortest(from, to)), pose(words.shortest, executor, { from, to }, language)
   assert(#program == level.length, "working backwards is not the shortest way")
   task.answer = spell(program, " ")
   task.reason = languages.fill(language, words.backwards, { numbers = table.concat(backwards, " ← ") })
   return task
end

--- The programs from a number to each that it leads to, up to the last.
---@param executor zaidimas.Executor
---@param from integer
---@param to integer
---@return string
local function list_counts(executor, from, to)
   local counts = {}
   for number = from, to do
      local count = assert(executor:count(from, number))
      counts[#counts + 1] = count > 0 and ("%d:\u{A0}%d"):format(number, count) or nil
   end
   return table.concat(counts, ", ") .. "."
end

---@param level { least: integer, most: integer, has_stop: boolean? }
---@param draw zaidimas.worksheets.Draw
---@param language zaidimas.Language
---@return zaidimas.worksheets.Task?
local function try_count(level, draw, language)
   local words, commands = language.worksheet.executor, { "+" .. draw(3), "*" .. 1 + draw(2) }
   if level.has_stop then
      table.insert(commands, 2, "+" .. 3 + draw(2))
   end
   local executor, from = executors.define(commands), 1 + draw(4)
   local to = from + 10 + draw(level.has_stop and 10 or 24)
   local stop = level.has_stop and (from + to) // 2 - 3 + draw(5) or nil
   local count = assert(executor:count(from, to, { through = { stop } }))
   if count < level.least or count > level.most then
      return nil
   end
   local task =
      pose(stop and words.through or words.count, executor, stop and { from, stop, to } or { from, to }, language)
   task.answer, task.reason = tostring(count), words.sums .. "\n" .. list_counts(executor, from, stop or to)
   if stop then
      local values =
         { first = executor:count(from, stop), second = executor:count(stop, to), stop = stop, count = count }
      local product = languages.fill(language, words.product, values)
      task.reason = table.concat({ task.reason, list_counts(executor, stop, to), product }, "\n")
   end
   return task
end

--- A level gives the `length` of the one shortest program, or the `least` and the `most` programs.
---@type zaidimas.worksheets.Kind
return {
   levels = {
      { factor = 2, most = 160, length = 7 },
      { factor = 3, most = 600, length = 9 },
      { least = 6, most = 14 },
      { least = 20, most = 80, has_stop = true },
   },
   try = function(level, draw, language)
      return (level.length and try_shortest or try_count)(level, draw, language)
   end,
}
