#include "os/console.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* The console outlives the process, so these settings are put back at exit. */
static struct {
    UINT input_page;
    UINT output_page;
    HANDLE screen;
    DWORD mode;
} before;

static void restore(void) {
    SetConsoleCP(before.input_page);
    SetConsoleOutputCP(before.output_page);
    SetConsoleMode(before.screen, before.mode);
}

/* Runs on a thread of its own. When the window is closed, Windows ends the process as soon as this
 * returns, or after five seconds; so it sleeps while the command saves its work and exits. */
static BOOL WINAPI interrupt_on_close(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) {
        return FALSE;
    }
    raise(SIGINT);
    Sleep(INFINITE);
    return TRUE;
}

/* In text mode, a C runtime may recode by its own locale what it writes to a console. */
static void write_bytes_unchanged(FILE *stream) {
    if (_isatty(_fileno(stream))) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

void console_prepare(void) {
    before.input_page = GetConsoleCP();
    before.output_page = GetConsoleOutputCP();
    before.screen = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (GetConsoleMode(before.screen, &before.mode)) {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleMode(before.screen, before.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        write_bytes_unchanged(stdout);
        write_bytes_unchanged(stderr);
        atexit(restore);
    }
    /* Inherited by solutions: one that lacks a DLL then ends, and does not wait behind a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    SetConsoleCtrlHandler(interrupt_on_close, TRUE);
}

void console_hold_interrupts(bool is_held) {
    SetConsoleCtrlHandler(NULL, is_held);
}

/* Windows has no such signal: a write to a closed pipe simply fails. */
void console_ignore_sigpipe(void) {
}
