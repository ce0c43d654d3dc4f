---@meta

---@class zaidimas.core
local core = {}

--- A position of a game that the core knows.
---@class zaidimas.core.Board
---@field game "mnk"|"hex"|"chomp"
---@field rows integer
---@field columns integer
---@field k integer
---@field exact? boolean in k in a row, a longer line does not win
---@field cells string row by row: "." is empty, "O" is Black's, and anything else White's or chocolate
---@field black_to_move boolean

--- A position of a game whose rules are Lua functions.
---@class zaidimas.core.Script
---@field state any
---@field black_to_move boolean
---@field moves fun(state: any): any[]?
---@field after fun(state: any, move: any): any
---@field winner? fun(state: any, turn: zaidimas.Side): string?
---@field key? fun(state: any): any
---@field turn? fun(state: any): zaidimas.Side
---@field score? fun(state: any): number
---@field wants_margin? boolean the `number` of each answer is then the margin, in half points
---@field complain fun(callback: string, result: any) raises an error about what a callback returned

--- Moves are numbers from 1, and 0 is none: a cell of a board, or a place in a script's list of moves.
---@class zaidimas.core.Question
---@field opening integer asks about the position after this move
---@field known zaidimas.Value|"unknown" needed by the method "quickest"

---@class zaidimas.core.Task
---@field [integer] zaidimas.core.Question
---@field method "specialist"|"alpha_beta"|"quickest"|"grundy"
---@field prunings table<string, boolean>

---@class zaidimas.core.Answers
---@field [integer] { value: zaidimas.Value, move: integer, number: integer } `number` is plies or a Grundy value
---@field nodes integer

--- Answers questions about a position, with one transposition table for them all.
---@param position zaidimas.core.Board|zaidimas.core.Script
---@param task zaidimas.core.Task
---@param budget zaidimas.core.Budget
---@return zaidimas.core.Answers?
---@return zaidimas.Stop|"loops"|"too_deep"|"not_normal"|nil
function core.solve_game(position, task, budget) end

---@class zaidimas.core.ThreatTask
---@field [integer] zaidimas.core.Question
---@field prunings table<string, boolean>
---@field nodes? integer for each question; by default as many as are worth spending before `solve_game`
---@field proof? string lemmas to start from, which are checked again
---@field weights? number[] for tuning: those of csrc/games/threats/weights.h, in their order
---@field keep? fun(proof: string) receives the lemmas now and then, and when a question ends

---@class zaidimas.core.ThreatAnswers
---@field [integer] { value: "win"|"loss"|"unknown", move: integer }
---@field nodes integer
---@field proof? string of the answer, if there was one question and it is decided

--- Looks for a win by threats, for either side, in k in a row.
---@param position zaidimas.core.Board
---@param task zaidimas.core.ThreatTask
---@param budget zaidimas.core.Budget
---@return zaidimas.core.ThreatAnswers?
---@return zaidimas.Stop|"bad_proof"|nil
function core.prove_by_threats(position, task, budget) end

--- Checks the text of a certificate of k in a row. It holds unless there is a `fault`, which is on that `line`.
---@param contents string
---@param budget zaidimas.core.Budget
---@return { fault: string?, line: integer, lemmas: integer }?
---@return zaidimas.Stop?
function core.check_threats(contents, budget) end

--- Guesses a good move for a board of stones. "forced" finds only a win in one or the block of one;
--- "playouts" knows only the rules. The move is 0 if there is none. A spent budget is no failure here.
---@param position zaidimas.core.Board
---@param task { method: "forced"|"playouts"|"search", effort: integer, seed: integer }
---@param budget zaidimas.core.Budget
---@return integer move
---@return zaidimas.Stop?
function core.estimate_move(position, task, budget) end

return core
