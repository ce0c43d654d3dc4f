--- The tutorials, the exercises with how far each has come, and the way to hand work in or carry it elsewhere.
local coursework = require "site.coursework"
local html = require "site.html"
local lessons = require "zaidimas.lessons"
local tutorials = require "site.tutorials"
local widgets = require "site.widgets"

local SIGNS = { done = "✓", changed = "✎", ["to do"] = "·" }

---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@param track zaidimas.lessons.Track
---@return site.Content
local function track_card(at, course, track)
   local words, rows, done = at.words.course, {}, 0
   for _, exercise in ipairs(course.exercises) do
      if exercise.track == track.name then
         local status = course:status(exercise)
         done = done + (status == "done" and 1 or 0)
         local sign = html.span {
            class = "sign " .. status,
            role = "img",
            aria_label = words.statuses[status],
            title = words.statuses[status],
            SIGNS[status],
         }
         local link = html.a { href = at:address_of("exercise", { name = exercise.name }), lang = "en", exercise.title }
         rows[#rows + 1] = html.li { sign, link }
      end
   end
   return rows[1]
      and html.section {
         class = "card",
         html.h3 { words.tracks[track.name] },
         html.p { class = "aside", at:fill(words.progress, { done = done, count = #rows }) },
         html.ul { class = "exercises", rows },
      }
end

---@param at site.Visit
---@return site.Content
local function hand_in_forms(at)
   local words = at.words.course
   local name = widgets.input(at, { name = "pupil", type = "text", required = true, maxlength = 60 })
   local file = widgets.input(at, { name = "work", type = "file", accept = ".zip", required = true })
   return html.div {
      class = "cards tracks",
      html.section {
         class = "card",
         html.p { words.download_lead },
         widgets.form(at:address { action = "download" }, name, words.download),
      },
      html.section { class = "card", html.p { words.restore_lead }, widgets.form(at:address(), file, words.restore) },
   }
end

--- A name that any system takes for a file's.
---@param at site.Visit
---@return string
local function zip_name(at)
   return (at:given "pupil" or "course"):gsub('[%c/\\:*?"<>|.]', "_") .. ".zip"
end

---@param at site.Visit
---@return site.Page
return function(at)
   local course, words, work = coursework.open(at), at.words.course, at:given "work"
   local restored = work and coursework.restore(at, course, work)
   local tutorial_links = html.each(tutorials.NAMES, function(name)
      return widgets.button(at.words.tutorials[name], at:address_of("tutorial", { name = name }))
   end)
   local tracks = html.each(lessons.TRACKS, function(track)
      return track_card(at, course, track)
   end)
   return {
      title = words.title,
      body = {
         widgets.heading(words.title, { words.lead, " ", words.in_english }),
         restored and widgets.note(words.restore, at:fill(words.restored, { count = restored }), "good"),
         html.h2 { words.tutorials },
         html.div { class = "actions", tutorial_links },
         html.h2 { words.exercises },
         html.div { class = "cards tracks", tracks },
         html.h2 { words.your_work },
         hand_in_forms(at),
      },
      download = at.action == "download" and { name = zip_name(at), files = coursework.pack(course) } or nil,
   }
end
