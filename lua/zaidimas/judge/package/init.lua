--- The olympiad task as a whole problem for a contest system. A system is one file here, and its name in SYSTEMS.
local codes = require "zaidimas.codes"
local files = require "zaidimas.io.files"
local goals = require "zaidimas.codes.solve.goals"
local kit = require "zaidimas.judge.kit"
local languages = require "zaidimas.languages"
local load_strategy = require "zaidimas.codes.strategy.load"
local schedule = require "zaidimas.judge.schedule"
local strategy = require "zaidimas.codes.strategy"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

local contest_package = {}

--- Each is a function from a zaidimas.Problem to the package's files, by path.
contest_package.SYSTEMS = { "kattis", "cms", "polygon" }

---@class zaidimas.PackageOptions
---@field limits zaidimas.Limits
---@field points? table<integer, number> by the bound on guesses
---@field language? string
---@field games? integer the secrets that are drawn at random
---@field seed? integer draws them

--- Tests that earn their points together, if every one is won within the bound.
---@class zaidimas.TestGroup
---@field bound integer
---@field points number
---@field tests string[] each is a line: a secret or "greedy", and the bound

---@class zaidimas.Submission
---@field name string its file's
---@field source string
---@field outcome "accepted"|"partial"|"wrong"

--- What the systems' packages are made of.
---@class zaidimas.Problem
---@field rules zaidimas.Rules
---@field limits zaidimas.Limits
---@field language zaidimas.Language
---@field is_scored boolean false if a solution only passes or fails
---@field groups zaidimas.TestGroup[] from the loosest bound to the strictest
---@field points number of all the groups
---@field sample { test: string, secret: string, turns: { guess: string, answer: string }[] }
---@field units table<string, string> by file name
---@field submissions zaidimas.Submission[] the first is the model solution
---@field source fun(name: string): string a C++ source from the folder sources/

local SAMPLE_SECRET, SAMPLE_GUESSES = "5093", { "1234", "5139", "9999", "5095", "5093" }
local DEFAULT_GAMES, DEFAULT_SEED, FULL_POINTS = 30, 1, 100
local SECONDS_TO_FIND_MODEL = 20

--- A group for each bound, worth what it adds to the looser ones. A solution so earns the points of its worst game.
---@param points table<integer, number>
---@param max_guesses integer
---@return zaidimas.TestGroup[]? groups without their tests
---@return string? message
local function list_groups(points, max_guesses)
   local bounds, groups, earned = text.sorted_keys(points), {}, 0
   for i = #bounds, 1, -1 do
      local worth, is_reachable = points[bounds[i]] - earned, i == 1 or bounds[i - 1] < max_guesses
      if worth < 0 then
         return nil, ("%d guesses cannot earn fewer points than %d do"):format(bounds[i], bounds[i + 1])
      elseif worth > 0 and is_reachable then
         groups[#groups + 1] = { bound = math.min(bounds[i], max_guesses), points = worth, tests = {} }
         earned = points[bounds[i]]
      end
   end
   return groups[1] and groups, "no bound earns any points"
end

--- A strategy that never needs more than so many guesses.
---@param rules zaidimas.Rules
---@param bound integer
---@return zaidimas.Strategy?
local function find_model(rules, bound)
   local model = load_strategy(files.OLYMPIAD_STRATEGY, { rules = rules }) or rules:solve { heuristic = "entropy" }
   if model and model.worst <= bound then
      return model
   end
   return (rules:solve { max_guesses = bound, seconds = SECONDS_TO_FIND_MODEL })
end

--- The guesses and the secret of the longest game of each built-in heuristic, with and without `consistent`.
---@param rules zaidimas.Rules
---@return { guesses: integer, secret: string }[]
local function list_hardest_games(rules)
   local games = {}
   for _, heuristic in ipairs(goals.HEURISTICS) do
      for _, consistent in ipairs { false, true } do
         local steps = strategy.hardest_game(assert(rules:solve { heuristic = heuristic, consistent = consistent }))
         games[#games + 1] = { guesses = #steps, secret = steps[#steps].guess }
      end
   end
   return games
end

--- Gives each group the adversary, a secret for every heuristic that misses its bound, and the drawn secrets.
--- A sample alone would not do: Knuth's rule needs a seventh guess for only 6 of the 4536 secrets.
---@param groups zaidimas.TestGroup[]
---@param rules zaidimas.Rules
---@param options zaidimas.PackageOptions
local function choose_tests(groups, rules, options)
   local hardest_games = list_hardest_games(rules)
   local secret_of = schedule.shuffled_secrets(rules, options.seed or DEFAULT_SEED)
   for _, group in ipairs(groups) do
      local is_chosen = {}
      local function choose(opponent)
         if not is_chosen[opponent] then
            group.tests[#group.tests + 1], is_chosen[opponent] = ("%s %d\n"):format(opponent, group.bound), true
         end
      end
      choose "greedy"
      for _, game in ipairs(hardest_games) do
         if game.guesses > group.bound then
            choose(game.secret)
         end
      end
      for number = 1, math.min(options.games or DEFAULT_GAMES, rules.secret_count) do
         choose(secret_of(number))
      end
   end
end

---@param name string
---@param player zaidimas.Strategy
---@param groups zaidimas.TestGroup[]
---@return zaidimas.Submission
local function submission_of(name, player, groups)
   local worst = player.worst
   local outcome = worst <= groups[#groups].bound and "accepted" or worst <= groups[1].bound and "partial" or "wrong"
   return { name = name, source = player:export "c", outcome = outcome }
end

---@param rules zaidimas.Rules
---@param bound integer
local function make_sample(rules, bound)
   local turns = {}
   for i, guess in ipairs(SAMPLE_GUESSES) do
      local bulls, cows = rules:score(SAMPLE_SECRET, guess)
      turns[i] = { guess = guess, answer = ("%d %d"):format(bulls + cows, bulls) }
   end
   return { test = ("%s %d\n"):format(SAMPLE_SECRET, bound), secret = SAMPLE_SECRET, turns = turns }
end

--- Returns a function that gives a source, with the parts that the systems share put into it.
---@param rules zaidimas.Rules
---@return fun(name: string): string
local function source_reader(rules)
   local parts = { COUNTS_ONCE = tostring(codes.rulebook(rules).scoring.counts_once) }
   local function read(name)
      return template.fill(("judge/package/sources/%s.in"):format(name), parts)
   end
   parts.TEST = read "test.cpp"
   parts.GAME = read "game.cpp"
   return read
end

--- Every file of a package, by its path.
---@param system string one of SYSTEMS
---@param rules zaidimas.Rules the olympiad's, with either scoring
---@param options zaidimas.PackageOptions
---@return table<string, string>? files
---@return string? message
---@return "invalid"? code
function contest_package.files(system, rules, options)
   local max_guesses = options.limits.max_guesses
   local groups, message = list_groups(options.points or { [max_guesses] = FULL_POINTS }, max_guesses)
   if not groups then
      return nil, message, "invalid"
   end
   local strictest = groups[#groups].bound
   local model = find_model(rules, strictest)
   if not model then
      return nil, ("found no model solution that always wins in %d guesses; allow more"):format(strictest), "invalid"
   end
   choose_tests(groups, rules, options)
   local points, source = 0, source_reader(rules)
   for _, group in ipairs(groups) do
      points = points + group.points
   end
   local counts_once = codes.rulebook(rules).scoring.counts_once
   local units = kit.units { counts_once = counts_once, language = options.language, stdio = true }
   -- Lua's unit lies in a folder, and the systems take no folders as attachments.
   units["zaidimas/unit.lua"] = nil
   return require("zaidimas.judge.package." .. system) {
      rules = rules,
      limits = options.limits,
      language = languages.get(options.language),
      is_scored = options.points ~= nil,
      groups = groups,
      points = points,
      sample = make_sample(rules, groups[1].bound),
      units = units,
      source = source,
      submissions = {
         submission_of("model.cpp", model, groups),
         submission_of("knuth.cpp", assert(rules:solve { heuristic = "knuth" }), groups),
         submission_of("first_that_fits.cpp", assert(rules:solve { heuristic = "first" }), groups),
         { name = "counts_up.cpp", source = source "counts_up.cpp", outcome = "wrong" },
         { name = "leading_zero.cpp", source = source "leading_zero.cpp", outcome = "wrong" },
      },
   }
end

return contest_package
