#include "os/console.h"

#include <signal.h>
#include <stddef.h>

/* Only the first request counts. A second SIGINT would kill the interpreter before it has saved
 * its work, and both `timeout` and a closing terminal send their signal twice. */
static void interrupt_once(int number) {
    static volatile sig_atomic_t is_ending;
    (void)number;
    if (!is_ending) {
        is_ending = 1;
        raise(SIGINT);
    }
}

/* A signal that is ignored, as SIGHUP is under nohup, stays so. */
static void treat_as_interrupt(int number) {
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
        sigaction(number, &(struct sigaction){.sa_handler = interrupt_once}, NULL);
    }
}

void console_prepare(void) {
    treat_as_interrupt(SIGTERM);
    treat_as_interrupt(SIGHUP);
}

void console_hold_interrupts(bool is_held) {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    sigaddset(&interrupts, SIGHUP);
    sigprocmask(is_held ? SIG_BLOCK : SIG_UNBLOCK, &interrupts, NULL);
}

void console_ignore_sigpipe(void) {
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}
