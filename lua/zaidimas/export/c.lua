--- A solution in C, which is valid C++ too.
return require "zaidimas.export.program" {
   template = "export/solution.c.in",
   comment = "/* %s */",
   quote = function(bytes)
      return '"' .. bytes:gsub("%W", function(byte)
         return ("\\%03o"):format(byte:byte())
      end) .. '"'
   end,
}
