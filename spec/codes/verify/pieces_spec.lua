-- Certificates in pieces: those that hold, and each way of forging one.
local cases = require "spec.support.cases"
local files = require "zaidimas.io.files"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
local value = require "zaidimas.base.value"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local replaced = support.replaced

-- The certificates of:
-- zaidimas split bulls --symbols 6 --minimize average --pieces 6 --dir certificate-v3
-- zaidimas work --certificate certificate-v3; zaidimas merge certificate-v3 --certificate certificate-v3/proof.cert
local FIXTURE = "spec/fixtures/certificate-v3/"

-- The texts of a folder's files, by their names.
local function read_all(folder)
   local texts = {}
   for _, name in ipairs(files.names_in(folder)) do
      texts[name] = shell.read(folder .. "/" .. name)
   end
   return texts
end

-- Checks the fixture, after `forge` has changed its texts.
local function check_forged(forge, options)
   local folder <close> = shell.folder()
   local texts = read_all(FIXTURE)
   forge(texts)
   for name, contents in pairs(texts) do
      shell.write(folder / name, contents)
   end
   return zaidimas.check_certificate(folder / "proof.cert", options)
end

local function assert_rejected(fault, forge)
   local claim, message, code = check_forged(forge)
   assert.same({ nil, "invalid" }, { claim, code })
   assert.matches(fault, message)
end

local function editing(name, pattern, replacement)
   return function(texts)
      texts[name] = replaced(texts[name], pattern, replacement)
   end
end

local function raised(keyword, number)
   return keyword .. " " .. number + 1
end

-- A set of up to some hundred secrets, and options for its search.
local function random_search(draw)
   local rules = cases.rules(draw, 60, 250)
   if draw(4) == 1 then
      rules = zaidimas.rules("wordle", { secrets = words.random(draw, 3 + draw(3), 2 + draw(3), 150) })
   elseif draw(3) == 1 then
      local scoring = draw(2) == 1 and "bulls_only" or "wordle"
      rules = zaidimas.rules("mastermind", { length = 4, alphabet = "RGB", scoring = scoring })
   end
   local set = rules:candidates()
   if draw(3) == 1 then
      local guess, secret = set[draw(#set)], set[draw(#set)]
      set = guess ~= secret and set:filter(guess, rules:score(secret, guess)) or set
   end
   local options = { minimize = draw(4) == 1 and "worst" or "average", consistent = draw(5) == 1, memory_mb = 64 }
   options.max_guesses = draw(3) == 1 and 2 + draw(4) or nil
   options.hard = rules.scoring == "wordle" and draw(2) == 1
   options.first_guess = draw(4) == 1 and set[draw(#set)] or nil
   return set, options
end

local function claim_of(set, options)
   local strategy, message, code = set:solve(options)
   assert(strategy and not strategy.stopped or code == "impossible", message)
   return assert(zaidimas.check_certificate(options.certificate, { threads = 2 }))
end

describe("a certificate in pieces", function()
   it("of version 3 opens, on any number of threads", function()
      for threads = 1, 3 do
         local claim = assert(zaidimas.check_certificate(FIXTURE .. "proof.cert", { threads = threads }))
         assert.same({ 1446, 6, true }, { claim.total, claim.pieces.count, claim.pieces.checked })
      end
   end)

   it("has pieces that check by themselves, and a slice gives no total for all strategies", function()
      local claim = assert(zaidimas.check_certificate(FIXTURE .. "1.cert"))
      assert.same({ 1 }, { #claim.history, claim.total, claim.impossible })
      assert.is_true(claim.slice.total > claim.secrets and #claim.slice.first_guesses < 360)
   end)

   it("claims what a single search's does, and nothing higher checks", function()
      local sliced = 0
      for seed = 1, cases.count(14) do
         local folder <close> = shell.folder()
         local draw = random.new(seed)
         local set, options = random_search(draw)
         options.certificate = folder / "whole.cert"
         local whole = claim_of(set, options)
         options.certificate, options.checkpoint = folder / "joined.cert", folder / "checkpoint"
         options.pieces, options.threads = draw(12), draw(2)
         local joined, contents = claim_of(set, options), shell.read(options.certificate)
         joined.pieces, sliced = nil, sliced + (contents:find "cite %d+ cite" and 1 or 0)
         assert(value.same(whole, joined), seed)
         if joined.total then
            shell.write(options.certificate, replaced(contents, "(at_least) (%d+)", raised))
            assert.equal("invalid", select(3, zaidimas.check_certificate(options.certificate)), seed)
         end
      end
      assert.is_true(sliced > 0)
   end)

   it("comes of a checkpoint that was begun without one, and does again only a piece that is lost", function()
      local folder <close> = shell.folder()
      local options = { minimize = "average", checkpoint = folder / "checkpoint", pieces = 4 }
      local set = zaidimas.rules("bulls", { symbols = 6 }):candidates()
      assert(set:solve(options))
      options.certificate = folder / "proof.cert"
      local cited, before = claim_of(set, options).pieces, shell.read(options.checkpoint)
      shell.write(cited.folder .. "/2.cert", shell.read(cited.folder .. "/2.cert"):sub(1, -9))
      assert.equal(1446, claim_of(set, options).total)
      assert.matches('^[^\n]*"number":2[^\n]*\n$', shell.read(options.checkpoint):sub(#before + 1))
   end)

   it("finds its pieces in another folder", function()
      local folder <close> = shell.folder()
      local moved = shell.write(folder / "proof.cert", shell.read(FIXTURE .. "proof.cert"))
      assert.matches("6 pieces are missing in .*: 1 to 6", select(2, zaidimas.check_certificate(moved)))
      assert.equal(1446, zaidimas.check_certificate(moved, { pieces = FIXTURE }).total)
   end)

   it("is checked within a budget, on fewer threads if need be", function()
      assert.equal("budget", select(3, zaidimas.check_certificate(FIXTURE .. "proof.cert", { memory_mb = 1 })))
      assert.truthy(zaidimas.check_certificate(FIXTURE .. "proof.cert", { memory_mb = 20, threads = 6 }))
   end)
end)

describe("the checker names", function()
   it("a missing piece", function()
      assert_rejected("/3.cert is missing", function(texts)
         texts["3.cert"] = nil
      end)
   end)

   it("a repeated piece", function()
      assert_rejected("/2.cert as a piece: it repeats another piece; it was written as piece 1", function(texts)
         texts["2.cert"] = texts["1.cert"]
      end)
      assert_rejected("/1.cert as a piece: it repeats", editing("proof.cert", "cite 2", "cite 1"))
   end)

   it("a foreign piece", function()
      assert_rejected("/1.cert as a piece: it is about other secrets", function(texts)
         texts["1.cert"] = texts["6.cert"]
      end)
      for old, new in pairs {
         ["consistent false"] = "consistent true",
         ["guess_repeats false"] = "guess_repeats true",
         ["\nclaim"] = "\nfirst_guess 0123\nclaim",
      } do
         assert_rejected("/6.cert as a piece: it is of another game", editing("6.cert", old, new))
      end
   end)

   it("a piece that claims less than it is cited for", function()
      local LESS = "/6.cert as a piece: it claims less"
      assert_rejected(LESS, editing("proof.cert", "%d+ cite 6", "999 cite 6"))
      assert_rejected(LESS, editing("6.cert", "at_least", "within 9 at_least"))
   end)

   it("a piece whose own proof fails, unless only the cover is asked for", function()
      local function raise_both(texts)
         editing("proof.cert", "%d+ cite 6", "999 cite 6")(texts)
         editing("6.cert", "at_least %d+", "at_least 999")(texts)
      end
      assert_rejected("/6.cert as a piece: line %d+: this bound does not follow", raise_both)
      assert.is_false(check_forged(raise_both, { cover_only = true }).pieces.checked)
      assert_rejected("/1.cert as a piece: .*does not follow", editing("1.cert", "at_least %d+", "impossible"))
      assert_rejected("/6.cert as a piece: .*may not cite", editing("6.cert", "(claim[^\n]*)", "%1 cite 6"))
   end)

   it("the bound for which a slice or a guess was dropped", function()
      assert_rejected("proof.cert .*line %d+: no cited piece covers", editing("proof.cert", " cite 2", ""))
      assert_rejected(
         "no cited piece covers",
         editing("1.cert", "slice (%d+)%s+%d+", function(count)
            return "slice " .. count - 1
         end)
      )
      assert_rejected("does not follow", editing("proof.cert", "\nlemma[^\n]*cite 6", ""))
   end)

   it("a piece that is cut anywhere", function()
      for size = 0, #shell.read(FIXTURE .. "1.cert") - 2, 97 do
         assert_rejected("/1.cert as a piece", function(texts)
            texts["1.cert"] = texts["1.cert"]:sub(1, size)
         end)
      end
   end)
end)

describe("no seeded forgery of the pieces", function()
   local FORGERIES = {
      { "(at_least) (%d+)", raised },
      { "(cite) (%d+)", raised },
      { " cite %d+", "" },
      { "at_least %d+", "impossible" },
      { " at_least", " within 4 at_least" },
      { "\nlemma[^\n]*", "" },
      { "slice.-claim", "claim" },
      { "slice.-claim", "slice 0 claim" },
   }

   it("makes a total above the least check", function()
      for seed = 1, cases.count(60) do
         local draw = random.new(seed)
         local claim, _, code = check_forged(function(texts)
            -- First a proof in which every citation fits, so that only the pieces' own lemmas are false.
            editing("proof.cert", "1446", "1447")(texts)
            local last = draw(6)
            local line = texts["proof.cert"]:match(("at_least %%d+[ cite%%d]* cite %d[^\n]*"):format(last))
            local higher = "at_least " .. line:match "%d+" + 1
            editing("proof.cert", line, (line:gsub("at_least %d+", higher)))(texts)
            for number in line:gmatch "cite (%d+)" do
               editing(number .. ".cert", "at_least %d+", higher)(texts)
            end
            for _ = 2, draw(4) do
               local name, forgery = draw(3) == 1 and "proof.cert" or draw(6) .. ".cert", FORGERIES[draw(#FORGERIES)]
               texts[name] = texts[name]:gsub(forgery[1], forgery[2], draw(3))
            end
         end)
         assert(code == "invalid" or claim.max_guesses == 4, seed) -- which is true: there is no such strategy
      end
   end)
end)
