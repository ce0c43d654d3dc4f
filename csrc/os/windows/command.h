/* A Launch in the form that CreateProcess takes. */
#ifndef ZAIDIMAS_OS_WINDOWS_COMMAND_H
#define ZAIDIMAS_OS_WINDOWS_COMMAND_H

#include "os/child.h"

typedef struct {
    char *line;        /* all the arguments in one string; NULL once freed */
    char *environment; /* NAME=VALUE strings end to end, then an empty one */
    char *folder;
    double memory_bytes;
    double cpu_seconds;
} Command;

/* `more_settings` go on top of the launch's own. Returns false if memory is short; either way
 * command_free must follow. */
bool command_make(Command *command, const Launch *launch, char **more_settings);

void command_free(Command *command);

#endif
