# Builds host.c with the compiler, headers and sanitizers of the core that is under test.
include Makefile

$(HOST): spec/hardening/host.c
	$(CC) $(LANGUAGE) $(WARNINGS) $(FLAGS_$(FLAVOUR)) $(LIBFLAG) -fPIC -pthread -o $@ $<
