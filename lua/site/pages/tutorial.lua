--- A tutorial, a chapter at a time. Its script runs as it is, with this page in the place of the terminal's narrator.
local html = require "site.html"
local lines = require "zaidimas.io.lines"
local picture = require "site.picture"
local tutorials = require "site.tutorials"
local widgets = require "site.widgets"

local CHAPTERS = { default = 1, least = 1, most = 99 }

--- A script that is under way. Each chapter is a title, and then what was said and shown.
---@class site.Reading
---@field name? string nil once it has failed, so that it is begun again
---@field script thread
---@field chapters { title: string, [integer]: { said: string?, shown: any, marks: string[]? } }[]

---@type site.Reading
local reading

local narrator = {}

function narrator.title(title)
   table.insert(reading.chapters, { title = title })
end

function narrator.chapter(title)
   coroutine.yield()
   narrator.title(title)
end

function narrator.say(format, ...)
   table.insert(reading.chapters[#reading.chapters], { said = format:format(...) })
end

function narrator.show(shown, marks)
   table.insert(reading.chapters[#reading.chapters], { shown = shown, marks = marks })
end

package.loaded["zaidimas.cli.learn.narrator"] = narrator

--- Runs a script until it has told so many chapters, or has ended.
---@param name string
---@param wanted integer
local function read_on(name, wanted)
   if not reading or reading.name ~= name then
      reading = { name = name, script = coroutine.create(assert(loadfile(tutorials.path(name)))), chapters = {} }
   end
   while #reading.chapters < wanted and coroutine.status(reading.script) ~= "dead" do
      local has_gone_on, problem = coroutine.resume(reading.script)
      if not has_gone_on then
         reading.name = nil
         error(problem, 0)
      end
   end
end

--- A paragraph, in which `backticks` mark code.
---@param said string
---@return site.Content
local function paragraph(said)
   local parts = {}
   for piece in (said .. "`"):gmatch "([^`]*)`" do
      parts[#parts + 1] = #parts % 2 == 0 and piece or html.code { piece }
   end
   return html.p(parts)
end

--- A position is drawn, unless its game is the script's own and has only text.
---@param at site.Visit
---@param shown any
---@param marks? string[]
---@return site.Content
local function exhibit(at, shown, marks)
   if getmetatable(shown) and type(shown) == "table" and shown.game and shown.game ~= "custom" then
      return picture(at, shown, { marks = marks })
   end
   local is_list = type(shown) == "table" and not getmetatable(shown)
   return html.pre { tabindex = 0, is_list and table.concat(shown, "\n") or tostring(shown) }
end

---@param at site.Visit
---@return site.Page
return function(at)
   local name, wanted = at:choice("name", tutorials.NAMES), at:integer("chapter", CHAPTERS)
   read_on(name, wanted)
   local last = math.min(wanted, #reading.chapters)
   local chapters = html.each(table.move(reading.chapters, 1, last, 1, {}), function(chapter, number)
      local is_new = number == last and number > 1
      local heading = number > 1 and html.h2 { tabindex = -1, data_focus = is_new, chapter.title }
      return html.section {
         data_reveal = is_new,
         heading,
         html.each(chapter, function(part)
            return part.said and paragraph(part.said) or exhibit(at, part.shown, part.marks)
         end),
      }
   end)
   local has_more = last < #reading.chapters or coroutine.status(reading.script) ~= "dead"
   local title = at.words.tutorials[name]
   return {
      title = title,
      body = html.div {
         class = "prose",
         widgets.heading(title, at.words.course.in_english),
         html.div { lang = "en", chapters },
         widgets.actions(
            at,
            { has_more and { "go_on", at:address { chapter = last + 1 } } or { "course", at:address_of "course" } }
         ),
         widgets.folded(at.words.course.script, html.pre { tabindex = 0, (lines.read(tutorials.path(name))) }),
      },
   }
end
