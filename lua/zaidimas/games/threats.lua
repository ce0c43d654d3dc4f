--- k in a row by threats. A proof is kept with its position, and answers for the positions that follow from it: so a
--- win that has been proved once is played to its end. docs/pruning.md has the method and the format.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local stored = require "zaidimas.io.stored"

local threats = {}

--- A checkpoint and a certificate have the one format.
threats.FORMAT, threats.VERSION = "zaidimas-threats", 1

--- Enough to find the double threats and the finished lines that a proof leaves unsaid.
local NODES_TO_FOLLOW = 256

---@type table<zaidimas.games.Node, string>
local proofs = setmetatable({}, { __mode = "k" })

--- What comes before the lemmas in a position's checkpoint.
---@param at zaidimas.games.Node
---@return string
local function heading_of(at)
   return ("# %s %d\n%s %s\n"):format(threats.FORMAT, threats.VERSION, at.state.cells, at.turn)
end

--- Whether the contents of a checkpoint or a certificate are about a position, under its rules.
---@param contents string
---@param at zaidimas.games.Node
---@return boolean
function threats.is_proof_of(contents, at)
   local board = native.board_of(at)
   local start = ("%s%d %d %d %d "):format(heading_of(at), board.rows, board.columns, board.k, board.exact and 1 or 0)
   return contents:sub(1, #start) == start
end

--- Whether the checkpoint and the certificate of some options can be written, as far as is known before the search.
---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return true?, string?, string?
function threats.prepare(at, options)
   if at.rules.game ~= "mnk" then
      check.misuse(
         "of the two-player games only k in a row takes a %s",
         options.checkpoint and "checkpoint" or "certificate"
      )
   elseif options.certificate and node.winner(at) then
      return nil, "no certificate: the game is over", "over"
   end
   for _, name in ipairs { "checkpoint", "certificate" } do
      if type(options[name]) == "string" then
         local replaceable, message, code = stored.check_replaceable(options[name], threats.FORMAT, threats.VERSION)
         if not replaceable then
            return nil, message, code
         end
      end
   end
   return true
end

--- The lemmas in a checkpoint; false if there is no such file yet.
---@param path string
---@param at zaidimas.games.Node
---@return string|false|nil lemmas, string? message, string? code
local function read_checkpoint(path, at)
   if (lfs.attributes(path, "size") or 0) == 0 then
      return false
   end
   return stored.read(path, "a checkpoint", function(contents)
      if not threats.is_proof_of(contents, at) then
         return nil, stored.identify(path) and "it is of another position" or "it is not one"
      end
      return contents:sub(#heading_of(at) + 1)
   end)
end

--- Asks the core, and keeps the proof if it is of the inquiry's own position.
---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@param task table the other fields of a zaidimas.core.ThreatTask
---@param seconds number
---@return zaidimas.core.ThreatAnswers?, string?
local function prove(inquiry, questions, task, seconds)
   local limits = budget.from(inquiry.options)
   limits.seconds, task.prunings = seconds, inquiry.prunings
   table.move(questions, 1, #questions, 1, task)
   local answers, why = core.prove_by_threats(native.board_of(inquiry.at), task, limits)
   if answers then
      inquiry.nodes = inquiry.nodes + answers.nodes
      proofs[inquiry.at] = questions[1].opening == 0 and answers.proof or proofs[inquiry.at]
   end
   return answers, why
end

--- The answer that the latest proof of this game gives, if it has one. Reading a proof takes far less time than
--- finding it did, and the time limit does not cut it short: that would throw the win away.
---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@return zaidimas.core.ThreatAnswers?, string?
local function follow(inquiry, questions)
   local at = inquiry.at ---@type zaidimas.games.Node?
   while at and not proofs[at] do
      at = at.previous
   end
   if not at or questions[1].opening ~= 0 or inquiry.options.checkpoint then
      return nil
   end
   local answers, why = prove(inquiry, questions, { proof = proofs[at], nodes = NODES_TO_FOLLOW }, math.huge)
   return answers and answers[1].value ~= "unknown" and answers or nil, why
end

--- Searches from the checkpoint, if the options name one, and keeps it up to date.
---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@return zaidimas.core.ThreatAnswers?, string?, string?
local function search(inquiry, questions)
   local path, task = inquiry.options.checkpoint, {}
   local written, message, code = true, nil, nil ---@type boolean?, string?, string?
   if path then
      task.proof, message, code = read_checkpoint(path, inquiry.at)
      if task.proof == nil then
         return nil, message, code
      end
      function task.keep(proof)
         if proof ~= "" then
            written, message, code = files.write(path, heading_of(inquiry.at) .. proof)
         end
      end
   end
   local answers, why = prove(inquiry, questions, task, inquiry.seconds_left())
   if not written then
      return nil, message, code
   elseif why == "bad_proof" then
      return stored.refuse(path --[[@as string]], "a checkpoint", "it is damaged")
   elseif not answers then
      local _, spent, stop_code = budget.spent(why --[[@as zaidimas.Stop]], inquiry.options)
      return nil, spent:gsub("^no answer", "not proved"), stop_code
   end
   return answers
end

--- Stands in for `native.ask`, to which it leaves the questions that threats do not decide.
---@param inquiry zaidimas.games.Inquiry
---@param method "specialist"|"alpha_beta"|"quickest"|"grundy"
---@param questions zaidimas.core.Question[]
---@return zaidimas.games.Answer[]?, string?, string?
function threats.ask(inquiry, method, questions)
   if method ~= "specialist" or not inquiry.prunings.threats then
      return native.ask(inquiry, method, questions)
   end
   local answers, message, code = follow(inquiry, questions)
   if message == "interrupt" or message == "progress" then
      return budget.spent(message, inquiry.options)
   elseif not answers then
      answers, message, code = search(inquiry, questions)
   end
   if not answers then
      return nil, message, code
   end
   local open, places = {}, {}
   for i, answer in ipairs(answers) do
      if answer.value == "unknown" then
         table.insert(open, questions[i])
         table.insert(places, i)
      end
   end
   local others = open ---@type table[]?
   if #open > 0 then
      others, message, code = native.ask(inquiry, method, open)
   end
   for i, answer in ipairs(others or {}) do
      answers[places[i]] = answer
   end
   return others and answers, message, code
end

--- Writes the certificate that the options ask for, once the value of the inquiry's position is known.
---@param inquiry zaidimas.games.Inquiry
---@param value zaidimas.Value
---@return true?, string?, string?
function threats.certify(inquiry, value)
   local at, target = inquiry.at, inquiry.options.certificate
   if value == "draw" then
      return nil, "no certificate: the position is a draw, and only a win can have one", "impossible"
   elseif not proofs[at] then -- an exact solver has decided it
      local task = { nodes = math.maxinteger }
      local answers, stop = prove(inquiry, { { opening = 0, known = "unknown" } }, task, inquiry.seconds_left())
      if not answers then
         return budget.spent(stop --[[@as zaidimas.Stop]], inquiry.options)
      elseif not proofs[at] then
         return nil, ("no certificate: the position is a %s, but threats do not show it"):format(value), "limit"
      end
   end
   if type(target) == "function" then
      target(heading_of(at) .. proofs[at])
      return true
   end
   return files.write(target --[[@as string]], heading_of(at) .. proofs[at])
end

return threats
