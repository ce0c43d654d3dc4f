--- A solution in Lua.
return require "zaidimas.export.program" {
   template = "export/solution.lua.in",
   comment = "-- %s",
   row = "   { %d, %d, %s, %d, %d }",
   quote = function(guess)
      return ("%q"):format(guess)
   end,
}
