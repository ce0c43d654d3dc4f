# `make site`: the library and its core, compiled to WebAssembly, in a folder for any web server. See docs/site.md.

SITE_BUILD = .build/site
SITE_LUA = $(SITE_BUILD)/lua5.4/src

# A browser has no other programs, and csrc/os/wasm/ has its own pages.
SITE_OURS = $(filter-out csrc/os/% csrc/bind/process.c,$(SOURCES)) lua/site/host.c $(wildcard csrc/os/wasm/*.c) \
	$(patsubst %,csrc/os/posix/%.c,clock console error file thread)
SITE_THEIRS = $(filter-out %/lua.c %/luac.c,$(wildcard $(SITE_LUA)/*.c)) $(SITE_BUILD)/lua-filesystem/src/lfs.c
SITE_OBJECTS = $(SITE_OURS:%.c=$(SITE_BUILD)/ours/%.o) $(SITE_THEIRS:$(SITE_BUILD)/%.c=$(SITE_BUILD)/theirs/%.o)

# Debian's Emscripten finds its own modules only there.
EMCC = NODE_PATH=/usr/share/nodejs emcc
SITE_COMPILE = $(EMCC) -O3 -DNDEBUG -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -I$(SITE_LUA) -MMD -MP
SITE_LINK = $(EMCC) -O3 --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sWASM_BIGINT \
	-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM \
	-sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8,UTF8ToString

.PHONY: site site-files

# The list of Lua's sources is known only once they are there, so a second make reads it.
site:
	@bash -ec 'source .ci/site/tools'
	@$(MAKE) --no-print-directory -s site-files

site-files: $(SITE_BUILD)/interpreter.js
	node lua/site/build.js

$(SITE_BUILD)/interpreter.js: $(SITE_OBJECTS)
	$(SITE_LINK) -o $@ $^

# With _GNU_SOURCE, Emscripten's headers declare functions that its library lacks.
$(SITE_BUILD)/ours/%.o: %.c lua/site/site.mk
	@mkdir -p $(@D)
	$(SITE_COMPILE) -std=c11 -D_DEFAULT_SOURCE -DZAIDIMAS_CORE -Icsrc -c -o $@ $<

$(SITE_BUILD)/theirs/%.o: $(SITE_BUILD)/%.c lua/site/site.mk
	@mkdir -p $(@D)
	$(SITE_COMPILE) '-DLUA_PATH_DEFAULT="/lua/?.lua;/lua/?/init.lua"' -c -o $@ $<

-include $(wildcard $(SITE_OBJECTS:.o=.d))
