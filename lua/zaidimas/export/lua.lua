--- A solution in Lua.
return require "zaidimas.export.program" {
   template = "export/solution.lua.in",
   comment = "-- %s",
   quote = function(bytes)
      return ("%q"):format(bytes)
   end,
}
