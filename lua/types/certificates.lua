---@meta

---@class zaidimas.core
---@field MAX_CERTIFIED_GUESSES integer the most that the checker lists
---@field MAX_CERTIFIED_SECRETS integer
local core = {}

--- How a certificate writes symbols and answers. The text of each answer stands under its number, from 0.
---@class zaidimas.core.Spelling
---@field symbols string one byte for each
---@field [integer] string

--- No strategy within `max_guesses` has a total below `total`; with no total, there is none.
---@class zaidimas.core.Bound
---@field max_guesses? integer
---@field total? integer

--- A bound that pieces prove, on the secrets that give an answer to a first guess.
---@class zaidimas.core.Citation: zaidimas.core.Bound, zaidimas.Job
---@field numbers integer[] of the pieces

--- The lemmas of a certificate for `request.claim`, which must be true, given those of `request.cited`.
---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return { lemmas: string }?
---@return zaidimas.Stop?
function core.join_pieces(secrets, guesses, request, budget) end

---@class zaidimas.core.Verdict
---@field fault? string why the certificate is rejected
---@field line integer where
---@field piece? integer with a fault: the number of the cited piece that is at fault, or 0
---@field secrets? integer how many the claim is about, if it holds

--- Runs csrc/checker/checker.c on some certificates, each on one thread.
---@param texts string[]
---@param pieces table<integer, string> the heads of those that a single text may cite, by number; they are trusted
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Verdict[]?
---@return zaidimas.Stop?
function core.check_certificates(texts, pieces, budget) end
