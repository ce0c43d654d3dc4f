--- A Communication task for CMS, in the layout that its loader `italy_yaml` imports.
local statement = require "zaidimas.judge.package.statement"
local template = require "zaidimas.io.template"

--- CMS saves a submission under the task's name, so that must not be the unit's.
local SETTINGS = [[
name: findnumber
title: %s
primary_language: %s
time_limit: %g
memory_limit: %d
user_io: std_io
token_mode: disabled
score_mode: max_subtask
score_precision: 2
public_testcases: all
n_input: %d
score_type: GroupMin
score_type_parameters: [%s]
]]

---@param problem zaidimas.Problem
---@return string
local function document(problem)
   local texts = problem.language.contest
   return template.fill("judge/package/sources/cms_statement.tex.in", {
      TITLE = texts.title,
      BODY = statement.body(problem, statement.LATEX, "C, C++, Pascal"),
      WRITES = texts.writes,
      READS = texts.reads,
      SAMPLE = statement.sample(problem, "{guess} & {answer} \\\\\n"),
   })
end

--- CMS names its tests "000", "001" and so on, and deals them to the subtasks in alphabetical order.
--- So test 1000 comes before test 101.
---@param files table<string, string>
---@param problem zaidimas.Problem
---@return integer count
---@return string subtasks the points and the number of tests of each
local function add_tests(files, problem)
   local tests, names, subtasks = {}, {}, {}
   for i, group in ipairs { { points = 0, tests = { problem.sample.test } }, table.unpack(problem.groups) } do
      subtasks[i] = ("[%g, %d]"):format(group.points, #group.tests)
      table.move(group.tests, 1, #group.tests, #tests + 1, tests)
   end
   for i = 1, #tests do
      names[i] = ("%03d"):format(i - 1)
   end
   table.sort(names)
   for i, name in ipairs(names) do
      files[("input/input%d.txt"):format(tonumber(name))] = tests[i]
      files[("output/output%d.txt"):format(tonumber(name))] = ""
   end
   return #tests, table.concat(subtasks, ", ")
end

---@param problem zaidimas.Problem
---@return table<string, string>
return function(problem)
   local files = {
      ["Makefile"] = problem.source "cms_Makefile",
      ["statement/statement.tex"] = document(problem),
      ["check/manager.cpp"] = problem.source "cms_manager.cpp",
      ["gen/validator.cpp"] = problem.source "cms_validator.cpp",
      -- The loader lays any header of this folder beside each submission.
      ["sol/zaidimas.h"] = problem.units["zaidimas.h"],
   }
   local count, scoring = add_tests(files, problem)
   local language, limits = problem.language, problem.limits
   local memory_mb = math.ceil(limits.memory_mb)
   files["task.yaml"] =
      SETTINGS:format(language.contest.title, language.code, limits.seconds, memory_mb, count, scoring)
   for name, source in pairs(problem.units) do
      files["att/" .. name] = source
   end
   for _, submission in ipairs(problem.submissions) do
      files[("sol/%s_%s"):format(submission.outcome, submission.name)] = submission.source
   end
   return files
end
