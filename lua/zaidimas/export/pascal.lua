--- A solution in Pascal.
return require "zaidimas.export.program" {
   template = "export/solution.pas.in",
   comment = "{ %s }",
   row = "    (atsp: %d; vietoj: %d; guess: %s; first: %d; last: %d)",
   quote = function(guess)
      return guess:find "^%w+$" and "'" .. guess .. "'" or ("#%d"):rep(#guess):format(guess:byte(1, -1))
   end,
}
