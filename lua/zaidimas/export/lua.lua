--- A program in Lua.
return require "zaidimas.export.program" {
   extension = "lua",
   comment = "-- %s",
   quote = function(bytes)
      return ("%q"):format(bytes)
   end,
}
