#include "bind/interrupt.h"

Lookout interrupt_lookout(lua_State *L) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    lua_State *thread = lua_tothread(L, -1);
    lua_pop(L, 1);
    Lookout lookout = {.main_thread = thread, .is_in_coroutine = L != thread};
    if (!interrupt_is_waiting(&lookout)) {
        lookout.function = lua_gethook(thread);
        lookout.mask = lua_gethookmask(thread);
        lookout.count = lua_gethookcount(thread);
    }
    return lookout;
}

/* The hook cannot fire while a coroutine runs, so there it may be older than the lookout. */
bool interrupt_is_waiting(const Lookout *lookout) {
    const int events = LUA_MASKCALL | LUA_MASKRET | LUA_MASKCOUNT;
    lua_State *thread = lookout->main_thread;
    return (lua_gethookmask(thread) & events) == events && lua_gethookcount(thread) == 1 &&
           (lua_gethook(thread) != lookout->function || lookout->is_in_coroutine);
}

void interrupt_take(const Lookout *lookout) {
    lua_sethook(lookout->main_thread, lookout->function, lookout->mask, lookout->count);
}
