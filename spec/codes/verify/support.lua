-- Writing, changing and checking certificates, through one scratch file.
local assert = require "luassert"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local support = {}

-- Gives a spec file a scratch folder, and returns the path of the certificate in it, and the folder.
function support.open(teardown)
   local folder = shell.folder()
   teardown(function()
      local _ <close> = folder
   end)
   support.path = folder / "proof.cert"
   return support.path, folder
end

-- The text of the certificate of a search.
function support.certify(start, options)
   os.remove(support.path)
   options.certificate, options.memory_mb = support.path, 32
   local strategy, message, code = start:solve(options)
   assert(strategy and strategy.proved or code == "impossible", message)
   return shell.read(support.path)
end

function support.check(contents)
   return zaidimas.check_certificate(shell.write(support.path, contents))
end

-- The text with the first match replaced. There must be one.
function support.replaced(contents, pattern, replacement)
   local forged, count = contents:gsub(pattern, replacement, 1)
   assert.equal(1, count, pattern)
   return forged
end

function support.assert_rejected(contents, fault, line)
   local claim, message, code = support.check(contents)
   assert.same({ nil, "invalid" }, { claim, code })
   assert.matches(("line %s: .*%s"):format(line or "%d+", fault), message)
end

return support
