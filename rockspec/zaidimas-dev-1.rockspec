rockspec_format = "3.0"
package = "zaidimas"
version = "dev-1"

-- `luarocks make` builds the checkout and ignores this. `make rockspec` and `make rock` fill it in.
source = { url = "git+file:///path/to/zaidimas" }

description = {
   summary = "Finds the best way to play a small game, proves it, and teaches it",
   detailed = [[
      A library and a command with a C core. Exact solvers for Bulls and Cows, Mastermind, Wordle
      and any other guessing game, with strategies that anyone can replay or export, and
      certificates that none is better; for the fewest questions that tell a table's rows apart; for
      Nim, Chomp, Hex, Bridg-It, k in a row and two-player games of your own; and for executor
      puzzles. A judge that grades a class in six languages and writes contest packages, worksheets,
      and a course whose exercises answer a wrong solution with the game that it loses.
   ]],
   license = "MIT",
   labels = { "game", "solver", "education", "commandline" },
}

-- On Windows the build needs the make and the shell of MSYS2.
supported_platforms = { "unix", "mingw32" }

dependencies = {
   "lua >= 5.4",
   "argparse >= 0.7",
   "dkjson >= 2.5",
   "lua-term >= 0.7",
   "luafilesystem >= 1.7",
   "penlight >= 1.13",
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
   platforms = {
      mingw32 = { variables = { LUA_LIBRARY = '"$(LUA_LIBDIR)/$(LUALIB)"' } },
   },
   install = { bin = { zaidimas = "lua/bin/zaidimas" } },
   copy_directories = { "docs" },
}

test = { type = "command", command = "make", flags = { "test", "NO_APT=1" } }
