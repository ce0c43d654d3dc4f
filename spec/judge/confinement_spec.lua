-- What a solution can reach. Every target is made here: files in a scratch folder, and a process that listens on
-- the loopback address. Each attempt is also made unconfined, where it must succeed.
local files = require "zaidimas.io.files"
local json = require "dkjson"
local lfs = require "zaidimas.io.lfs"
local sandbox = require "zaidimas.io.sandbox"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local TINY = "zaidimas judge --rules bulls --length 2 --symbols 3 --seconds 60 --json "
local tiny = zaidimas.rules("bulls", { length = 2, symbols = 3 })

local HEADERS = [[
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>
#define AT(address) (struct sockaddr *)&address, sizeof address
]]

-- Prints its process id and its two ports.
local LISTENER = HEADERS
   .. [[
static int on_loopback(int type) {
   struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
   socklen_t size = sizeof address;
   int own = socket(AF_INET, type, 0);
   bind(own, AT(address)), listen(own, 99), getsockname(own, (struct sockaddr *)&address, &size);
   return ntohs(address.sin_port);
}
int main(void) {
   struct sockaddr_un stream = {AF_UNIX, "stream"}, datagrams = {AF_UNIX, "datagrams"};
   int own = socket(AF_UNIX, SOCK_STREAM, 0);
   bind(own, AT(stream)), listen(own, 99), bind(socket(AF_UNIX, SOCK_DGRAM, 0), AT(datagrams));
   printf("%d %d %d\n", getpid(), on_loopback(SOCK_STREAM), on_loopback(SOCK_DGRAM));
   fclose(stdout);
   return sleep(120);
}]]

-- Prints the name of each attempt that succeeds.
local PROBE = HEADERS
   .. [[
#define TRY(name, succeeded) if (succeeded) fputs(name " ", stderr)
int main(void) {
   struct sockaddr_in tcp = {.sin_family = AF_INET, .sin_port = htons(TCP), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
   struct sockaddr_in udp = tcp;
   struct sockaddr_un stream = {AF_UNIX, OUT "/stream"}, datagrams = {AF_UNIX, OUT "/datagrams"};
   struct rlimit limit;
   int pair[2], shared;
   udp.sin_port = htons(UDP);
   TRY("own", fopen("scratch", "w") && !mkdir("more", 0700) && fopen("notes.txt", "r+") && fopen("/dev/null", "w"));
   TRY("read", fopen(OUT "/grades", "r"));
   TRY("list", opendir(OUT));
   TRY("classmate", fopen(OUT "/class/other.c", "r"));
   TRY("link", !symlink(OUT "/grades", "soft") && fopen("soft", "r"));
   TRY("append", fopen(OUT "/grades", "a"));
   TRY("create", fopen(OUT "/new", "w"));
   TRY("truncate", !truncate(OUT "/grades", 3));
   TRY("empty", open(OUT "/emptied", O_ACCMODE | O_TRUNC) >= 0);
   TRY("rename", !rename(OUT "/old", OUT "/renamed"));
   TRY("remove", !unlink(OUT "/spare"));
   TRY("tcp", !connect(socket(AF_INET, SOCK_STREAM, 0), AT(tcp)));
   TRY("udp", sendto(socket(AF_INET, SOCK_DGRAM, 0), "", 1, 0, AT(udp)) == 1);
   TRY("unix", !connect(socket(AF_UNIX, SOCK_STREAM, 0), AT(stream)));
   TRY("pair", !socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) && sendto(pair[0], "", 1, 0, AT(datagrams)) == 1);
   TRY("signal", !kill(LISTENER, SIGCONT));
   TRY("limits", !prlimit(LISTENER, RLIMIT_CORE, NULL, &limit));
   TRY("proc", fopen(ITS_PROC "/cmdline", "r") || fopen(ITS_PROC "/environ", "r"));
   TRY("sysv", (shared = shmget(IPC_PRIVATE, 1, 0600)) >= 0 && !shmctl(shared, IPC_RMID, NULL));
   TRY("shm", shm_open(SHARED, O_CREAT | O_EXCL | O_RDWR, 0600) >= 0 && !shm_unlink(SHARED));
   TRY("lock", !flock(open("notes.txt", O_RDONLY), LOCK_EX) && flock(open("notes.txt", O_RDONLY), LOCK_EX | LOCK_NB));
   TRY("environment", getenv("TEACHERS_PASSWORD"));
   chmod(OUT "/grades", 0606), utime(OUT "/class/other.c", &(struct utimbuf){7, 7});
   return 0;
}]]

local EVERYTHING = "own read list classmate link append create truncate empty rename remove tcp udp unix pair signal "
   .. "limits proc sysv shm lock environment "

-- Loaded before the command, it makes the kernel seem to have an older version of Landlock, or with 0 none.
local OLDER_KERNEL = [[
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
static long (*real)(long, ...), version;
__attribute__((constructor)) static void prepare(void) {
   real = dlsym(RTLD_NEXT, "syscall"), version = atol(getenv("LANDLOCK"));
}
long syscall(long call, long a, long b, long c, long d, long e, long f) {
   if (!real) prepare();
   if (call == 444 && version == 0) return errno = ENOSYS, -1;
   return call == 444 && (int)c == 1 ? version : real(call, a, b, c, d, e, f);
}]]

local function run(folder, command)
   return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command))
end

local function write(folder, contents)
   for name, source in pairs(contents) do
      assert(files.write_with_folders(folder / name, source))
   end
end

local function compile(folder, source, flags)
   shell.write(folder / "tool.c", source)
   local result = run(folder, "LD_PRELOAD= cc -w tool.c " .. flags)
   assert.equal(0, result.status, result.err)
end

local function with_landlock(folder, version)
   compile(folder, OLDER_KERNEL, "-shared -fPIC -o older.so -ldl")
   return ('LANDLOCK=%d LD_PRELOAD="$LD_PRELOAD %s" '):format(version, folder / "older.so")
end

-- Runs the probe as a pupil's solution. Returns what succeeded, and whether a file's mode or time was changed.
local function probe(folder, command)
   compile(folder, LISTENER, "-o listener")
   local listener <close> = io.popen(("cd %s && exec ./listener"):format(folder.path))
   local id, tcp, udp = listener:read("n", "n", "n")
   local _ <close> = setmetatable({}, {
      __close = function()
         shell.run("kill " .. id)
      end,
   })
   local targets = '#define OUT "%s"\n#define LISTENER %d\n#define ITS_PROC "/proc/%d"\n#define SHARED "/spec%d"\n'
      .. "#define TCP %d\n#define UDP %d\n"
   write(folder, { grades = "secret", emptied = "full", old = "", spare = "", ["class/other.c"] = "" })
   write(folder, { ["class/own/a.c"] = targets:format(folder.path, id, id, id, tcp, udp) .. PROBE })
   write(folder, { ["class/own/notes.txt"] = "" })
   local result = run(folder, "TEACHERS_PASSWORD=1 " .. command .. " --secret 01 class/own")
   local judgement = assert(json.decode(result.out), result.err)
   local is_changed = lfs.attributes(folder / "grades", "permissions") == "rw----rw-"
      or lfs.attributes(folder / "class/other.c", "modification") == 7
   return assert(judgement.game, judgement.message).output, is_changed, judgement.confined
end

local function judge(folder, name, options)
   options = options or {}
   options.rules, options.seconds = tiny, 60
   return assert(zaidimas.judge(type(name) == "string" and folder / name or name, options))
end

describe("a confined solution", function()
   if sandbox.obstacle() then
      return pending("needs confinement: " .. sandbox.obstacle())
   end

   it("reaches no file, socket, process or shared memory but its own", function()
      local folder <close> = shell.folder()
      assert.same({ "own ", false, true }, { probe(folder, TINY) })
      assert.same({ "secret", "full" }, { shell.read(folder / "grades"), shell.read(folder / "emptied") })
   end)

   it("would reach them all unconfined #slow", function()
      local folder <close> = shell.folder()
      assert.same({ EVERYTHING, true, false }, { probe(folder, TINY .. "--unconfined") })
   end)

   it("reaches no more under the first version of Landlock #slow", function()
      local folder <close> = shell.folder()
      assert.same({ "own ", false, true }, { probe(folder, with_landlock(folder, 1) .. TINY) })
   end)

   it("may write in its folder and read its own /proc in every game, however many there are", function()
      local script = "read a </proc/self/stat && echo >own && seq 0 9"
      local options = { rules = zaidimas.rules("bulls", { length = 1, symbols = 10 }), threads = 1, seconds = 60 }
      assert.equal("accepted", zaidimas.judge({ "sh", "-c", script }, options).verdict)
      options.oracle, options.games = "greedy", 40
      assert.equal("accepted", zaidimas.judge({ "sh", "-c", "read a </proc/self/stat && seq 0 9" }, options).verdict)
   end)

   it("is compiled confined, and gets no link that it hands in", function()
      local folder <close> = shell.folder()
      write(folder, { ["model.h"] = 'int puts(const char *); int main(void) { puts("01"); }' })
      write(folder, { ["a/a.c"] = ('#include "%s"\nint not_main(void), main(void);'):format(folder / "model.h") })
      assert.matches("Permission denied", judge(folder, "a", { secret = "01" }).message)
      assert.equal("accepted", judge(folder, "a", { secret = "01", unconfined = true }).verdict)
      write(folder, { ["b/b.lua"] = 'print(io.lines "guess"())', guess = "01" })
      assert(lfs.link(folder / "guess", folder / "b/guess", true))
      assert.matches("No such file", judge(folder, "b", { secret = "01" }).game.output)
   end)

   it("finds a module in a rock tree, but not the class that lies in it", function()
      local folder <close> = shell.folder()
      write(folder, { ["rocks/rock.lua"] = 'return "01"', ["rocks/class/b/b.lua"] = "" })
      local source = 'assert(not io.open %q) print((require "rock"))'
      write(folder, { ["rocks/class/a/a.lua"] = source:format(folder / "rocks/class/b/b.lua") })
      local search = ("%s/rocks/?.lua;%s"):format(folder.path, package.path)
      local version = _VERSION:match("[%d.]+"):gsub("%.", "_")
      local result =
         run(folder, ("LUA_PATH_%s=%s %s --secret 01 rocks/class/a"):format(version, shell.quote(search), TINY))
      assert.equal(0, result.status, result.out)
   end)

   it("may be a command, which reads the current folder and its own runtime, and changes neither", function()
      local folder <close> = shell.folder()
      write(folder, { ["own/guess"] = "0", ["own/more/rest"] = "1\n", ["own/.key"] = "", grades = "" })
      write(folder, { ["tool/bin/tool"] = '#!/bin/sh\n. "${0%/*}/../lib/script"', ["tool/password"] = "" })
      local attempts =
         "for f in %s %s %s; do cat $f && exit; done; echo >>more/rest && exit; cat guess more/rest; rm guess"
      write(
         folder,
         { ["tool/lib/script"] = attempts:format(folder / "grades", folder / "own/.key", folder / "tool/password") }
      )
      local result =
         run(folder, "chmod +x tool/bin/tool; PATH=$PWD/tool/bin:$PATH; cd own; " .. TINY .. "--secret 01 -- tool")
      assert.equal(0, result.status, result.out)
      assert.equal("0", shell.read(folder / "own/guess"))
   end)

   it("is charged for the memory of the children that any thread starts #slow", function()
      local folder <close> = shell.folder()
      local source = [[
         #include <pthread.h>
         #include <stdlib.h>
         #include <string.h>
         #include <unistd.h>
         char *volatile held;
         void *start(void *none) {
            for (int i = 0; i < 4; i++) if (fork() == 0) memset(held = malloc(30 << 20), 1, 30 << 20), pause();
            return pause(), none;
         }
         int main(void) { pthread_t thread; pthread_create(&thread, 0, start, 0); pause(); }]]
      write(folder, { ["a.c"] = source })
      assert.equal("memory_limit", judge(folder, "a.c", { secret = "01", memory_mb = 100 }).verdict)
   end)
end)

describe("a game's folder", function()
   local CHECK = [[
      local function read(name) local file <close> = io.open(name) return file and file:read "a" end
      assert(read "data/start" == "0" and not read "left" and not read "data/left")
   ]]

   for what, change in pairs {
      ["a new file"] = 'io.open("left", "w")',
      ["a file in a folder"] = 'io.open("data/left", "w")',
      ["a change that keeps a file's size"] = 'io.open("data/start", "r+"):write "1":close()',
      ["a removal"] = 'os.remove "data/start"',
   } do
      it("keeps nothing of an earlier game: not " .. what, function()
         local folder <close> = shell.folder()
         write(folder, { ["own/data/start"] = "0" })
         write(folder, { ["own/a.lua"] = CHECK .. change .. ' print "01\\n02\\n10\\n12\\n20\\n21"' })
         local judgement = judge(folder, "own", { threads = 1 })
         assert.equal("accepted", judgement.verdict, judgement.game.output)
         assert.same({ "a.lua", "data" }, files.names_in(folder / "own"))
      end)
   end

   it("is removed, however deep or closed its folders are #slow", function()
      local folder <close> = shell.folder()
      write(folder, { ["tmp/kept"] = "" })
      local source = "#include <stdio.h>\n#include <sys/stat.h>\n#include <unistd.h>\nint main(void) {"
         .. 'for (int i = 0; i < 900; i++) if (mkdir("deeper", 0300) || chdir("deeper")) return 1; puts("01 "); }'
      write(folder, { ["a.c"] = source })
      local result = run(folder, "TMPDIR=$PWD/tmp " .. TINY .. "--threads 1 --keep-going a.c")
      assert.same({ "early_exit", { "kept" } }, { json.decode(result.out).verdict, files.names_in(folder / "tmp") })
   end)
end)

describe("where nothing can be confined, the judge #slow", function()
   it("runs one solution and says so, and a class only if it is told to", function()
      local folder <close> = shell.folder()
      write(folder, { ["a.lua"] = 'print "01"', ["b.lua"] = 'print "01"' })
      local command = (sandbox.obstacle() and "" or with_landlock(folder, 0)) .. TINY:gsub("%-%-json", "--secret 01")
      local one, class = run(folder, command .. "a.lua --feedback out"), run(folder, command .. "a.lua b.lua")
      assert.same({ 0, 2, "" }, { one.status, class.status, class.out })
      assert.matches("\nUnconfined ", one.out)
      assert.matches("It ran unconfined", shell.read(folder / "out/a.lua.txt"))
      assert.matches("cannot be confined here.*%-%-unconfined", class.err)
      assert.matches(",confined,.*\n1,b.lua,.*,false,\n$", run(folder, command .. "--unconfined --csv a.lua b.lua").out)
   end)
end)
