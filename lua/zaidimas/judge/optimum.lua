--- The figures that a solution is measured against.
local files = require "zaidimas.io.files"
local load_strategy = require "zaidimas.codes.strategy.load"
local tree = require "zaidimas.codes.strategy.tree"

---@class zaidimas.Optimum: zaidimas.Figures
---@field proved boolean no strategy has a smaller `worst`; the other figures are only those of one that reaches it

local MOST_SECONDS = 10

--- A class is graded under one set of rules, which need be solved only once.
local KNOWN = setmetatable({}, { __mode = "k" })

--- The worst case is always solved for. In the olympiad task the installed strategy reaches it with the least total.
---@param rules zaidimas.Rules
---@param threads integer
---@return zaidimas.Strategy? solved
---@return zaidimas.Strategy? shown
local function find_strategies(rules, threads)
   local solved = rules:solve { seconds = MOST_SECONDS, threads = threads }
   local installed = solved and load_strategy(files.OLYMPIAD_STRATEGY, { rules = rules })
   return solved, solved and installed and installed.worst == solved.worst and installed or solved
end

---@param rules zaidimas.Rules
---@param threads integer
---@return zaidimas.Optimum?
---@return integer? least_total of the strategies with that worst case, where it is known
return function(rules, threads)
   KNOWN[rules] = KNOWN[rules] or { find_strategies(rules, threads) }
   local solved, shown = table.unpack(KNOWN[rules])
   if not solved then
      return nil
   end
   local optimum = tree.figures_of(shown.distribution) --[[@as zaidimas.Optimum]]
   optimum.proved = solved.proved
   return optimum, shown ~= solved and shown.total or nil
end
