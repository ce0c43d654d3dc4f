--- Replaying a strategy against every secret. It uses only plain rules, never the core.
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

---@param plain zaidimas.PlainRules
---@param history zaidimas.Step[]
---@param secret zaidimas.Code
---@return boolean
local function fits(plain, history, secret)
   for _, step in ipairs(history) do
      if plain.score(secret, step.guess) ~= step.answer or step.won == (secret ~= step.guess) then
         return false
      end
   end
   return true
end

--- The node at which the secret is found, or nil and what goes wrong.
---@param plain zaidimas.PlainRules
---@param node zaidimas.Node
---@param secret zaidimas.Code
---@return zaidimas.Node?, string?
local function replay(plain, node, secret)
   while node.guess ~= secret do
      local answer = plain.score(secret, node.guess)
      local child = tree.child(node, answer)
      if not child then
         return nil, ("it has no guess after %s is answered %s"):format(text.show(node.guess), text.show(answer))
      end
      node = child
   end
   return node.wins and node or nil, "it guesses the secret but does not count that as a win"
end

--- A strategy's figures count its winning nodes, so each must be reached by its secret, and each secret must reach one.
---@param plain zaidimas.PlainRules
---@param history zaidimas.Step[]
---@param root? zaidimas.Node
---@return true? verified
---@return zaidimas.Code? secret
---@return string? message
return function(plain, history, root)
   if not root then
      return true
   end
   local reached, culprit, fault = {}, nil, nil
   plain.each_secret(function(secret)
      if not culprit and fits(plain, history, secret) then
         local node, why = replay(plain, root, secret)
         if node then
            reached[node] = true
         else
            culprit, fault = secret, why
         end
      end
   end)
   tree.walk(root, function(node)
      if not culprit and node.wins and not reached[node] then
         culprit, fault = node.guess, "it counts a win with this code that no game reaches"
      end
   end)
   if culprit then
      return nil, culprit, fault
   end
   return true
end
