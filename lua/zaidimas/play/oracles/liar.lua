local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local random = require "zaidimas.base.random"

---@class zaidimas.LiarOptions
---@field secret? zaidimas.Code drawn by default
---@field lies? integer how many it may tell; 1 by default
---@field seed? integer

---@class zaidimas.Liar: zaidimas.Oracle
---@field secret zaidimas.Code
---@field lies integer how many it may tell
---@field lied integer[] the turns on which it has lied
---@field turns integer

local OPTIONS = { secret = check.code, lies = check.integer(0), seed = check.integer() }

--- It lies on one turn in this many, while it may.
local ODDS = 2
local TRIES = 100

--- A believable lie: what another secret would have answered. Nil if none turns up.
---@param book zaidimas.Rulebook
---@param truth zaidimas.Step
---@param draw fun(most: integer): integer
---@return zaidimas.Step?
local function invent(book, truth, draw)
   for _ = 1, TRIES do
      local step = book.score(book.random_secret(draw), truth.guess)
      if not step.won and step.answer ~= truth.answer then
         return step
      end
   end
end

--- An oracle that gives up to `lies` false answers. It never denies a win, nor announces a false one.
---@param rules zaidimas.Rules
---@param options? zaidimas.LiarOptions
---@return zaidimas.Liar
return function(rules, options)
   local book, given = codes.rulebook(rules, "rules"), check.options(options, OPTIONS)
   local draw = random.new(given.seed or random.fresh_seed())
   local secret = book.check_code(given.secret or book.random_secret(draw), "secret")
   local liar = { rules = rules, secret = secret, lies = given.lies or 1, lied = {}, turns = 0 }
   function liar.ask(_, guess)
      local truth = book.score(secret, guess)
      local lie = not truth.won and #liar.lied < liar.lies and draw(ODDS) == 1 and invent(book, truth, draw)
      liar.turns = liar.turns + 1
      if lie then
         table.insert(liar.lied, liar.turns)
      end
      return book.scoring.results(lie or truth)
   end
   return liar
end
