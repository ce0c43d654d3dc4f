--- The course: its tracks, and their exercises in order. An exercise is the file TRACK/NAME.lua of this folder.
local definition = require "zaidimas.lessons.definition"

local lessons = {}

---@class zaidimas.lessons.Track
---@field name string
---@field title string
---@field exercises string[]

---@type zaidimas.lessons.Track[]
lessons.TRACKS = {
   {
      name = "guess",
      title = "Guess the number",
      exercises = { "score", "filter", "consistent", "split", "adversary", "not_four", "not_five", "six", "liar" },
   },
   {
      name = "backwards",
      title = "Work backwards",
      exercises = { "run", "greedy", "decreaser", "shortest", "count" },
   },
   {
      name = "strategies",
      title = "Winning strategies",
      exercises = {
         "three_in_a_row",
         "four_in_a_row",
         "coins",
         "chomp",
         "hex_chain",
         "bridgit_wall",
         "three_outcomes",
         "minimax",
         "stealing",
         "tree_nim",
         "nim",
         "misere_nim",
         "sums",
         "pairing",
      },
   },
   --- A teacher's own exercises are kept in the course folder.
   { name = "extra", title = "From your teacher", exercises = {} },
}

--- Whether a track or one of the library's exercises has this name.
---@param name string
---@return boolean
function lessons.has_name(name)
   for _, track in ipairs(lessons.TRACKS) do
      for _, taken in ipairs { track.name, table.unpack(track.exercises) } do
         if taken == name then
            return true
         end
      end
   end
   return false
end

--- The exercises that come with the library.
---@return zaidimas.lessons.Exercise[]
function lessons.built_in()
   local exercises = {}
   for _, track in ipairs(lessons.TRACKS) do
      for _, name in ipairs(track.exercises) do
         local path = assert(package.searchpath(("zaidimas.lessons.%s.%s"):format(track.name, name), package.path))
         exercises[#exercises + 1] = assert(definition.load(path, track.name))
      end
   end
   return exercises
end

return lessons
