/* Settings of the whole process. Only the command may change them: the library is a guest. */
#ifndef ZAIDIMAS_OS_CONSOLE_H
#define ZAIDIMAS_OS_CONSOLE_H

#include <stdbool.h>

/* Makes a request to end (SIGTERM, SIGHUP, closing the console's window) act as Ctrl-C does.
 * On Windows it also has the console show UTF-8 and colours until the process exits. */
void console_prepare(void);

/* While they are held, Ctrl-C and the requests to end wait until they are let go. Windows drops a
 * Ctrl-C instead. */
void console_hold_interrupts(bool is_held);

/* Makes a write to a closed pipe fail instead of ending the process. */
void console_ignore_sigpipe(void);

#endif
