#include "os/error.h"

#include <stdio.h>
#include <windows.h>

const char *error_describe(int error, char text[ERROR_TEXT_SIZE]) {
    const DWORD one_line =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD length = FormatMessageA(one_line, NULL, (DWORD)error, 0, text, ERROR_TEXT_SIZE, NULL);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '.')) {
        text[--length] = '\0';
    }
    if (length == 0) {
        snprintf(text, ERROR_TEXT_SIZE, "Windows error %d", error);
    }
    return text;
}
