---@meta

-- Codes and answers cross into the core as the integers of csrc/codes/rules.h.

---@class zaidimas.core
---@field MAX_ANSWERS integer the winning one included; as an answer it matches nothing
---@field CELL_ANSWERS integer rules with more answers are wide, and have no search against lies
---@field MAX_CODES integer
---@field MAX_LIES integer
---@field TREE_BYTES integer the least memory that a whole strategy takes for each secret
local core = {}

---@class zaidimas.core.Rules
local Rules = {}

---@class zaidimas.core.Set
local Set = {}

--- The codes are the two lists if those are given, and else a pattern.
---@class zaidimas.core.Shape
---@field scoring string the name of a descriptor in csrc/codes/scoring.c
---@field length integer
---@field symbols integer up to 36; in Wordle's lists up to 255, where a symbol takes 6 to 8 bits and a code 63
---@field secret_repeats? boolean
---@field guess_repeats? boolean
---@field never_first? integer a symbol that cannot lead
---@field secrets? integer[] ascending
---@field guesses? integer[] ascending, with the secrets among them

--- In whole units, by the core's numbers for the codes.
---@class zaidimas.core.Prices
---@field ends_on_knowing boolean
---@field weights? table<integer, integer>
---@field usual_weight integer of a secret that has none of its own
---@field costs? table<integer, integer>
---@field usual_cost integer
---@field labels? table<integer, integer> a secret with none is its own

---@class zaidimas.core.Request
---@field prices? zaidimas.core.Prices
---@field consistent? boolean the guesses passed must then be the secrets themselves
---@field hard? boolean hard mode, after the answers that the secrets were filtered by
---@field first_guess? integer
---@field heuristic? zaidimas.Heuristic
---@field minimize? "worst"|"average"
---@field max_guesses? integer
---@field must_beat? integer it is enough to prove that no total is below this, or under costs no worst case
---@field is_sketch? boolean a good tree from narrow beams, and no proof
---@field slice? integer from 0: try only the openings in this one
---@field slices? integer of so many
---@field spelling? zaidimas.core.Spelling asks an exact search for the lemmas of a certificate
---@field certifies_table? boolean asks it for those of a certificate that carries its table
---@field claim? zaidimas.core.Bound for `join_pieces`
---@field cited? zaidimas.core.Citation[] likewise
---@field lies? integer
---@field steps? { guess: integer, answer: integer }[] made since the secrets were filtered; any may have been a lie
---@field limit? integer how many guesses to list

---@class zaidimas.core.Solution
---@field nodes? string the tree, parents first, each node packed as "=I8I4I2B": guess, parent, answer, mark
---@field lemmas? string the claim from its guesses left on, and a line for each lemma; nil if it stopped
---@field rows? string[] beside the lemmas of a table: for each secret its answers, each after a space
---@field slice? string the first guesses that those are about, if the search was of a slice
---@field folder? string of the pieces that they cite; a checkpoint sets it
---@field least_worst integer in guesses
---@field least_dearest? integer the same in costs, where guesses have them
---@field least_total integer
---@field searched integer
---@field stop? zaidimas.Stop

---@param shape zaidimas.core.Shape
---@return zaidimas.core.Rules
function core.rules(shape) end

--- Rules from a table. The secrets are the first guesses, unless those are tests.
---@param secrets integer
---@param guesses integer
---@param row fun(secret: integer): string a "B" or a "<I2" for each guess, 0 for the secret itself; both count from 0
---@param has_tests? boolean no guess wins, so no answer is 0
---@return zaidimas.core.Rules
function core.tabulate(secrets, guesses, row, has_tests) end

---@return integer secrets
---@return integer guesses
function Rules:counts() end

--- How many answers there are, the winning one included.
---@return integer
function Rules:answers() end

--- The memory that a set of so many codes takes.
---@param count integer
---@return integer
function Rules:list_bytes(count) end

---@param code integer
---@param is_secret? boolean
---@return boolean
function Rules:allows(code, is_secret) end

---@param secret integer
---@param guess integer
---@return integer answer
function Rules:score(secret, guess) end

---@param rules zaidimas.core.Rules
---@param budget? zaidimas.core.Budget for its time, progress and Ctrl-C
---@return zaidimas.core.Set set nil if the budget stops
---@return zaidimas.Stop? stop
function core.every_secret(rules, budget) end

---@param rules zaidimas.core.Rules
---@param budget? zaidimas.core.Budget for its time, progress and Ctrl-C
---@return zaidimas.core.Set set nil if the budget stops
---@return zaidimas.Stop? stop
function core.every_guess(rules, budget) end

---@param rules zaidimas.core.Rules
---@param secrets integer[] ascending
---@return zaidimas.core.Set
function core.some_secrets(rules, secrets) end

---@return integer
function Set:count() end

---@param index integer from 1
---@return integer code
function Set:at(index) end

---@param code integer
---@return boolean
function Set:contains(code) end

--- Whether hard mode allows a guess after the answers that the set was filtered by.
---@param guess integer
---@return boolean
function Set:allows_hard(guess) end

---@param guess integer
---@return integer[] counts that of answer a stands at a + 1
function Set:partition(guess) end

---@param guess integer
---@param answer integer
---@param or_wins boolean keep the guess itself too
---@return zaidimas.core.Set
function Set:filter(guess, answer, or_wins) end

---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Solution
function core.solve_exactly(secrets, guesses, request, budget) end

--- csrc/codes/liar.h has its contract.
---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Solution
function core.solve_with_lies(secrets, guesses, request, budget) end

---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Solution
function core.solve_greedily(secrets, guesses, request, budget) end

---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return integer? guess, zaidimas.Stop? stop
function core.best_guess(secrets, guesses, request, budget) end

---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return integer[]? guesses, zaidimas.Stop? stop
function core.rank(secrets, guesses, request, budget) end

--- The first guesses that differ by more than symmetry, up to the request's limit.
---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@return integer[]
function core.openings(secrets, guesses, request) end

--- The openings with the least totals, up to the request's limit. csrc/codes/openings.h has its contract.
---@param secrets zaidimas.core.Set
---@param guesses zaidimas.core.Set
---@param request zaidimas.core.Request
---@param budget zaidimas.core.Budget
---@return { guess: integer, total: integer, lower_bound: integer, proved: boolean }[] best, zaidimas.Stop? stop
function core.best_openings(secrets, guesses, request, budget) end
