/* A filter is a list of rules for the kernel's BPF machine. Each begins with the call's number in
 * the accumulator, and either ends the filter or leaves the number there for the next. */
#include "os/posix/refusals.h"

#ifdef CAN_CONFINE

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define OUR_ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define OUR_ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#define OUR_ARCHITECTURE AUDIT_ARCH_RISCV64
#endif

enum { MOST_STEPS = 320, END = -1, NO_ERROR = 0, ANY_BITS = -1, SOCKET_TYPE_BITS = 0xF };

/* Calls from this number on came with Linux 5.1 or later: io_uring, clone3, fchmodat2 and whatever
 * is yet to come. The program is told that there are none, and libraries then use the older ones.
 */
enum { FIRST_NEW_CALL = 424 };

/* The requests of terminals, and FIONREAD and its like. Others can change a file's attributes. */
enum { IOCTL_TYPE_BITS = 0xFF00, TERMINAL_IOCTLS = 0x5400 };

// clang-format off
static const int FORBIDDEN[] = {
    /* Every network, and the sockets of the system's services */
    SYS_socket, SYS_bind, SYS_connect,
    /* What outlives a process: System V's objects, message queues and keys */
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink,
    SYS_add_key, SYS_request_key, SYS_keyctl,
    /* Watching or steering other processes */
    SYS_ptrace, SYS_perf_event_open, SYS_bpf, SYS_syslog, SYS_inotify_add_watch, SYS_fanotify_init,
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setaffinity, SYS_sched_setscheduler,
    SYS_sched_setparam, SYS_sched_setattr,
    /* Leaving the process group, which is how a run is killed at one stroke, or the namespaces */
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns,
    /* Files by other ways than their paths, and memory that no process is charged for */
    SYS_open_by_handle_at, SYS_memfd_create, SYS_userfaultfd, END,
};

/* What a file system may lack too, so that programs do without it. */
static const int UNSUPPORTED[] = {
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    SYS_getxattr, SYS_lgetxattr, SYS_fallocate, END,
};

/* Landlock does not govern a file's mode, owner or times, and a filter cannot tell whose file is
 * meant. These calls succeed and do nothing, since an honest copy of a file makes them too. So
 * does a lock, by which two runs that read one file could talk. */
static const int IGNORED[] = {
    SYS_flock, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
#ifdef __x86_64__
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    END,
};

/* Each takes a process or a thread as its first argument. */
static const int SIGNALLING[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, END,
};
// clang-format on

typedef struct {
    struct sock_filter steps[MOST_STEPS];
    unsigned short count;
} Filter;

/* A test of one argument of a call: whether some of its bits have one of several values. */
typedef struct {
    int call;
    unsigned argument;
    int bits;
    const int *values;
    unsigned count;
} Test;

#define ONE_OF(...) (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int)

static void add(Filter *filter, int code, uint32_t operand, unsigned if_true, unsigned if_false) {
    filter->steps[filter->count++] =
        (struct sock_filter){(uint16_t)code, (uint8_t)if_true, (uint8_t)if_false, operand};
}

static void load(Filter *filter, size_t offset) {
    add(filter, BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset, 0, 0);
}

/* Skips so many steps if the accumulator has the value, and so many if not. */
static void compare(Filter *filter, int value, unsigned if_equal, unsigned if_not) {
    add(filter, BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)value, if_equal, if_not);
}

static void conclude(Filter *filter, uint32_t outcome) {
    add(filter, BPF_RET | BPF_K, outcome, 0, 0);
}

static uint32_t failure(int error) {
    return SECCOMP_RET_ERRNO | (uint32_t)error;
}

static void refuse_all(Filter *filter, const int *calls, int error) {
    unsigned count = 0;
    while (calls[count] != END) {
        count++;
    }
    for (unsigned left = count; left > 0; left--) {
        compare(filter, calls[count - left], left - 1, left == 1);
    }
    conclude(filter, failure(error));
}

/* Ends the filter if the call is the test's and its argument has, or lacks, one of the values. Only
 * the argument's low half is looked at: the kernel ignores the rest of each that we test. */
static void end_by(Filter *filter, Test test, bool has_value, uint32_t outcome) {
    compare(filter, test.call, 0, test.count + 4);
    load(filter, offsetof(struct seccomp_data, args) + test.argument * sizeof(uint64_t));
    add(filter, BPF_ALU | BPF_AND | BPF_K, (uint32_t)test.bits, 0, 0);
    for (unsigned left = test.count; left > 0; left--) {
        compare(filter, test.values[left - 1], has_value ? left - 1 : left, has_value && left == 1);
    }
    conclude(filter, outcome);
    load(filter, offsetof(struct seccomp_data, nr));
}

static void refuse_if(Filter *filter, Test test, int error) {
    end_by(filter, test, true, failure(error));
}

static void refuse_unless(Filter *filter, Test test, int error) {
    end_by(filter, test, false, failure(error));
}

/* A 32-bit program has other numbers for its calls, so it may make none. */
static void refuse_unknown_calls(Filter *filter) {
    load(filter, offsetof(struct seccomp_data, arch));
    compare(filter, (int)OUR_ARCHITECTURE, 1, 0);
    conclude(filter, SECCOMP_RET_KILL_PROCESS);
    load(filter, offsetof(struct seccomp_data, nr));
    add(filter, BPF_JMP | BPF_JGE | BPF_K, FIRST_NEW_CALL, 0, 1);
    conclude(filter, failure(ENOSYS));
}

/* A pair of datagram sockets can send to any named socket. A file's lease holds up others who open
 * it, and its write hint outlives the run. */
static void refuse_arguments(Filter *filter) {
    Test streams = {SYS_socketpair, 1, SOCKET_TYPE_BITS, ONE_OF(SOCK_STREAM, SOCK_SEQPACKET)};
    Test steering = {SYS_fcntl, 1, ANY_BITS,
                     ONE_OF(F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY, F_SET_RW_HINT)};
    Test locking = {SYS_fcntl, 1, ANY_BITS, ONE_OF(F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW)};
    refuse_unless(filter, streams, EPERM);
    refuse_if(filter, steering, EPERM);
    refuse_if(filter, locking, NO_ERROR);
    refuse_unless(filter, (Test){SYS_prlimit64, 0, ANY_BITS, ONE_OF(0)}, EPERM);
    refuse_unless(filter, (Test){SYS_clone, 0, CLONE_NEWUSER, ONE_OF(0)}, EPERM);
    refuse_unless(filter, (Test){SYS_ioctl, 1, IOCTL_TYPE_BITS, ONE_OF(TERMINAL_IOCTLS)}, ENOTTY);
}

/* Landlock checks nothing for the access mode that is neither reading nor writing. Its early
 * versions also let a file be emptied as it is opened for reading. */
static void refuse_odd_opening(Filter *filter, int call, unsigned flags_argument) {
    const int neither = O_WRONLY | O_RDWR;
    refuse_if(filter,
              (Test){call, flags_argument, neither | O_TRUNC,
                     ONE_OF(neither, neither | O_TRUNC, O_RDONLY | O_TRUNC)},
              EPERM);
}

/* Without Landlock's help we can tell only the first process, and its group, from a stranger. */
static void refuse_signals_to_others(Filter *filter) {
    int self = getpid();
    for (const int *call = SIGNALLING; *call != END; call++) {
        refuse_unless(filter, (Test){*call, 0, ANY_BITS, ONE_OF(self, -self, 0)}, EPERM);
    }
}

bool refusals_are_supported(void) {
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
}

bool refusals_impose(long landlock_version) {
    Filter filter = {.count = 0};
    /* The kernel tries a new filter on every call's number, to learn which need no filtering. That
     * takes longer than it saves in a quick game, and a look at anything else makes it give up. */
    load(&filter, offsetof(struct seccomp_data, instruction_pointer));
    refuse_unknown_calls(&filter);
    refuse_odd_opening(&filter, SYS_openat, 2);
#ifdef __x86_64__
    refuse_odd_opening(&filter, SYS_open, 1);
#endif
    refuse_arguments(&filter);
    refuse_all(&filter, FORBIDDEN, EPERM);
    refuse_all(&filter, UNSUPPORTED, EOPNOTSUPP);
    refuse_all(&filter, IGNORED, NO_ERROR);
    if (landlock_version < LANDLOCK_TRUNCATION) {
        refuse_all(&filter, (const int[]){SYS_truncate, END}, EPERM);
    }
    if (landlock_version < LANDLOCK_SIGNALS) {
        refuse_signals_to_others(&filter);
    }
    conclude(&filter, SECCOMP_RET_ALLOW);
    /* Kernels before 5.16 would slow a filtered program down, which would change its time. */
    struct sock_fprog program = {filter.count, filter.steps};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program) == 0;
}

#endif
