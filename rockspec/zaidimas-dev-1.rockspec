rockspec_format = "3.0"
package = "zaidimas"
version = "dev-1"

-- `luarocks make` builds the checkout and ignores this. To pack or build from git, name a clone here.
source = { url = "git+file:///path/to/zaidimas" }

description = {
   summary = "Finds the best way to play a small game, proves it, and teaches it",
   detailed = [[
      Exact solvers with a C core for Bulls and Cows, Mastermind and any other guessing game,
      with strategies that anyone can replay. A library and a command.
   ]],
   license = "MIT",
   labels = { "game", "solver", "education" },
}

supported_platforms = { "unix" }

dependencies = {
   "lua >= 5.4",
   "argparse >= 0.7",
   "dkjson >= 2.5",
   "lua-term >= 0.7",
   "luafilesystem >= 1.7",
}

build = {
   type = "make",
   install_target = "install-library",
   variables = {
      FLAVOUR = "rock",
      CFLAGS = "$(CFLAGS)",
      LIBFLAG = "$(LIBFLAG)",
      LUA_INCDIR = "$(LUA_INCDIR)",
      LUADIR = "$(LUADIR)",
      LIBDIR = "$(LIBDIR)",
   },
   install = { bin = { zaidimas = "lua/bin/zaidimas" } },
   copy_directories = { "docs" },
}

test = { type = "command", command = "make", flags = { "test", "NO_APT=1" } }
