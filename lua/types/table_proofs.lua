---@meta

---@class zaidimas.core
---@field MAX_TABLE_ROWS integer the most that the checker of tables reads
---@field MAX_TABLE_COLUMNS integer
local core = {}

--- But for the first three, these are what the checker has read of a certificate that holds.
---@class zaidimas.core.TableVerdict
---@field stop? zaidimas.Stop the budget ended first, so there is no verdict
---@field fault? string why the certificate is rejected
---@field line? integer where
---@field ends_on_knowing boolean
---@field consistent boolean
---@field is_total boolean the claim is about the total, and not the worst case
---@field secrets integer
---@field guesses integer
---@field first_column? integer from 1
---@field within? integer
---@field least? integer in units; nil if the claim is that no strategy exists
---@field weight_exponent integer
---@field cost_exponent integer
---@field table_start integer the text from here has the costs and the rows
---@field table_end integer

--- Runs csrc/checker/tables.c on the text of a certificate.
---@param contents string
---@param budget zaidimas.core.Budget
---@return zaidimas.core.TableVerdict
function core.check_table(contents, budget) end
