--- Sixteen hex digits that change if the text is damaged. They are no defence against forgery.
--- Stored files hold them, so the recipe cannot change.
---@param contents string
---@return string
return function(contents)
   local padded, sum = contents .. ("\0"):rep(-#contents % 8), #contents
   for position = 1, #padded, 8 do
      sum = (sum ~ string.unpack("<i8", padded, position)) * 0x9E3779B97F4A7C15
      sum = sum ~ sum >> 32
   end
   return ("%016x"):format(sum)
end
