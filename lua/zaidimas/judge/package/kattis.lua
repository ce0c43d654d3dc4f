--- A package in the legacy version of the Kattis problem format, which DOMjudge imports too.
local statement = require "zaidimas.judge.package.statement"

local FOLDER_OF_OUTCOME = { accepted = "accepted", partial = "partially_accepted", wrong = "wrong_answer" }

--- The units that are laid beside a submission, by their paths in include/. None may have a submission's extension:
--- Kattis would write it over a file of the same name, and run it in the place of one whose name sorts later.
--- Free Pascal also finds a unit as *.pp; Python and Java have no such second name.
local INCLUDED =
   { ["c/zaidimas.h"] = "zaidimas.h", ["cpp/zaidimas.h"] = "zaidimas.h", ["pascal/zaidimas.pp"] = "zaidimas.pas" }

local SETTINGS = [[
name: %s
type: %s
validation: custom interactive
limits:
  memory: %d
]]

---@param files table<string, string>
---@param problem zaidimas.Problem
local function add_tests(files, problem)
   local function add(path, test)
      files[path .. ".in"], files[path .. ".ans"] = test, ""
   end
   add("data/sample/1", problem.sample.test)
   files["data/sample/1.interaction"] = statement.sample(problem, ">{guess}\n<{answer}\n")
   for number, group in ipairs(problem.groups) do
      local folder = problem.is_scored and ("data/secret/group%02d/"):format(number) or "data/secret/"
      for i, test in ipairs(group.tests) do
         add(("%s%04d"):format(folder, i), test)
      end
      if problem.is_scored then
         local grading = "on_reject: break\ngrader_flags: min\naccept_score: %g\nrange: 0 %g\n"
         files[folder .. "testdata.yaml"] = grading:format(group.points, group.points)
      end
   end
   if problem.is_scored then
      files["problem.yaml"] = files["problem.yaml"] .. "grading:\n  show_test_data_groups: true\n"
      local whole = ("on_reject: continue\nrange: 0 %g\ngrader_flags: "):format(problem.points)
      files["data/testdata.yaml"] = whole .. "ignore_sample\n"
      files["data/secret/testdata.yaml"] = whole .. "first_error accept_if_any_accepted\n"
      files["data/sample/testdata.yaml"] = "grader_flags: first_error\naccept_score: 0\nrange: 0 0\n"
   end
end

---@param problem zaidimas.Problem
---@return table<string, string>
return function(problem)
   local title, kind = problem.language.contest.title, problem.is_scored and "scoring" or "pass-fail"
   local tex = ("\\problemname{%s}\n\n%s"):format(title, statement.body(problem, statement.LATEX, "C, C++, Pascal"))
   local files = {
      ["problem.yaml"] = SETTINGS:format(title, kind, math.ceil(problem.limits.memory_mb)),
      ["domjudge-problem.ini"] = ("timelimit = %g\n"):format(problem.limits.seconds),
      [("problem_statement/problem.%s.tex"):format(problem.language.code)] = tex,
      -- DOMjudge reads neither LaTeX nor include/.
      ["problem_statement/problem.txt"] = statement.plain(problem),
      ["input_validators/validator/validator.cpp"] = problem.source "kattis_validator.cpp",
      ["output_validators/interactor/interactor.cpp"] = problem.source "kattis_interactor.cpp",
   }
   add_tests(files, problem)
   for name, source in pairs(problem.units) do
      files["attachments/" .. name] = source
   end
   for path, name in pairs(INCLUDED) do
      files["include/" .. path] = problem.units[name]
   end
   for _, submission in ipairs(problem.submissions) do
      files[("submissions/%s/%s"):format(FOLDER_OF_OUTCOME[submission.outcome], submission.name)] = submission.source
   end
   return files
end
