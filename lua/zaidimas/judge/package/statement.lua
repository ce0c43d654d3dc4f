--- A problem's statement, section by section, since each system frames it in its own way.
local codes = require "zaidimas.codes"
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"

local statement = {}

--- The formats that set off the parts of a statement.
---@alias zaidimas.Markup { code: string, heading: string, list: string, item: string }

---@type zaidimas.Markup
statement.LATEX = {
   code = "\\texttt{%1}",
   heading = "\\section*{%s}\n",
   list = "\\begin{itemize}\n%s\\end{itemize}\n",
   item = "\\item %s\n",
}

---@type zaidimas.Markup
local PLAIN = { code = "%1", heading = "%s\n\n", list = "%s", item = "- %s\n" }

--- The sections. `scoring` is empty where a solution only passes or fails.
---@param problem zaidimas.Problem
---@param markup zaidimas.Markup
---@param provided? string the programming languages whose units the system lays beside a submission
---@return { legend: string, interaction: string, scoring: string, notes: string }
function statement.sections(problem, markup, provided)
   local function say(name, values)
      return (languages.fill(problem.language, problem.language.contest[name], values):gsub("`(.-)`", markup.code))
   end
   local items, earned = "", 0
   for _, group in ipairs(problem.groups) do
      earned = earned + group.points
      items = markup.item:format(say("bound", { guesses = group.bound, points = ("%g"):format(earned) })) .. items
   end
   local told = table.concat(rule.sentences(codes.rulebook(problem.rules), { language = problem.language.code }), "\n")
   return {
      legend = ("%s\n\n%s\n"):format(told, say("task", { guesses = problem.groups[1].bound })),
      interaction = say("protocol", {})
         .. say(provided and "provided" or "not_provided", { languages = provided })
         .. "\n",
      scoring = problem.is_scored and say("points", {}) .. "\n" .. markup.list:format(items) or "",
      notes = say("sample", { secret = problem.sample.secret }) .. "\n",
   }
end

--- The sections in one text, under their headings. The sample is to follow it.
---@param problem zaidimas.Problem
---@param markup zaidimas.Markup
---@param provided? string as for `sections`
---@return string
function statement.body(problem, markup, provided)
   local sections = statement.sections(problem, markup, provided)
   local parts = { sections.legend }
   for _, name in ipairs { "interaction", "scoring", "notes" } do
      if sections[name] ~= "" then
         parts[#parts + 1] = markup.heading:format(problem.language.contest[name]) .. sections[name]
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

--- The whole statement as plain text.
---@param problem zaidimas.Problem
---@return string
function statement.plain(problem)
   local texts = problem.language.contest
   local turn = ("%s {guess} %s {answer}\n"):format(texts.writes, texts.reads)
   return PLAIN.heading:format(texts.title) .. statement.body(problem, PLAIN) .. statement.sample(problem, turn)
end

return statement
