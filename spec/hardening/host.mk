# Builds the specs' hosts with the compiler, headers and sanitizers of the core that is under test.
include Makefile

$(HOST): spec/hardening/host.c
	$(CC) $(LANGUAGE) $(WARNINGS) $(FLAGS_$(FLAVOUR)) $(LIBFLAG) -fPIC -pthread -o $@ $<

$(PROGRAM): $(PROGRAM).c $(BUILD)/libzaidimas.a
	$(CC) $(LANGUAGE) $(WARNINGS) $(FLAGS_$(FLAVOUR)) -o $@ $^ $(LUA_LIBRARY) $(LIBRARIES)
