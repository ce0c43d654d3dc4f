/* zaidimas.exe: Lua's stock interpreter, started as `lua.exe lua\command.lua ARGUMENTS` would
 * be. A batch file would ask "Terminate batch job?" after every Ctrl-C. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_SIZE = 4096, ADDED_WORDS = 1 };

/* The main function of lua.c, under another name. */
int interpreter_main(int count, char **words);

/* Has the C runtime expand *.pas, which cmd.exe leaves to each program. */
int _dowildcard = 1;

/* What is set for another Lua on this machine must reach neither this one nor those it starts. */
static void forget_other_luas(void) {
    static const char *const settings[] = {
        "LUA_INIT=", "LUA_PATH=", "LUA_CPATH=", "LUA_INIT_5_4=", "LUA_PATH_5_4=", "LUA_CPATH_5_4="};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        _putenv(settings[i]);
    }
}

int main(int count, char **given) {
    static char folder[PATH_SIZE / 2];
    static char interpreter[PATH_SIZE];
    static char script[PATH_SIZE];
    char **words = calloc((size_t)count + ADDED_WORDS + 1, sizeof(char *));
    if (words == NULL || GetModuleFileNameA(NULL, folder, sizeof folder) == 0) {
        return EXIT_FAILURE;
    }
    *strrchr(folder, '\\') = '\0';
    snprintf(interpreter, sizeof interpreter, "%s\\lua.exe", folder);
    snprintf(script, sizeof script, "%s\\lua\\command.lua", folder);
    memcpy(words + ADDED_WORDS, given, (size_t)count * sizeof(char *));
    words[0] = interpreter;
    words[1] = script;
    forget_other_luas();
    return interpreter_main(count + ADDED_WORDS, words);
}
