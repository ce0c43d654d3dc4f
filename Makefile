# make            build the native core          make install   install it (PREFIX=/usr/local)
# make run        solve the olympiad task        make lint      linters, formatters and types
# make test       run the specs                  make format    apply the formatters
# make bench      run the benchmarks             make rock      pack the last commit for LuaRocks
# make static     the core as a static library   make windows   a folder for Windows, cross-built
# make site       the library as a web site      make clean, make uninstall
#
# `run` and `test` install missing Debian packages with apt; NO_APT=1 only lists them.
# ARGS goes to the command, busted or the benchmarks: make run ARGS="solve mastermind"

LUA_VERSION ?= 5.4
LUA ?= lua$(LUA_VERSION)
LUA_INCDIR ?= $(patsubst %/lua.h,%,$(firstword $(wildcard $(foreach prefix,/usr /usr/local /opt/homebrew,\
	$(prefix)/include/lua$(LUA_VERSION)/lua.h $(prefix)/include/lua$(subst .,,$(LUA_VERSION))/lua.h)) /usr/include/lua.h))
PREFIX ?= /usr/local
LUADIR ?= $(PREFIX)/share/lua/$(LUA_VERSION)
LIBDIR ?= $(PREFIX)/lib/lua/$(LUA_VERSION)
BINDIR ?= $(PREFIX)/bin

# Each flavour has its own folder, so that objects built with other flags are never mixed in.
FLAVOUR ?= release
BUILD = .build/$(FLAVOUR)
CORE = $(BUILD)/zaidimas/core.$(EXTENSION)
LAUNCHER = $(BUILD)/bin/zaidimas

VERSION ?= $(shell sed -n 's/^zaidimas.version = "\(.*\)"/\1/p' lua/zaidimas/init.lua)
URL ?= git+file://$(CURDIR)
ROCKSPEC = zaidimas-$(VERSION)-1.rockspec

FLAGS_release = -O3 -DNDEBUG
FLAGS_rock = $(FLAGS_release)
FLAGS_profile = $(FLAGS_release) -g -fno-omit-frame-pointer
FLAGS_strict = -O3 -Werror
FLAGS_clang = $(FLAGS_strict)
FLAGS_cross = -O0 -Werror
FLAGS_asan = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FLAGS_tsan = -O2 -g -fsanitize=thread

# The stock interpreter is not built with a sanitizer, so its runtime has to be loaded first.
RUN_asan = LD_PRELOAD=$(shell $(CC) -print-file-name=libasan.so)
# ThreadSanitizer's is started by the core; a shell that meets it unstarted crashes.
RUN_tsan = LD_PRELOAD=$(shell $(CC) -print-file-name=libtsan.so):$(CURDIR)/$(CORE) TSAN_OPTIONS=halt_on_error=1

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
IS_CLANG := $(findstring clang,$(shell $(CC) --version 2>/dev/null))
LIBFLAG ?= $(if $(findstring darwin,$(TARGET)),-bundle -undefined dynamic_lookup,-shared)
ifeq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
SYSTEM = posix
EXTENSION = so
SYSTEM_FLAGS = -fPIC -fvisibility=hidden -pthread
LUA_LIBRARY ?= -llua$(LUA_VERSION)
LIBRARIES = -pthread -lm
else
SYSTEM = windows
EXTENSION = dll
# On Windows gcc does not align its stack for AVX registers, yet stores them there as if it did.
UNALIGNED_MOVES = -Wa,-muse-unaligned-vector-move
SYSTEM_FLAGS = $(if $(IS_CLANG),,$(UNALIGNED_MOVES))
# A DLL names the library that its Lua comes from.
LUA_LIBRARY ?= -llua
LIBRARIES = -static-libgcc $(LUA_LIBRARY)
endif

# _GNU_SOURCE shows all that Linux has. The other systems show all by default.
LANGUAGE = -std=c11 -D_GNU_SOURCE -DZAIDIMAS_CORE -Icsrc -I"$(LUA_INCDIR)"
# Our integer constants are enums, which a recent clang warns of beside a double.
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	$(if $(IS_CLANG),-Wno-enum-float-conversion)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) $(FLAGS_$(FLAVOUR)) $(SYSTEM_FLAGS) -MMD -MP

# The vector kernels are written once and compiled for each instruction set; one is chosen at run time.
SIMD = $(if $(filter x86_64% amd64%,$(TARGET)),avx2 avx512)
SIMD_avx2 = -mavx2
SIMD_avx512 = -mavx512bw -mavx512vl

SOURCES := $(sort $(wildcard csrc/os/*.c csrc/os/$(SYSTEM)/*.c) $(shell find csrc -name '*.c' ! -path 'csrc/os/*' ! -path 'csrc/checker/*'))
KERNELS := $(wildcard csrc/codes/kernels/*.c csrc/games/hex/kernels/*.c)
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(foreach simd,$(SIMD),$(KERNELS:%.c=$(BUILD)/%.$(simd).o))
C_FILES = $(shell find csrc lua/site .ci -name '*.[ch]')

IN_CHECKOUT = LUA_PATH_$(subst .,_,$(LUA_VERSION))="$(CURDIR)/lua/?.lua;$(CURDIR)/lua/?/init.lua;$${LUA_PATH:-;}" \
	LUA_CPATH_$(subst .,_,$(LUA_VERSION))="$(CURDIR)/$(BUILD)/?.$(EXTENSION);$${LUA_CPATH:-;}" \
	PATH="$(CURDIR)/$(BUILD)/bin:$$PATH" $(RUN_$(FLAVOUR))
NEED = CC="$(CC)" LUA="$(LUA)" LUA_VERSION="$(LUA_VERSION)" LUA_INCDIR="$(LUA_INCDIR)" NO_APT="$(NO_APT)" sh .ci/need
BUILD_QUIETLY = $(MAKE) --no-print-directory -s -j4 all

absolute = $(if $(filter /%,$(firstword $1)),$1,$(CURDIR)/$1)

.PHONY: all static windows run test bench env install install-library uninstall rockspec rock
.PHONY: lint lint-lua lint-c format clean FORCE

all: $(CORE) $(LAUNCHER)

# Touched only when the settings change, so that nothing built by another compiler or for another Lua is kept.
SETTINGS = $(COMPILE) $(SIMD_avx2) $(SIMD_avx512) $(LIBFLAG) $(LDFLAGS) $(LIBRARIES) $(LUA)
$(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@now='$(subst ',,$(SETTINGS))'; [ "$$now" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$now" >$@

$(LAUNCHER): lua/bin/zaidimas $(BUILD)/settings
	@mkdir -p $(@D)
	{ echo '#!/usr/bin/env $(LUA)' && sed 1d $<; } >$@ && chmod +x $@

$(CORE): $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(LIBFLAG) $(FLAGS_$(FLAVOUR)) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

static: $(BUILD)/libzaidimas.a

$(BUILD)/libzaidimas.a: $(OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

windows:
	bash .ci/windows/build

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/%.avx2.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) $(SIMD_avx2) -DFOR_AVX2 -c -o $@ $<

$(BUILD)/%.avx512.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) $(SIMD_avx512) -DFOR_AVX512 -c -o $@ $<

-include $(OBJECTS:.o=.d)
-include lua/site/site.mk

run:
	@$(NEED) run
	@$(BUILD_QUIETLY)
	@$(IN_CHECKOUT) $(LUA) lua/bin/zaidimas $(or $(ARGS),solve)

test:
	@$(NEED) test
	@$(BUILD_QUIETLY)
	@$(IN_CHECKOUT) $(LUA) spec/support/$(if $(filter-out -%,$(ARGS)),run,parallel).lua $(ARGS)

bench:
	@$(BUILD_QUIETLY)
	@$(IN_CHECKOUT) $(LUA) spec/bench/run.lua $(ARGS)

# eval "$(make -s env)" lets a shell use the checkout's library and command.
env:
	@$(BUILD_QUIETLY) >&2
	@echo 'export $(IN_CHECKOUT)'

# The installed command is told where its library is, so that it runs under any prefix.
install: install-library
	mkdir -p "$(DESTDIR)$(BINDIR)"
	{ echo "#!/usr/bin/env $(LUA)" && \
	  echo "package.path = [[$(call absolute,$(LUADIR))/?.lua;$(call absolute,$(LUADIR))/?/init.lua;]] .. package.path" && \
	  echo "package.cpath = [[$(call absolute,$(LIBDIR))/?.$(EXTENSION);]] .. package.cpath" && \
	  sed 1d lua/bin/zaidimas; } >"$(DESTDIR)$(BINDIR)/zaidimas"
	chmod 755 "$(DESTDIR)$(BINDIR)/zaidimas"

install-library: $(CORE)
	mkdir -p "$(DESTDIR)$(LUADIR)" "$(DESTDIR)$(LIBDIR)/zaidimas"
	cp -R lua/zaidimas "$(DESTDIR)$(LUADIR)/"
	cp -R lua/tutorials "$(DESTDIR)$(LUADIR)/zaidimas/"
	rm -f "$(DESTDIR)$(LIBDIR)/zaidimas/core.$(EXTENSION)"
	cp $(CORE) "$(DESTDIR)$(LIBDIR)/zaidimas/"

uninstall:
	rm -rf "$(DESTDIR)$(LUADIR)/zaidimas" "$(DESTDIR)$(LIBDIR)/zaidimas"
	rm -f "$(DESTDIR)$(BINDIR)/zaidimas"

# A rockspec that fetches from URL, which is this clone unless given.
rockspec:
	@mkdir -p .build/dist
	@url="$(URL)" awk '/^source = / { $$0 = "source = { url = [[" ENVIRON["url"] "]] }" } !/^--/' \
		rockspec/$(ROCKSPEC) >.build/dist/$(ROCKSPEC)
	@echo "Wrote .build/dist/$(ROCKSPEC)"

rock: rockspec
	cd .build/dist && luarocks --lua-version $(LUA_VERSION) pack $(ROCKSPEC)

lint: lint-lua lint-c

lint-lua:
	luacheck --quiet lua lua/bin/zaidimas spec .ci rockspec/*.rockspec
	stylua --check lua spec .ci/windows
	lua-language-server --check lua --checklevel=Warning --configpath="$(CURDIR)/.luarc.json" \
		--logpath="$(CURDIR)/.build/types"

# Without the last flag clang-tidy counts aloud what it ignores in the system's headers.
TIDY_FLAGS = $(LANGUAGE) -fno-caret-diagnostics
MINGW = x86_64-w64-mingw32
lint-c:
	clang-format --dry-run --Werror $(C_FILES)
	echo $(SOURCES) | xargs -n 4 -P 2 sh -c 'clang-tidy --quiet "$$@" -- $(TIDY_FLAGS)' clang-tidy
	clang-tidy --quiet $(wildcard csrc/os/windows/*.c) -- $(TIDY_FLAGS) --target=$(MINGW) -isystem /usr/$(MINGW)/include
	printf '%s\n' $(foreach simd,$(SIMD),'$(SIMD_$(simd)) -DFOR_$(subst avx,AVX,$(simd))') \
		| xargs -L 1 -P 2 clang-tidy --quiet $(KERNELS) -- $(TIDY_FLAGS)

format:
	stylua lua spec .ci/windows
	clang-format -i $(C_FILES)

clean:
	rm -rf .build
