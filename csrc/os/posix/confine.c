#include "os/posix/confine.h"

#include <errno.h>

#include "os/posix/refusals.h"

#ifdef CAN_CONFINE

#include <fcntl.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Landlock's interface, which the system's headers may be too old to have. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, RULE_FOR_PATH = 1, SCOPE_SIGNALS = 1 << 1 };
enum {
    MAY_EXECUTE = 1 << 0,
    MAY_WRITE = 1 << 1,
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    FIRST_RIGHTS = (1 << 13) - 1, /* those, and making and removing each kind of file */
    MAY_MOVE = 1 << 13,
    MAY_TRUNCATE = 1 << 14,
};

/* Each run adds its own /proc/self to the shared rules, so they are made anew now and then. */
enum { RUNS_OF_A_RULESET = 32 };

typedef struct {
    uint64_t file_rights;
    uint64_t network_rights;
    uint64_t scopes;
} Governed;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
} PathRule;

static long landlock_version(void) {
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

const char *confine_obstacle(void) {
    if (landlock_version() < 1) {
        return "Landlock, which came with Linux 5.13, is missing or turned off";
    }
    if (access("/proc/thread-self/children", R_OK) != 0) {
        return "/proc does not list the children of a process";
    }
    return refusals_are_supported() ? NULL : "this kernel has no seccomp filters";
}

/* A path that cannot be opened is not allowed. A file takes no right to be listed. */
static void allow(int ruleset, const char *path, uint64_t rights) {
    PathRule rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    if (rule.descriptor < 0) {
        return;
    }
    if (syscall(ADD_RULE, ruleset, RULE_FOR_PATH, &rule, 0) != 0) {
        rule.rights &= ~(uint64_t)MAY_LIST;
        syscall(ADD_RULE, ruleset, RULE_FOR_PATH, &rule, 0);
    }
    close(rule.descriptor);
}

/* Returns a descriptor, or -1. */
static int new_ruleset(const Launch *launch, long version) {
    Governed governed = {
        .file_rights = FIRST_RIGHTS | (version >= LANDLOCK_MOVES ? MAY_MOVE : 0) |
                       (version >= LANDLOCK_TRUNCATION ? MAY_TRUNCATE : 0),
        .scopes = version >= LANDLOCK_SIGNALS ? SCOPE_SIGNALS : 0,
    };
    int ruleset = (int)syscall(CREATE_RULESET, &governed, sizeof governed, 0);
    if (ruleset < 0) {
        return -1;
    }
    for (char **path = launch->readable; *path != NULL; path++) {
        allow(ruleset, *path, MAY_READ | MAY_LIST | MAY_EXECUTE);
    }
    allow(ruleset, "/dev/null", MAY_READ | MAY_WRITE);
    allow(ruleset, launch->writable, governed.file_rights);
    return ruleset;
}

/* A rule keeps its folder's inode alive, so a folder that was made anew has another number. */
static bool prepare_rules(Confinement *shared, const Launch *launch) {
    struct stat folder;
    if (stat(launch->writable, &folder) != 0) {
        return false;
    }
    bool is_same = folder.st_dev == shared->device && folder.st_ino == shared->inode;
    if (shared->ruleset > 0 && is_same && ++shared->runs < RUNS_OF_A_RULESET) {
        return true;
    }
    if (shared->ruleset > 0) {
        close(shared->ruleset);
    }
    *shared = (Confinement){
        .version = landlock_version(), .device = folder.st_dev, .inode = folder.st_ino};
    shared->ruleset = new_ruleset(launch, shared->version);
    return shared->ruleset > 0;
}

/* Root keeps only the right to read what belongs to others, as far as Landlock lets it: under sudo
 * a runtime may lie in a closed home folder. No program can give the rest back. */
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    syscall(SYS_capget, &header, held);
    uint32_t reading = held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    struct __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3] = {{reading, reading, 0}};
    return syscall(SYS_capset, &header, kept) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

/* Returns only if it fails, with an errno. */
static int become_program(const Confinement *shared, const Launch *launch, char **environment) {
    sigset_t none;
    sigemptyset(&none);
    allow(shared->ruleset, "/proc/self", MAY_READ | MAY_LIST);
    if (setpgid(0, 0) == 0 && drop_privileges() &&
        syscall(RESTRICT_SELF, shared->ruleset, 0) == 0 && refusals_impose(shared->version) &&
        sigprocmask(SIG_SETMASK, &none, NULL) == 0) {
        execvpe(launch->arguments[0], launch->arguments, environment);
    }
    return errno;
}

/* posix_spawn cannot confine, and fork would cost more than a quick game does. The child of vfork
 * makes only system calls, and shares our memory, so it can leave its error there. */
int confine_spawn(Confinement *shared, const Launch *launch, char **environment, pid_t *program) {
    if (!prepare_rules(shared, launch)) {
        return errno;
    }
    volatile int error = 0;
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t child = vfork();
    if (child == 0) {
        error = become_program(shared, launch, environment);
        _exit(1);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    if (child < 0) {
        return errno;
    }
    if (error != 0) {
        waitpid(child, NULL, 0);
    }
    *program = child;
    return error;
}

#else

const char *confine_obstacle(void) {
    return "only Linux on a 64-bit x86, ARM or RISC-V processor can confine a program";
}

int confine_spawn(Confinement *shared, const Launch *launch, char **environment, pid_t *program) {
    (void)shared;
    (void)launch;
    (void)environment;
    *program = 0;
    return ENOSYS;
}

#endif
