local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local shell = require "spec.support.shell"

describe("JSON that we write", function()
   it("has U+FFFD for each byte that is not UTF-8, in keys too", function()
      assert.equal('{"k\u{FFFD}":"\u{FFFD}ž\u{FFFD}"}', json.encode { ["k\xFE"] = "\xE0ž\xC5" })
      for _, bad in ipairs { "\xED\xA0\x80", "\xC0\x80", "\xF4\x90\x80\x80" } do
         assert.equal('"' .. ("\u{FFFD}"):rep(#bad) .. '"', json.encode(bad))
      end
   end)

   it("keeps valid text as it is", function()
      assert.equal('["","žąsis 🦆"]', json.encode { "", "žąsis 🦆" })
   end)
end)

describe("a path", function()
   it("is split into its folder and its name", function()
      for path, parts in pairs { a = { ".", "a" }, ["/a"] = { "/", "a" }, ["a/b/c\\d"] = { "a/b", "c\\d" } } do
         assert.same(parts, { files.folder_of(path), files.name_of(path) })
      end
   end)

   it("gets its folders made, or names the one that cannot be", function()
      local folder <close> = shell.folder()
      assert(files.make_folders(folder / "a//b/"))
      assert(files.write_with_folders(folder / "a/b/c/file", ""))
      assert.matches("cannot make the folder .*/file: ", (select(2, files.make_folders(folder / "a/b/c/file/d"))))
   end)
end)

describe("a scratch folder", function()
   it("goes with all that is in it, but not with what its links point to", function()
      local outside <close> = shell.folder()
      shell.write(outside / "kept", "")
      local path
      do
         local scratch <close> = assert(process.scratch_folder())
         path = scratch.path
         assert(files.write_with_folders(path .. "/a/.b/c", ""))
         assert(lfs.link(outside.path, path .. "/a/link", true))
      end
      assert.is_nil((lfs.attributes(path)))
      assert.is_table((lfs.attributes(outside / "kept")))
   end)
end)

describe("a program", function()
   it("gets its settings on top of our environment", function()
      local command, settings = { "sh", "-c", 'echo "$HOME $HOME2 $PATH"' }, { "HOME=a", "HOME2=b" }
      local printed = process.complete({ command = command, settings = settings, memory_mb = 256, seconds = 60 }).output
      assert.equal(("a b %s\n"):format(os.getenv "PATH"), printed)
   end)
end)

describe("the default number of threads", function()
   it("is that of the cores that the process may use", function()
      if shell.run("command -v taskset").status ~= 0 then
         return pending "taskset is Linux's"
      end
      local first_core = shell.run("taskset -cp $$").out:match ": (%d+)"
      local command = "taskset -c %s %s -e 'print(require[[zaidimas.core]].cores())'"
      assert.equal("1\n", shell.run(command:format(first_core, shell.LUA)).out)
      assert.equal(tonumber(shell.run("nproc").out), core.cores())
   end)
end)

describe("on a system without /dev/fd, the judge #slow", function()
   it("reaches a unit through named pipes, and removes them", function()
      -- Linux's /dev/fd is a link into /proc, so an empty /proc, seen by this command alone, takes it away.
      local without_proc = "unshare -rm sh -c 'mount -t tmpfs none /proc && ! test -e /dev/fd/0 && %s'"
      if shell.run(without_proc:format "true").status ~= 0 then
         return pending "needs mount namespaces"
      end
      local folder <close> = shell.folder()
      assert(lfs.mkdir(folder / "tmp"))
      local judge = "zaidimas export --unit --save six.lua && TMPDIR=tmp zaidimas judge six.lua --games 20"
      local result = shell.run(("cd %s && %s"):format(folder.path, without_proc:format(judge)))
      assert.matches("accepted", result.out .. result.err)
      assert.is_true(lfs.rmdir(folder / "tmp"))
   end)
end)
