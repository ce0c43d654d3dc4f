--- A problem laid out as Polygon's own packages are. Its programs include testlib.h, which Polygon provides.
local statement = require "zaidimas.judge.package.statement"
local template = require "zaidimas.io.template"

local TEST = '        <test method="manual"%s%s/>'
local GROUP = '        <group name="%d" points="%g" points-policy="complete-group" feedback-policy="icpc"/>'
local SOLUTION = '      <solution tag="%s"><source path="solutions/%s" type="cpp.g++17"/></solution>'

--- Adds the tests, and returns what problem.xml says of them. Group 0 is the sample.
---@param files table<string, string>
---@param problem zaidimas.Problem
---@return string[] tests
---@return string groups
local function add_tests(files, problem)
   local tests, groups = {}, {}
   for number = 0, #problem.groups do
      local group = problem.groups[number] or { points = 0, tests = { problem.sample.test } }
      groups[number + 1] = GROUP:format(number, group.points)
      for i, test in ipairs(group.tests) do
         local path = ("tests/%02d"):format(#tests + 1)
         files[path], files[path .. ".a"] = test, ""
         -- A group is worth the sum of its tests, so the first one carries all its points.
         local scoring = (' group="%d" points="%g"'):format(number, i == 1 and group.points or 0)
         tests[#tests + 1] = TEST:format(number == 0 and ' sample="true"' or "", problem.is_scored and scoring or "")
      end
   end
   return tests,
      problem.is_scored and ("\n      <groups>\n%s\n      </groups>"):format(table.concat(groups, "\n")) or ""
end

---@param files table<string, string>
---@param problem zaidimas.Problem
local function add_statement(files, problem)
   local folder = ("statement-sections/%s/"):format(problem.language.name)
   for name, section in pairs(statement.sections(problem, statement.LATEX)) do
      files[folder .. name .. ".tex"] = section ~= "" and section or nil
   end
   files[folder .. "name.tex"] = problem.language.contest.title
   files[folder .. "example.01"] = statement.sample(problem, "\n{answer}\n")
   files[folder .. "example.01.a"] = statement.sample(problem, "{guess}\n\n")
end

---@param problem zaidimas.Problem
---@return table<string, string>
return function(problem)
   local files, solutions = {}, {}
   for _, program in ipairs { "interactor", "checker", "validator" } do
      files[("files/%s.cpp"):format(program)] = problem.source(("polygon_%s.cpp"):format(program))
   end
   for name, source in pairs(problem.units) do
      files["attachments/" .. name] = source
   end
   for i, submission in ipairs(problem.submissions) do
      local tag = i == 1 and "main" or submission.outcome == "accepted" and "accepted" or "rejected"
      files["solutions/" .. submission.name], solutions[i] = submission.source, SOLUTION:format(tag, submission.name)
   end
   add_statement(files, problem)
   local tests, groups = add_tests(files, problem)
   files["problem.xml"] = template.fill("judge/package/sources/polygon_problem.xml.in", {
      LANGUAGE = problem.language.name,
      TITLE = problem.language.contest.title,
      MILLISECONDS = math.ceil(problem.limits.seconds * 1000),
      BYTES = math.ceil(problem.limits.memory_mb) << 20,
      COUNT = #tests,
      TESTS = table.concat(tests, "\n"),
      GROUPS = groups,
      SOLUTIONS = table.concat(solutions, "\n"),
   })
   return files
end
