---@meta

---@class zaidimas.core
---@field MAX_CERTIFIED_GUESSES integer the most that the checker lists
---@field MAX_CERTIFIED_SECRETS integer
local core = {}

--- How a certificate writes symbols and answers. The text of each answer stands under its number, from 0.
---@class zaidimas.core.Spelling
---@field symbols string one byte for each
---@field [integer] string

---@class zaidimas.core.Verdict
---@field stop? zaidimas.Stop the budget ended first, so there is no verdict
---@field fault? string why the certificate is rejected
---@field line integer where
---@field secrets? integer how many the claim is about, if it holds

--- Runs csrc/checker/checker.c on the text of a certificate.
---@param contents string
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Verdict
function core.check_certificate(contents, budget) end
