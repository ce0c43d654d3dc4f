#include "os/windows/job.h"

#include <math.h>
#include <psapi.h>

#include "os/clock.h"

enum { MOST_MEASURED = 64, ATTRIBUTE_BYTES = 256 };

/* The limit is on resident memory, which is measured. Windows can only limit committed memory, of
 * which a runtime such as Java's takes much that it never touches; so that limit lies this much
 * higher, to hold a program that grows between two looks. */
static const double SPARE_COMMIT_BYTES = 1 << 30;

static const double TICKS_PER_SECOND = 1e7;

/* Windows counts CPU time in steps, and on a loaded machine a busy program waits for its turn. */
static const double BUSY_SECONDS = 0.25;

/* An exit status that begins with the digit C is the exception that ended the program. */
static const DWORD EXCEPTION_DIGIT = 0xC;

static HANDLE new_job(double memory_bytes) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY,
        .JobMemoryLimit =
            (SIZE_T)fmin(fmax(memory_bytes, 0) + SPARE_COMMIT_BYTES, (double)(SIZE_MAX / 2)),
    };
    HANDLE job = CreateJobObjectA(NULL, NULL);
    if (job != NULL) {
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    return job;
}

/* The program inherits no handle but these three. Its own process group keeps Ctrl-C from it. */
static int create_suspended(const Command *command, HANDLE standard[3],
                            PROCESS_INFORMATION *created) {
    _Alignas(void *) char attributes[ATTRIBUTE_BYTES];
    SIZE_T size = sizeof attributes;
    STARTUPINFOEXA startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = standard[0],
                        .hStdOutput = standard[1],
                        .hStdError = standard[2]},
        .lpAttributeList = (void *)attributes,
    };
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
        return (int)GetLastError();
    }
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    bool is_created =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  standard, sizeof(HANDLE[3]), NULL, NULL) &&
        CreateProcessA(NULL, command->line, NULL, NULL, TRUE, flags, command->environment,
                       command->folder, &startup.StartupInfo, created);
    int error = is_created ? 0 : (int)GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return error;
}

/* The program joins the job before its first instruction, so nothing that it starts escapes. */
static int start_inside(Job *job, const Command *command, HANDLE standard[3]) {
    PROCESS_INFORMATION created = {0};
    int error = create_suspended(command, standard, &created);
    if (error != 0) {
        return error;
    }
    if (AssignProcessToJobObject(job->handle, created.hProcess)) {
        ResumeThread(created.hThread);
        job->program = created.hProcess;
        job->first_thread = created.hThread;
    } else {
        error = (int)GetLastError();
        TerminateProcess(created.hProcess, 1);
        CloseHandle(created.hProcess);
        CloseHandle(created.hThread);
    }
    return error;
}

void job_start(Job *job, const Command *command, HANDLE standard[3]) {
    *job = (Job){.handle = new_job(command->memory_bytes)};
    if (job->handle == NULL) {
        job->ending.error = (int)GetLastError();
        return;
    }
    job->ending.error = start_inside(job, command, standard);
    if (job->ending.error != 0) {
        CloseHandle(job->handle);
        job->handle = NULL;
    }
}

void job_stop(const Job *job) {
    if (job->handle != NULL) {
        TerminateJobObject(job->handle, STATUS_CONTROL_C_EXIT);
    }
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    K32GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters;
}

/* What all the job's processes hold now, or the program's own peak if that is more. */
static double resident_bytes(const Job *job) {
    struct {
        DWORD assigned;
        DWORD listed;
        ULONG_PTR ids[MOST_MEASURED];
    } list = {0};
    QueryInformationJobObject(job->handle, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
    double bytes = 0;
    for (DWORD i = 0; i < list.listed; i++) {
        HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, (DWORD)list.ids[i]);
        if (process != NULL) {
            bytes += (double)memory_of(process).WorkingSetSize;
            CloseHandle(process);
        }
    }
    return fmax(bytes, (double)memory_of(job->program).PeakWorkingSetSize);
}

static double as_seconds(FILETIME time) {
    return (double)((ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_PER_SECOND;
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account_of(const Job *job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = {0};
    QueryInformationJobObject(job->handle, JobObjectBasicAccountingInformation, &used, sizeof used,
                              NULL);
    return used;
}

/* The CPU time of the whole job. Under wine it is that of the first thread: its jobs count none,
 * and for any process it gives the time of the one that asks. */
static double cpu_seconds(const Job *job) {
    FILETIME moment;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetThreadTimes(job->first_thread, &moment, &moment, &kernel, &user);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = account_of(job);
    LONGLONG ticks = used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
    return fmax((double)ticks / TICKS_PER_SECOND, as_seconds(kernel) + as_seconds(user));
}

static void measure(Job *job) {
    double used = cpu_seconds(job);
    if (used > job->ending.cpu_seconds) {
        job->ending.cpu_seconds = used;
        job->busy_until = clock_seconds() + BUSY_SECONDS;
    }
    job->ending.memory_bytes = fmax(job->ending.memory_bytes, resident_bytes(job));
    job->next_look = clock_seconds() + JOB_LOOK_MS / 1000.0;
}

static void finish(Job *job) {
    DWORD status = 0;
    GetExitCodeProcess(job->program, &status);
    bool is_exception = status >> 28 == EXCEPTION_DIGIT;
    job->ending.status = is_exception ? 0 : (int)status;
    job->ending.signal = is_exception ? (int)status : 0;
    measure(job);
    CloseHandle(job->first_thread);
    CloseHandle(job->program);
    CloseHandle(job->handle);
    job->handle = job->program = job->first_thread = NULL;
}

bool job_has_ended(Job *job, const Command *command) {
    if (job->handle == NULL) {
        return true;
    }
    bool has_exited = WaitForSingleObject(job->program, 0) != WAIT_TIMEOUT;
    if (has_exited || clock_seconds() >= job->next_look) {
        measure(job);
    }
    if (has_exited || job->ending.memory_bytes > command->memory_bytes ||
        job->ending.cpu_seconds > command->cpu_seconds) {
        job_stop(job);
    }
    if (has_exited && account_of(job).ActiveProcesses == 0) {
        finish(job);
    }
    return job->handle == NULL;
}
