--- A program in C, which is valid C++ too.
return require "zaidimas.export.program" {
   extension = "c",
   comment = "/* %s */",
   quote = function(bytes)
      return '"' .. bytes:gsub("[^%w ]", function(byte)
         return ("\\%03o"):format(byte:byte())
      end) .. '"'
   end,
}
