--- `zaidimas.check_certificate`, for a win in k in a row.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local mnk = require "zaidimas.games.rules.mnk"
local stored = require "zaidimas.io.stored"
local threats = require "zaidimas.games.threats"

local certificate = {}

certificate.FORMAT = threats.FORMAT

--- What a certificate of k in a row proves.
---@class zaidimas.WinClaim
---@field position zaidimas.Position
---@field value "win"|"loss" for the side to move
---@field winner zaidimas.Side
---@field lemmas integer how many the proof has

--- The claim of a certificate that the checker has accepted.
---@param contents string
---@param lemmas integer
---@return zaidimas.WinClaim
function certificate.claim_of(contents, lemmas)
   local cells, turn, rows, columns, k, exact, attacker =
      contents:match "^[^\n]*\n(%S+) (%l+)\n(%d+) (%d+) (%d+) (%d+) (%d+)"
   local options = { rows = tonumber(rows), columns = tonumber(columns), k = tonumber(k), exact = tonumber(exact) == 1 }
   local names = mnk(options):moves() --[[@as string[] ]]
   options.first, options.stones = turn, { white = {}, black = {} }
   for cell, stone in cells:gmatch "()([XO])" do
      table.insert(options.stones[stone == "X" and "white" or "black"], names[cell])
   end
   local winner = tonumber(attacker) == 0 and "white" or "black"
   return { position = mnk(options), value = winner == turn and "win" or "loss", winner = winner, lemmas = lemmas }
end

--- Checks a certificate, without searching, and returns what it proves.
---@param path string
---@param options? zaidimas.BudgetOptions it uses one thread
---@return zaidimas.WinClaim? claim
---@return string? message
---@return string? code
function certificate.check(path, options)
   local given = check.options(options, budget.options)
   local contents, message, code = stored.read_certificate(path, threats.VERSION)
   if not contents then
      return nil, message, code
   end
   local verdict, stop = core.check_threats(contents, budget.from(given))
   if not verdict then
      return budget.spent(stop --[[@as zaidimas.Stop]], given)
   elseif verdict.fault then
      return stored.refuse(path, "a certificate", ("line %d: %s"):format(verdict.line, verdict.fault))
   end
   return certificate.claim_of(contents, verdict.lemmas)
end

return certificate
