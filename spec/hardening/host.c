/* A host other than the stock interpreter. It is itself a Lua module, so it needs no Lua library to
 * link with. host(first, second) runs each of two programs in a Lua state and a thread of its own.
 * There, starve(granted, refused) grants so many more allocations and then refuses so many. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <pthread.h>

enum { GUESTS = 2 };

typedef struct {
    lua_State *L;
    const char *program;
    lua_Alloc allocate;
    void *allocator;
    lua_Integer granted;
    lua_Integer refused;
} Guest;

static void *ration(void *context, void *block, size_t old_size, size_t size) {
    Guest *guest = context;
    if (size > (block == NULL ? 0 : old_size) && guest->granted-- <= 0 && guest->refused-- > 0) {
        return NULL;
    }
    return guest->allocate(guest->allocator, block, old_size, size);
}

/* Returns what was left of the last grant: below 0 if it was overdrawn. */
static int starve(lua_State *L) {
    Guest *guest = lua_touserdata(L, lua_upvalueindex(1));
    lua_pushinteger(L, guest->granted);
    guest->granted = luaL_checkinteger(L, 1);
    guest->refused = luaL_checkinteger(L, 2);
    return 1;
}

/* Leaves the program's result, or its error, on top of the guest's stack. */
static void *run(void *context) {
    Guest *guest = context;
    lua_State *L = guest->L;
    guest->allocate = lua_getallocf(L, &guest->allocator);
    lua_setallocf(L, ration, guest);
    luaL_openlibs(L);
    lua_pushlightuserdata(L, guest);
    lua_pushcclosure(L, starve, 1);
    lua_setglobal(L, "starve");
    if (luaL_loadstring(L, guest->program) == LUA_OK) {
        lua_pcall(L, 0, 1, 0);
    }
    guest->refused = 0;
    return NULL;
}

static int host(lua_State *L) {
    Guest guests[GUESTS];
    pthread_t threads[GUESTS];
    int started = 0;
    for (int i = 0; i < GUESTS; i++) {
        guests[i] = (Guest){.program = luaL_checkstring(L, i + 1)};
    }
    for (; started < GUESTS; started++) {
        Guest *guest = &guests[started];
        guest->L = luaL_newstate();
        if (guest->L == NULL || pthread_create(&threads[started], NULL, run, guest) != 0) {
            break;
        }
    }
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
        lua_pushstring(L, lua_tostring(guests[i].L, -1));
        lua_close(guests[i].L);
    }
    return started;
}

int luaopen_host(lua_State *L);

int luaopen_host(lua_State *L) {
    lua_pushcfunction(L, host);
    return 1;
}
