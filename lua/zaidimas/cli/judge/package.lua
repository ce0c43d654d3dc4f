--- `zaidimas judge --package SYSTEM --dir DIR`
local check = require "zaidimas.base.check"
local contest_package = require "zaidimas.judge.package"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local handout = require "zaidimas.cli.judge.handout"
local lfs = require "zaidimas.io.lfs"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local MOST_SECONDS, MOST_MB = 3600, 1 << 20

local NEXT_STEPS = {
   kattis = "Put its author and licence into problem.yaml, and check it with Kattis's verifyproblem.",
   cms = "Run `make` there, which needs g++ and pdflatex, and then cmsImportTask.",
   polygon = "Upload its files as problem.xml describes them, and mark the problem as interactive.",
}

--- Whether a folder is there and holds anything.
---@param folder string
---@return boolean
local function is_occupied(folder)
   local is_readable, next_name, listing = pcall(lfs.dir, folder)
   local count = 0
   if is_readable then
      for _ in next_name, listing do
         count = count + 1
      end
   end
   return count > 2
end

---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
return function(parsed, rules)
   local folder = check.argument("--dir", exit.unless(parsed.dir, "--package needs --dir, a new folder"), check.path)
   -- Tests that are left from another package would be taken for this one's.
   if is_occupied(folder) then
      exit.fail(("%s is not empty; choose a new folder"):format(text.printable(folder)))
   end
   local limits = handout.limits(parsed, rules)
   if limits.seconds > MOST_SECONDS or limits.memory_mb > MOST_MB then
      exit.fail(("a package allows at most %d s and %d MB"):format(MOST_SECONDS, MOST_MB))
   end
   local contents = exit.unless(contest_package.files(parsed.package, rules, {
      limits = limits,
      points = parsed.points,
      language = parsed.language,
      games = parsed.games and check.argument("--games", parsed.games, check.integer(1, rules.secret_count)),
      seed = parsed.seed,
   }))
   handout.write_files(folder, contents)
   terminal.say("Wrote the problem in %s.\n%s", text.printable(folder), NEXT_STEPS[parsed.package])
   if parsed.package == "kattis" and not files.name_of(folder):find "^[%l%d]+$" then
      terminal.say "Kattis names a problem after its folder, so rename that with small letters and digits only."
   end
   return exit.SUCCESS
end
