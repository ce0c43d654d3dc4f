--- A solution in Pascal.
return require "zaidimas.export.program" {
   template = "export/solution.pas.in",
   comment = "{ %s }",
   quote = function(bytes)
      return bytes:find "^%w+$" and "'" .. bytes .. "'" or ("#%d"):rep(#bytes):format(bytes:byte(1, -1))
   end,
}
