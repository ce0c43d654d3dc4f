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
      local wins = secret == step.guess and not book.has_tests
      if step.won == not wins or is_false and turn <= (origin.trusted or turn) then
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

--- The secrets that reach each node at which a game ends.
---@alias zaidimas.Arrivals table<zaidimas.Node, table<zaidimas.Code, true>>

--- Returns a function that plays every game for one secret, and says what goes wrong if anything does.
---@param book zaidimas.Rulebook
---@param arrivals zaidimas.Arrivals receives them
---@return fun(node: zaidimas.Node, secret: zaidimas.Code, lies: integer): string?
local function replayer(book, arrivals)
   local answers_to = liars_answers(book)
   local function replay(node, secret, lies)
      if node.known or node.guess == secret and not book.settings.ending then
         arrivals[node] = arrivals[node] or {}
         arrivals[node][secret] = true
         return not node.known and not node.wins and "it guesses the secret but does not count that as a win" or nil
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

--- A guess that tells two of some secrets apart, if any does. A secret that can be guessed is told from all others.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.Code[] at least two
---@return zaidimas.Code?
local function find_splitter(book, secrets)
   for _, guess in ipairs(book.has_tests and book.settings.guesses or { secrets[1] }) do
      local answer = book.scoring.plain(secrets[1], guess)
      for i = 2, #secrets do
         if book.scoring.plain(secrets[i], guess) ~= answer then
            return guess
         end
      end
   end
end

--- A leaf must list just the secrets that reach it, and leave nothing to ask. Returns a secret for which it fails.
---@param book zaidimas.Rulebook
---@param leaf zaidimas.Node
---@param arrived table<zaidimas.Code, true>
---@return zaidimas.Code?, string?
local function find_leaf_fault(book, leaf, arrived)
   local secrets = assert(leaf.known)
   for _, secret in ipairs(secrets) do
      if not arrived[secret] then
         return secret, "it lists this secret at a leaf where its game does not end"
      end
      arrived[secret] = nil
   end
   if next(arrived) then
      return next(arrived), "its game ends at a leaf that does not list this secret"
   end
   local splitter = secrets[2] ~= nil and leaf.label == nil and find_splitter(book, secrets)
   if splitter then
      return secrets[1], ("it stops while %s can still tell its secrets apart"):format(text.show(splitter))
   end
end

--- The first node in a branch that counts a win which no game reaches, that is a false leaf, or whose guess hard mode
--- forbids: a code of it, and its fault.
---@param book zaidimas.Rulebook
---@param node zaidimas.Node
---@param arrivals zaidimas.Arrivals
---@param steps? zaidimas.Step[] the game so far, in hard mode
---@return zaidimas.Code?, string?
local function find_bad_node(book, node, arrivals, steps)
   if node.known then
      return find_leaf_fault(book, node, arrivals[node] or {})
   end
   local fault = node.wins and not arrivals[node] and "it counts a win with this code that no game reaches"
      or steps and book.hard_fault(steps, node.guess)
   if fault then
      return node.guess, fault
   end
   for _, child in ipairs(node.next or NO_NODES) do
      local later = steps and table.move(steps, 1, #steps, 2, { { guess = node.guess, answer = child.answer } })
      local guess, why = find_bad_node(book, child, arrivals, later)
      if guess then
         return guess, why
      end
   end
end

--- A strategy's figures count the nodes at which games end, so each must be reached by its secret, and each secret
--- must reach one.
---@param moment zaidimas.Moment where the strategy begins
---@param root zaidimas.Node
---@param origin zaidimas.Origin
---@return true? verified
---@return zaidimas.Code? secret
---@return string? message
return function(moment, root, origin)
   local book, history, arrivals, culprit, fault = moment.book, moment.history, {}, nil, nil
   local replay = replayer(book, arrivals)
   local function play(secret)
      local lies = fault and -1 or lies_left(book, history, origin, secret)
      if lies >= 0 then
         culprit, fault = secret, replay(root, secret, lies)
      end
   end
   for _, secret in ipairs(moment.among or {}) do
      play(secret)
   end
   if not moment.among then
      book.each_secret(play)
   end
   if not fault then
      culprit, fault = find_bad_node(book, root, arrivals, origin.goal.hard and history or nil)
   end
   if fault then
      return nil, culprit, fault
   end
   return true
end
