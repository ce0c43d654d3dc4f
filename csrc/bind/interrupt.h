/* Ctrl-C, as C code sees it. The stock interpreter answers it by setting a hook on every event of
 * the main thread. Looking for that hook needs no signal handler in a process that is not ours. */
#ifndef ZAIDIMAS_BIND_INTERRUPT_H
#define ZAIDIMAS_BIND_INTERRUPT_H

#include <lua.h>
#include <stdbool.h>

/* The end of the message with which the interpreter raises it. */
#define INTERRUPTED "interrupted!"

/* The main thread's hook, as it was when a C function began to work. */
typedef struct {
    lua_State *main_thread;
    bool is_in_coroutine;
    lua_Hook function;
    int mask;
    int count;
} Lookout;

Lookout interrupt_lookout(lua_State *L);

bool interrupt_is_waiting(const Lookout *lookout);

/* Puts the old hook back, so that the interpreter does not raise. */
void interrupt_take(const Lookout *lookout);

#endif
