#include "os/environment.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool has_name(char **list, const char *entry, NameComparison *compare) {
    size_t length = strcspn(entry, "=") + 1;
    while (*list != NULL && compare(*list, entry, length) != 0) {
        list++;
    }
    return *list != NULL;
}

char **environment_join(char **const lists[], NameComparison *compare) {
    size_t room = 1;
    for (char **const *list = lists; *list != NULL; list++) {
        for (char **entry = *list; *entry != NULL; entry++) {
            room++;
        }
    }
    char **joined = calloc(room, sizeof(char *));
    size_t count = 0;
    for (char **const *list = lists; joined != NULL && *list != NULL; list++) {
        for (char **entry = *list; *entry != NULL; entry++) {
            if (!has_name(joined, *entry, compare)) {
                joined[count++] = *entry;
            }
        }
    }
    return joined;
}
