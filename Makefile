# make            build the native core          make install   install it (PREFIX=/usr/local)
# make run        solve the olympiad task        make lint      linters, formatters and types
# make test       run the specs                  make format    apply the formatters
# make bench      run the benchmarks             make clean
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
CORE = $(BUILD)/zaidimas/core.so

FLAGS_release = -O3 -DNDEBUG
FLAGS_rock = $(FLAGS_release)
FLAGS_profile = $(FLAGS_release) -g -fno-omit-frame-pointer
FLAGS_strict = -O3 -Werror
FLAGS_clang = $(FLAGS_strict)
FLAGS_asan = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FLAGS_tsan = -O2 -g -fsanitize=thread

# The stock interpreter is not built with a sanitizer, so its runtime has to be loaded first.
RUN_asan = LD_PRELOAD=$(shell $(CC) -print-file-name=libasan.so)
RUN_tsan = LD_PRELOAD=$(shell $(CC) -print-file-name=libtsan.so) TSAN_OPTIONS=halt_on_error=1

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
LIBFLAG ?= $(if $(findstring darwin,$(TARGET)),-bundle -undefined dynamic_lookup,-shared)
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -Icsrc -I"$(LUA_INCDIR)"
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) $(FLAGS_$(FLAVOUR)) -fPIC -fvisibility=hidden -pthread -MMD -MP

# The vector kernels are written once and compiled for each instruction set; one is chosen at run time.
SIMD = $(if $(filter x86_64% amd64%,$(TARGET)),avx2 avx512)
SIMD_avx2 = -mavx2
SIMD_avx512 = -mavx512bw -mavx512vl

SOURCES := $(sort $(shell find csrc -name '*.c'))
KERNELS := $(filter csrc/codes/kernels/%,$(SOURCES))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(foreach simd,$(SIMD),$(KERNELS:%.c=$(BUILD)/%.$(simd).o))
C_FILES = $(shell find csrc -name '*.[ch]')

IN_CHECKOUT = LUA_PATH_$(subst .,_,$(LUA_VERSION))="$(CURDIR)/lua/?.lua;$(CURDIR)/lua/?/init.lua;$${LUA_PATH:-;}" \
	LUA_CPATH_$(subst .,_,$(LUA_VERSION))="$(CURDIR)/$(BUILD)/?.so;$${LUA_CPATH:-;}" \
	PATH="$(CURDIR)/lua/bin:$$PATH" $(RUN_$(FLAVOUR))
NEED = CC="$(CC)" LUA="$(LUA)" LUA_INCDIR="$(LUA_INCDIR)" NO_APT="$(NO_APT)" sh .ci/need
BUILD_QUIETLY = $(MAKE) --no-print-directory -s -j4 all

.PHONY: all run test bench env install install-library lint format clean

all: $(CORE)

$(CORE): $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(LIBFLAG) $(FLAGS_$(FLAVOUR)) $(LDFLAGS) -pthread -o $@ $^ -lm

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/%.avx2.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(SIMD_avx2) -DFOR_AVX2 -c -o $@ $<

$(BUILD)/%.avx512.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(SIMD_avx512) -DFOR_AVX512 -c -o $@ $<

-include $(OBJECTS:.o=.d)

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

install: install-library
	mkdir -p "$(DESTDIR)$(BINDIR)"
	cp lua/bin/zaidimas "$(DESTDIR)$(BINDIR)/"

install-library: all
	mkdir -p "$(DESTDIR)$(LUADIR)" "$(DESTDIR)$(LIBDIR)/zaidimas"
	cp -R lua/zaidimas "$(DESTDIR)$(LUADIR)/"
	cp -R lua/tutorials "$(DESTDIR)$(LUADIR)/zaidimas/"
	rm -f "$(DESTDIR)$(LIBDIR)/zaidimas/core.so"
	cp $(CORE) "$(DESTDIR)$(LIBDIR)/zaidimas/"

lint:
	luacheck --quiet lua lua/bin/zaidimas spec rockspec/*.rockspec
	stylua --check lua spec
	clang-format --dry-run --Werror $(C_FILES)
	lua-language-server --check lua --checklevel=Warning --configpath="$(CURDIR)/.luarc.json" \
		--logpath="$(CURDIR)/.build/types"
	echo $(SOURCES) | xargs -n 4 -P 2 sh -c 'clang-tidy --quiet "$$@" -- $(LANGUAGE)' clang-tidy
	$(foreach simd,$(SIMD),clang-tidy --quiet $(KERNELS) -- $(LANGUAGE) $(SIMD_$(simd)) \
		-DFOR_$(subst avx,AVX,$(simd)) &&) true

format:
	stylua lua spec
	clang-format -i $(C_FILES)

clean:
	rm -rf .build
