--- A problem's statement in LaTeX, section by section, since each system frames it in its own way.
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"

local statement = {}

--- The sections. `scoring` is empty where a solution only passes or fails.
---@param problem zaidimas.Problem
---@return { legend: string, interaction: string, scoring: string, notes: string }
function statement.sections(problem)
   local function say(name, values)
      local filled = languages.fill(problem.language, problem.language.contest[name], values)
      return (filled:gsub("`(.-)`", "\\texttt{%1}"))
   end
   local items, earned = {}, 0
   for _, group in ipairs(problem.groups) do
      earned = earned + group.points
      table.insert(items, 1, "\\item " .. say("bound", { guesses = group.bound, points = ("%g"):format(earned) }))
   end
   local scoring = "%s\n\\begin{itemize}\n%s\n\\end{itemize}\n"
   local told = table.concat(rule.sentences(problem.rules, { language = problem.language.code }), "\n")
   return {
      legend = ("%s\n\n%s\n"):format(told, say("task", { guesses = problem.groups[1].bound })),
      interaction = say("protocol", {}),
      scoring = problem.is_scored and scoring:format(say("points", {}), table.concat(items, "\n")) or "",
      notes = say("sample", { secret = problem.sample.secret }) .. "\n",
   }
end

--- The sections in one text, under their headings. The sample is to follow it.
---@param problem zaidimas.Problem
---@return string
function statement.body(problem)
   local sections = statement.sections(problem)
   local parts = { sections.legend }
   for _, name in ipairs { "interaction", "scoring", "notes" } do
      if sections[name] ~= "" then
         parts[#parts + 1] = ("\\section*{%s}\n%s"):format(problem.language.contest[name], sections[name])
      end
   end
   return table.concat(parts, "\n")
end

--- The sample game.
---@param problem zaidimas.Problem
---@param format string of one turn, with `{guess}` and `{answer}` in it
---@return string
function statement.sample(problem, format)
   local turns = {}
   for i, turn in ipairs(problem.sample.turns) do
      turns[i] = languages.fill(problem.language, format, turn)
   end
   return table.concat(turns)
end

return statement
