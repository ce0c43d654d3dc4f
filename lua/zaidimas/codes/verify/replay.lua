--- Replaying a strategy against every secret, and against every placing of the lies if it plays a liar.
--- It uses only the plain scorer, never the core.
local text = require "zaidimas.base.text"

local NO_NODES = {}

--- How many lies are left if this is the secret: less than 0 if it does not fit the history.
---@param book zaidimas.Rulebook
---@param history zaidimas.Step[]
---@param origin zaidimas.Origin
---@param secret zaidimas.Code
---@return integer
local function lies_left(book, history, origin, secret)
   local left = origin.goal.lies or 0
   for turn, step in ipairs(history) do
      local is_false = book.scoring.plain(secret, step.guess) ~= step.answer
      if step.won == (secret ~= step.guess) or is_false and turn <= (origin.trusted or turn) then
         return -1
      end
      left = left - (is_false and 1 or 0)
   end
   return left
end

--- Returns a function that lists what a liar may answer to a guess: whatever some other code would, as the secret.
---@param book zaidimas.Rulebook
---@return fun(guess: zaidimas.Code): zaidimas.Answer[]
local function liars_answers(book)
   local by_form = {}
   return function(guess)
      local form = book.form_of and book.form_of(guess) or guess
      if not by_form[form] then
         local answers, is_listed = {}, {}
         book.each_secret(function(secret)
            local answer = book.scoring.plain(secret, guess)
            if secret ~= guess and not is_listed[answer] then
               answers[#answers + 1], is_listed[answer] = answer, true
            end
         end)
         by_form[form] = answers
      end
      return by_form[form]
   end
end

---@param node zaidimas.Node
---@param answer zaidimas.Answer
---@return zaidimas.Node?
local function child_for(node, answer)
   for _, child in ipairs(node.next or NO_NODES) do
      if child.answer == answer then
         return child
      end
   end
end

--- Returns a function that plays every game for one secret, and says what goes wrong if anything does.
---@param book zaidimas.Rulebook
---@param is_reached table<zaidimas.Node, true> receives the nodes at which a game is won
---@return fun(node: zaidimas.Node, secret: zaidimas.Code, lies: integer): string?
local function replayer(book, is_reached)
   local answers_to = liars_answers(book)
   local function replay(node, secret, lies)
      if node.guess == secret then
         is_reached[node] = true
         return not node.wins and "it guesses the secret but does not count that as a win" or nil
      end
      local truth = book.scoring.plain(secret, node.guess)
      for _, answer in ipairs(lies > 0 and answers_to(node.guess) or { truth }) do
         local child = child_for(node, answer)
         if not child then
            return ("it has no guess after %s is answered %s"):format(text.show(node.guess), text.show(answer))
         end
         local fault = replay(child, secret, answer == truth and lies or lies - 1)
         if fault then
            return fault
         end
      end
   end
   return replay
end

--- The first guess in a branch that counts a win which no game reaches, or that hard mode forbids; and its fault.
---@param book zaidimas.Rulebook
---@param node zaidimas.Node
---@param is_reached table<zaidimas.Node, true>
---@param steps? zaidimas.Step[] the game so far, in hard mode
---@return zaidimas.Code?, string?
local function find_bad_guess(book, node, is_reached, steps)
   local fault = node.wins and not is_reached[node] and "it counts a win with this code that no game reaches"
      or steps and book.hard_fault(steps, node.guess)
   if fault then
      return node.guess, fault
   end
   for _, child in ipairs(node.next or NO_NODES) do
      local later = steps and table.move(steps, 1, #steps, 2, { { guess = node.guess, answer = child.answer } })
      local guess, why = find_bad_guess(book, child, is_reached, later)
      if guess then
         return guess, why
      end
   end
end

--- A strategy's figures count its winning nodes, so each must be reached by its secret, and each secret must reach one.
---@param book zaidimas.Rulebook
---@param history zaidimas.Step[]
---@param root zaidimas.Node
---@param origin zaidimas.Origin
---@return true? verified
---@return zaidimas.Code? secret
---@return string? message
return function(book, history, root, origin)
   local is_reached, culprit, fault = {}, nil, nil
   local replay = replayer(book, is_reached)
   book.each_secret(function(secret)
      local lies = fault and -1 or lies_left(book, history, origin, secret)
      if lies >= 0 then
         culprit, fault = secret, replay(root, secret, lies)
      end
   end)
   if not fault then
      culprit, fault = find_bad_guess(book, root, is_reached, origin.goal.hard and history or nil)
   end
   if fault then
      return nil, culprit, fault
   end
   return true
end
