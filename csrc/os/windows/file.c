/* Paths are in the process's code page, as those of fopen are. A program whose manifest asks for
 * UTF-8 has that. */
#include "os/file.h"

#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

enum { NAME_ATTEMPTS = 100, MOVE_ATTEMPTS = 10, MOVE_PAUSE_MS = 20, LARGEST_WRITE = 1 << 24 };

static int error_unless(BOOL succeeded) {
    return succeeded ? 0 : (int)GetLastError();
}

static int write_chunk(HANDLE file, const char *contents, size_t size) {
    for (DWORD written = 0; size > 0; contents += written, size -= written) {
        DWORD part = size < LARGEST_WRITE ? (DWORD)size : LARGEST_WRITE;
        if (!WriteFile(file, contents, part, &written, NULL)) {
            return (int)GetLastError();
        }
    }
    return 0;
}

static int write_all(HANDLE file, FileContents contents) {
    int error = 0;
    for (size_t size = 1; size > 0 && error == 0;) {
        const char *chunk = contents.next(contents.source, &size);
        error = chunk == NULL ? ERROR_CANCELLED : write_chunk(file, chunk, size);
    }
    return error;
}

/* Opens for writing what is at `path` now. It is no error if nothing is: `old` is then NULL. */
static int open_old(const char *path, HANDLE *old) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileA(path, GENERIC_WRITE, sharing, NULL, OPEN_EXISTING, 0, NULL);
    int error = error_unless(file != INVALID_HANDLE_VALUE);
    *old = error == 0 ? file : NULL;
    return error == ERROR_FILE_NOT_FOUND ? 0 : error;
}

/* Creates the draft: the file that is moved to `path` once it is whole. It lies beside `path`,
 * since a move to another drive is a copy. */
static int open_draft(const char *path, char draft[FILE_PATH_SIZE], HANDLE *file) {
    int error = ERROR_FILE_EXISTS;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && error == ERROR_FILE_EXISTS; attempt++) {
        if (snprintf(draft, FILE_PATH_SIZE, "%s.%lu-%d.tmp", path, GetCurrentProcessId(),
                     attempt) >= FILE_PATH_SIZE) {
            return ERROR_FILENAME_EXCED_RANGE;
        }
        *file = CreateFileA(draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
        error = error_unless(*file != INVALID_HANDLE_VALUE);
    }
    return error;
}

/* No file can be moved or replaced while it is open, and a virus scanner opens every new one for a
 * moment. */
static int move_over(const char *draft, const char *path) {
    for (int attempt = 1;; attempt++) {
        int error = error_unless(
            MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        bool is_in_use = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!is_in_use || attempt == MOVE_ATTEMPTS) {
            return error;
        }
        Sleep(MOVE_PAUSE_MS);
    }
}

static int write_and_move(const char *path, FileContents contents) {
    char draft[FILE_PATH_SIZE];
    HANDLE file = NULL;
    int error = open_draft(path, draft, &file);
    if (error != 0) {
        return error;
    }
    error = write_all(file, contents);
    error = error == 0 ? error_unless(FlushFileBuffers(file)) : error;
    CloseHandle(file);
    error = error == 0 ? move_over(draft, path) : error;
    if (error != 0) {
        DeleteFileA(draft);
    }
    return error;
}

int file_replace(const char *path, FileContents contents) {
    HANDLE old = NULL;
    int error = open_old(path, &old);
    if (old == NULL) {
        return error == 0 ? write_and_move(path, contents) : error;
    }
    if (GetFileType(old) != FILE_TYPE_DISK) {
        error = write_all(old, contents);
        CloseHandle(old);
        return error;
    }
    char target[FILE_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleA(old, target, sizeof target, 0);
    CloseHandle(old);
    return write_and_move(length > 0 && length < sizeof target ? target : path, contents);
}

int file_check_writable(const char *path) {
    char draft[FILE_PATH_SIZE];
    HANDLE file = NULL;
    int error = open_old(path, &file);
    if (file != NULL) {
        CloseHandle(file);
    } else if (error == 0 && (error = open_draft(path, draft, &file)) == 0) {
        CloseHandle(file);
        DeleteFileA(draft);
    }
    return error;
}

int file_make_scratch_folder(char path[FILE_PATH_SIZE]) {
    char parent[FILE_PATH_SIZE / 2];
    if (GetTempPathA(sizeof parent, parent) == 0) {
        return (int)GetLastError();
    }
    int error = ERROR_ALREADY_EXISTS;
    for (int attempt = 0; attempt < NAME_ATTEMPTS && error == ERROR_ALREADY_EXISTS; attempt++) {
        snprintf(path, FILE_PATH_SIZE, "%szaidimas-%lu-%d", parent, GetCurrentProcessId(), attempt);
        error = error_unless(CreateDirectoryA(path, NULL));
    }
    return error;
}
