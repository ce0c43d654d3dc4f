--- The olympiad's ZAIDIMAS module: `atsp, vietoj = ejimas(number)`.
---
--- Run alone, it is the demonstration module: it asks for a secret, and answers guesses about it.
--- Under `zaidimas judge` it passes the guesses on. Either way it ends the program when the game is over.
--- The judge starts a solution once for every secret, and the kit hands out a copy, so this file loads nothing else.
local unit = {}

local FIRST_CALL_REFUSED = 100

--- A contest package's copy has this set, and asks the contest system over the standard input and output.
local STDIO = false

--- A kit's copy has these in the kit's language.
local MESSAGES = {
   greeting = "This is the demonstration module. Think of a number with four different digits:",
   bad_secret = "The secret must be a four-digit number.",
   repeated_digit = "The secret's digits must all differ.",
   too_many = "The limit of %s guesses is exceeded.",
   bad_guess = "The guess %s is not a four-digit number.",
   found_at_once = "Found in %s guess.",
   found = "Found in %s guesses.",
}

--- How the demonstration counts a repeated digit: "zaidimas" at every position, "mastermind" once.
unit.scoring = "zaidimas"

--- Ends the program. As with the task's module, the exit status is 0 however the game went.
---@param format string
---@param ... any
local function halt(format, ...)
   print(format:format(...))
   os.exit(true)
end

---@param number any
---@return string? digits nil unless it is an integer from 1000 to 9999
local function four_digits(number)
   local integer = math.tointeger(tonumber(number))
   return integer and integer >= 1000 and integer <= 9999 and tostring(integer) or nil
end

---@return string
local function ask_for_secret()
   print(MESSAGES.greeting)
   local secret = four_digits((io.stdin:read "l" or ""):gsub("^\u{FEFF}", ""):match "^%s*(%d+)%s*$") or ""
   if secret == "" then
      halt(MESSAGES.bad_secret)
   elseif secret:find "(.).*%1" then
      halt(MESSAGES.repeated_digit)
   end
   return secret
end

---@param secret string
---@param guess string
---@return integer atsp
---@return integer vietoj
local function score(secret, guess)
   local found, in_place = 0, 0
   for i = 1, #guess do
      local digit = guess:sub(i, i)
      local counts = unit.scoring ~= "mastermind" or guess:find(digit) == i
      found = found + (counts and secret:find(digit) and 1 or 0)
      in_place = in_place + (secret:sub(i, i) == digit and 1 or 0)
   end
   return found, in_place
end

---@return fun(number: any): integer, integer
local function demonstration()
   local secret, calls = nil, 0
   return function(number)
      secret, calls = secret or ask_for_secret(), calls + 1
      local guess = four_digits(number)
      if calls == FIRST_CALL_REFUSED then
         halt(MESSAGES.too_many, FIRST_CALL_REFUSED - 1)
      elseif not guess then
         halt(MESSAGES.bad_guess, tostring(number))
      elseif guess == secret then
         halt(calls == 1 and MESSAGES.found_at_once or MESSAGES.found, calls)
      end
      return score(secret, guess --[[@as string]])
   end
end

--- Passes the guesses on to a judge.
---@param answers file*
---@param guesses file*
---@return fun(number: any): integer, integer
local function graded(answers, guesses)
   return function(number)
      local written = tostring(math.type(number) and math.tointeger(number) or number):gsub("%c", "?")
      guesses:write(written:find "%S" and written or '""', "\n"):flush()
      local found, in_place = answers:read("n", "n")
      if not in_place or STDIO and in_place == 4 then
         os.exit(true)
      end
      return found, in_place
   end
end

--- Opens the two files of `zaidimas judge`. The blank line tells it that the standard output holds no guesses.
---@return file* answers
---@return file* guesses
local function connect()
   local answers = assert(io.open(os.getenv "ZAIDIMAS_ANSWERS" or "/dev/fd/3"))
   local guesses = assert(io.open(os.getenv "ZAIDIMAS_GUESSES" or "/dev/fd/4", "w"))
   guesses:write("\n"):flush()
   io.stdout:setvbuf "no" -- so that an endless loop loses no line
   return answers, guesses
end

--- Makes a guess, and returns how many of its digits are in the secret, and how many are in place.
--- It does not return from a right guess, from one outside 1000..9999, or from the 100th call.
---@type fun(number: integer): integer, integer
unit.ejimas = STDIO and graded(io.stdin, io.stdout)
   or os.getenv "ZAIDIMAS_JUDGE" and graded(connect())
   or demonstration()

return setmetatable(unit, {
   __call = function(_, number)
      return unit.ejimas(number)
   end,
})
