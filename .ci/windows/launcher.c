/* zaidimas.exe: Lua's stock interpreter, started as `lua.exe -E lua\command.lua ARGUMENTS` would
 * be. A batch file would ask "Terminate batch job?" after every Ctrl-C. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_SIZE = 4096, ADDED_WORDS = 2 };

/* The main function of lua.c, under another name. */
int interpreter_main(int count, char **words);

/* Has the C runtime expand *.pas, which cmd.exe leaves to each program. */
int _dowildcard = 1;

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
    words[1] = "-E"; /* another Lua's LUA_PATH or LUA_INIT must not reach this one */
    words[2] = script;
    return interpreter_main(count + ADDED_WORDS, words);
}
