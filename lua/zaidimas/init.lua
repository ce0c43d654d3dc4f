--- zaidimas finds the best way to play a small game, proves it, and teaches it.
--- This file is only the library's face; docs/api.md is its manual.

-- Every Lua can parse this file, so an old one gets this far.
if _VERSION:find "^Lua 5%.[0-3]$" then
   error("zaidimas needs Lua 5.4 or later, and this is " .. _VERSION, 0)
end

local zaidimas = {}

zaidimas.version = "0.3.0"
zaidimas.games = require "zaidimas.games"
zaidimas.executors = require "zaidimas.executors"

zaidimas.rules = require("zaidimas.codes").rules
zaidimas.words = require("zaidimas.codes.rules.word_file").load
zaidimas.table = require("zaidimas.codes.sheet").load
zaidimas.load = require "zaidimas.codes.strategy.load"
zaidimas.play = require("zaidimas.play").game
zaidimas.evaluate = require "zaidimas.play.evaluate"
zaidimas.oracles = require "zaidimas.play.oracles"
zaidimas.sceptic = require "zaidimas.play.sceptic"

--- Checks a certificate, of a guessing game or of k in a row, without searching, and returns what it proves.
---@param path string
---@param options? zaidimas.CertificateOptions
---@return zaidimas.Claim|zaidimas.WinClaim|nil claim
---@return string? message
---@return string? code
function zaidimas.check_certificate(path, options)
   local certificate = require "zaidimas.games.certificate"
   local format = type(path) == "string" and require("zaidimas.io.stored").identify(path)
   if format == certificate.FORMAT then
      return certificate.check(path, options)
   elseif format == require("zaidimas.codes.table_proof").FORMAT then
      return require "zaidimas.codes.table_proof.check"(path, options)
   end
   return require "zaidimas.codes.verify.certificate"(path, options)
end

--- Grades a solution. It is loaded on first use, since a program that only solves has no need of processes.
---@param solution string|string[] a source file, or a command
---@param options? zaidimas.JudgeOptions
---@return zaidimas.Judgement? judgement nil if there was no judging: no such file, say, or no compiler
---@return string? message
---@return string? code
function zaidimas.judge(solution, options)
   return require "zaidimas.judge"(solution, options)
end

return zaidimas
