--- Checking a certificate together with the pieces that it cites.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local lines = require "zaidimas.io.lines"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"

local pieces = {}

--- The core is given about so many bytes of pieces at a time.
local BATCH_BYTES = 32 << 20

---@param folder string
---@param number integer
---@return string
function pieces.path(folder, number)
   return ("%s/%d.cert"):format(folder, number)
end

--- One complaint for all the numbered files that are not there. A run of numbers is named by its ends.
---@param folder string
---@param numbers integer[] rising
---@param noun string such as "piece"
---@param ending string such as "cert"
---@return string
function pieces.complaint_about_missing(folder, numbers, noun, ending)
   if #numbers == 1 then
      return ("%s/%d.%s is missing"):format(text.printable(folder), numbers[1], ending)
   end
   local runs, first = {}, 1
   for last, number in ipairs(numbers) do
      if numbers[last + 1] ~= number + 1 then
         runs[#runs + 1], first =
            last > first and ("%d to %d"):format(numbers[first], number) or tostring(number), last + 1
      end
   end
   return ("%d %ss are missing in %s: %s"):format(#numbers, noun, text.printable(folder), text.list(runs, "and"))
end

--- A certificate's pieces, as far as they have been read.
---@class zaidimas.CitedPieces
---@field folder string
---@field numbers integer[] rising
---@field heads table<integer, string> the text of each up to its first lemma, which is all that a citation needs

---@param contents string
---@return string
local function head_of(contents)
   return contents:sub(1, contents:find("\nlemma", 1, true) or -1)
end

--- Reads the heads of the pieces that a certificate cites.
---@param path string of the certificate
---@param contents string
---@param folder? string where they are, if not where the certificate says
---@return zaidimas.CitedPieces?, string?, string?
function pieces.open(path, contents, folder)
   local cited = { numbers = statement.cited(contents), heads = {} }
   cited.folder = folder or cited.numbers[1] and files.beside(path, statement.folder_of(contents) or ".") or "."
   local missing = {}
   for _, number in ipairs(cited.numbers) do
      missing[#missing + 1] = not lfs.attributes(pieces.path(cited.folder, number)) and number or nil
   end
   if missing[1] then
      return stored.refuse(
         path,
         "a certificate",
         pieces.complaint_about_missing(cited.folder, missing, "piece", "cert")
      )
   end
   for _, number in ipairs(cited.numbers) do
      local piece, message, code = lines.read(pieces.path(cited.folder, number))
      if not piece then
         return nil, message, code
      end
      cited.heads[number] = head_of(piece)
   end
   return cited
end

--- Refuses a piece that is not what it is cited for.
---@param cited zaidimas.CitedPieces
---@param number integer
---@param fault string
---@return nil, string, "invalid"
function pieces.refuse(cited, number, fault)
   local label = statement.label_of(cited.heads[number] or "")
   local remark = label and label.number ~= number and ("; it was written as piece %d"):format(label.number) or ""
   return stored.refuse(pieces.path(cited.folder, number), "a piece", fault .. remark)
end

--- The texts of some pieces, from the one at a place on.
---@param cited zaidimas.CitedPieces
---@param first integer
---@return string[]?, string?, string?
local function read_batch(cited, first)
   local batch, bytes = {}, 0
   while cited.numbers[first + #batch] and bytes < BATCH_BYTES do
      local number = cited.numbers[first + #batch]
      local piece, message, code = lines.read(pieces.path(cited.folder, number))
      if not piece then
         return nil, message, code
      elseif head_of(piece) ~= cited.heads[number] then
         return pieces.refuse(cited, number, "it has changed during the check")
      end
      batch[#batch + 1], bytes = piece, bytes + #piece
   end
   return batch
end

--- Checks each piece by itself, on as many threads as the memory allows.
---@param cited zaidimas.CitedPieces
---@param options zaidimas.BudgetOptions
---@param seconds_left fun(): number
---@return true?, string?, string?
function pieces.check(cited, options, seconds_left)
   local allowed, done, in_hand = budget.from(options), 0, 0
   allowed.progress = options.progress
      and function(progress)
         progress.fraction = (done + (progress.fraction or 0) * in_hand) / #cited.numbers
         return options.progress(progress)
      end
   while done < #cited.numbers do
      local batch, message, code = read_batch(cited, done + 1)
      if not batch then
         return nil, message, code
      end
      allowed.seconds, in_hand = seconds_left(), #batch
      local verdicts, stop = core.check_certificates(batch, {}, allowed)
      if stop == "memory_mb" and allowed.threads > 1 then
         allowed.threads = allowed.threads // 2
      elseif stop then
         return budget.spent(stop, options)
      end
      for _, verdict in ipairs(verdicts or {}) do
         done = done + 1
         if verdict.fault then
            local fault = verdict.piece > 0 and "a piece may not cite others" or verdict.fault
            return pieces.refuse(cited, cited.numbers[done], ("line %d: %s"):format(verdict.line, fault))
         end
      end
   end
   return true
end

return pieces
