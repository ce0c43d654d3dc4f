#include "os/posix/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/posix/confine.h"
#include "os/posix/descendants.h"

enum { LIFELINE = CHILD_STREAMS, BATCH = 64 };

static const long NANOSECONDS_BETWEEN_LOOKS = 10000000;
static const rlim_t LARGEST_FILE = (rlim_t)256 << 20;
static const double MOST_WRITTEN_BYTES = 1 << 30;
static const double LARGEST_STACK = 1 << 30;

/* An order is one byte. With descriptors attached it means "start", and without them "stop". */
typedef struct {
    char byte;
    struct iovec text;
    struct msghdr message;
    _Alignas(struct cmsghdr) char attachment[CMSG_SPACE(sizeof(int[CHILD_STREAMS]))];
} Order;

static void prepare_order(Order *order) {
    *order = (Order){.text = {.iov_base = &order->byte, .iov_len = 1}};
    order->message = (struct msghdr){
        .msg_iov = &order->text,
        .msg_iovlen = 1,
        .msg_control = order->attachment,
        .msg_controllen = sizeof order->attachment,
    };
}

int keeper_order_start(int lifeline, const int streams[CHILD_STREAMS]) {
    Order order;
    prepare_order(&order);
    struct cmsghdr header = {
        .cmsg_len = CMSG_LEN(sizeof(int[CHILD_STREAMS])),
        .cmsg_level = SOL_SOCKET,
        .cmsg_type = SCM_RIGHTS,
    };
    memcpy(order.attachment, &header, sizeof header);
    memcpy(order.attachment + CMSG_LEN(0), streams, sizeof(int[CHILD_STREAMS]));
    return sendmsg(lifeline, &order.message, MSG_NOSIGNAL) < 0 ? errno : 0;
}

void keeper_order_stop(int lifeline) {
    send(lifeline, "", 1, MSG_NOSIGNAL);
}

/* Returns false once the lifeline is closed. The streams arrive as the lowest free descriptors,
 * which are just those that the program is to have. */
static bool await_start(void) {
    Order order;
    do {
        prepare_order(&order);
        if (recvmsg(LIFELINE, &order.message, 0) <= 0) {
            return false;
        }
    } while (order.message.msg_controllen == 0);
    return true;
}

/* Asks poll which descriptors are open, since there may be a million to try. */
static void close_from(int first, int highest_known) {
    for (bool found = true; found || first <= highest_known; first += BATCH) {
        struct pollfd batch[BATCH];
        for (int i = 0; i < BATCH; i++) {
            batch[i] = (struct pollfd){.fd = first + i};
        }
        poll(batch, BATCH, 0);
        found = false;
        for (int i = 0; i < BATCH; i++) {
            found = (!(batch[i].revents & POLLNVAL) && close(batch[i].fd) == 0) || found;
        }
    }
}

static void close_streams(void) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        close(stream);
    }
}

/* Nothing of the caller's stays open but the lifeline. */
static void keep_only(int lifeline) {
    dup2(lifeline, LIFELINE);
    fcntl(LIFELINE, F_SETFD, FD_CLOEXEC);
    close_streams();
    close_from(LIFELINE + 1, lifeline);
}

/* SIGCHLD needs a handler to end a wait in pselect. */
static void wake(int number) {
    (void)number;
}

/* What is meant for the caller, such as Ctrl-C, must not end the keeper before its work is done. */
static void shut_out_signals(void) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid();
}

/* A stack is never made smaller. Where the system refuses the size, it stays as it was. */
static void widen_stack(double bytes) {
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    rlim_t wanted = (rlim_t)fmax(fmin(bytes, LARGEST_STACK), 0);
    if (wanted > stack.rlim_cur) {
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* Sets up what the program inherits. */
static void prepare_inheritance(const Launch *launch) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    widen_stack(launch->memory_bytes);
}

/* The program leads a process group of its own. */
static int start_program(Confinement *confinement, const Launch *launch, char **environment,
                         pid_t *program) {
    if (launch->folder != NULL && chdir(launch->folder) != 0) {
        return errno;
    }
    if (launch->writable != NULL) {
        return confine_spawn(confinement, launch, environment, program);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawnp(program, launch->arguments[0], NULL, &attributes, launch->arguments,
                             environment);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* Leaves the program unreaped, so that its number still names its group. */
static bool has_exited(pid_t program) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* Notes what the run has used so far, and returns whether that is within its limits. */
static bool look(const Launch *launch, Ending *ending) {
    Survey survey = descendants_survey(getpid(), launch->memory_bytes);
    ending->memory_bytes = fmax(ending->memory_bytes, survey.resident_bytes);
    ending->cpu_seconds = fmax(ending->cpu_seconds, survey.cpu_seconds);
    ending->filled_file = survey.written_bytes > MOST_WRITTEN_BYTES;
    return ending->memory_bytes <= launch->memory_bytes &&
           ending->cpu_seconds <= launch->cpu_seconds && !ending->filled_file;
}

static void watch(pid_t program, const Launch *launch, Ending *ending) {
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    for (bool goes_on = true; goes_on && !has_exited(program);) {
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        struct timespec pause = {.tv_nsec = NANOSECONDS_BETWEEN_LOOKS};
        int ready = pselect(LIFELINE + 1, &lifeline, NULL, NULL, &pause, &all_but_children);
        goes_on = ready <= 0 && (has_exited(program) || look(launch, ending));
    }
}

static void end_program(pid_t program, Ending *ending) {
    int status = 0;
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &status, 0);
    descendants_kill();
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending->filled_file = ending->filled_file || ending->signal == SIGXFSZ;
}

static double as_seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* The CPU time of all the runs so far. */
static double cpu_seconds(void) {
    struct rusage used = {0};
    getrusage(RUSAGE_CHILDREN, &used);
    return as_seconds(used.ru_utime) + as_seconds(used.ru_stime);
}

/* The most memory that the system saw in any run so far: it catches a peak that fell between two
 * of our looks. A program begins as a copy of the keeper, so a peak that is not well above the
 * keeper's own says nothing, and counts as 0. */
static double peak_bytes(void) {
#ifdef __APPLE__
    const double unit = 1;
#else
    const double unit = 1024;
#endif
    struct rusage own = {0};
    struct rusage used = {0};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &used);
    return used.ru_maxrss > own.ru_maxrss + own.ru_maxrss / 4 ? (double)used.ru_maxrss * unit : 0;
}

static Ending run(Confinement *confinement, const Launch *launch, char **environment) {
    pid_t program = 0;
    double cpu_before = cpu_seconds();
    Ending ending = {.error = start_program(confinement, launch, environment, &program)};
    close_streams();
    if (ending.error == 0) {
        watch(program, launch, &ending);
        end_program(program, &ending);
        ending.cpu_seconds = fmax(ending.cpu_seconds, cpu_seconds() - cpu_before);
        ending.memory_bytes = fmax(ending.memory_bytes, peak_bytes());
    }
    return ending;
}

void keeper_serve(const Launch *launch, char **environment, int lifeline) {
    shut_out_signals();
    descendants_adopt();
    keep_only(lifeline);
    prepare_inheritance(launch);
    Confinement confinement = {0};
    while (await_start()) {
        Ending ending = run(&confinement, launch, environment);
        send(LIFELINE, &ending, sizeof ending, MSG_NOSIGNAL);
    }
}
