--- A program in Pascal.
return require "zaidimas.export.program" {
   extension = "pas",
   comment = "{ %s }",
   quote = function(bytes)
      return "'"
         .. bytes:gsub("[^%w ?]+", function(run)
            return "'" .. ("#%d"):rep(#run):format(run:byte(1, -1)) .. "'"
         end)
         .. "'"
   end,
}
