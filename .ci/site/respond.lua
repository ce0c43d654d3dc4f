-- lua5.4 .ci/site/respond.lua FOLDER ADDRESS...
-- Prints what the site's Lua makes of each address on the native core, a response to a line. FOLDER is its home.
local json = require "zaidimas.io.json"
local site = require "site"

require("site.visit").home = arg[1]
for i = 2, #arg do
   print(site.respond(json.encode { address = arg[i] }, function() end))
end
