#include "os/windows/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/environment.h"

/* Room for a list of words, each twice over and with three bytes more. */
static char *make_room(char **words) {
    size_t size = 2;
    for (; *words != NULL; words++) {
        size += 2 * strlen(*words) + 3;
    }
    return calloc(1, size);
}

/* Writes a word so that the C runtime reads it back unchanged, and returns the end. It takes a
 * backslash literally, except that those before a quotation mark go in pairs. */
static char *quote(char *out, const char *word) {
    if (*word != '\0' && strpbrk(word, " \t\n\v\"*?") == NULL) {
        return out + sprintf(out, "%s", word);
    }
    *out++ = '"';
    for (; *word != '\0'; word++) {
        char after_backslashes = word[strspn(word, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0') {
            *out++ = '\\';
        }
        *out++ = *word;
    }
    *out++ = '"';
    return out;
}

static char *join_arguments(char **arguments) {
    char *line = make_room(arguments);
    for (char *end = line; line != NULL && *arguments != NULL; arguments++) {
        end = quote(end, *arguments);
        *end++ = arguments[1] != NULL ? ' ' : '\0';
    }
    return line;
}

static int compare_entries(const void *a, const void *b) {
    return _stricmp(*(char *const *)a, *(char *const *)b);
}

/* Windows wants the entries in order, whatever their case. */
static char *join_entries(char **entries) {
    size_t count = 0;
    while (entries[count] != NULL) {
        count++;
    }
    qsort(entries, count, sizeof(char *), compare_entries);
    char *block = make_room(entries);
    for (char *end = block; block != NULL && *entries != NULL; entries++) {
        end += sprintf(end, "%s", *entries) + 1;
    }
    return block;
}

bool command_make(Command *command, const Launch *launch, char **more_settings) {
    char **entries =
        environment_join((char **[]){more_settings, launch->settings, _environ, NULL}, _strnicmp);
    *command = (Command){
        .line = join_arguments(launch->arguments),
        .environment = entries != NULL ? join_entries(entries) : NULL,
        .folder = _strdup(launch->folder != NULL ? launch->folder : "."),
        .memory_bytes = launch->memory_bytes,
        .cpu_seconds = launch->cpu_seconds,
    };
    free(entries);
    return command->line != NULL && command->environment != NULL && command->folder != NULL;
}

void command_free(Command *command) {
    free(command->line);
    free(command->environment);
    free(command->folder);
    *command = (Command){0};
}
