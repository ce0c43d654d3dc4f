#include "os/error.h"

#include <stdio.h>
#include <string.h>

const char *error_describe(int error, char text[ERROR_TEXT_SIZE]) {
    snprintf(text, ERROR_TEXT_SIZE, "%s", strerror(error));
    return text;
}
