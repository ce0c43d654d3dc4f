#include "base/team.h"

#include <signal.h>
#include <time.h>

enum {
    STACK_BYTES = 8 << 20,
    WAIT_NANOSECONDS = 20 * 1000 * 1000,
    NANOSECONDS = 1000 * 1000 * 1000,
};

typedef struct {
    Team *team;
    pthread_t thread;
    int member;
} Helper;

struct Team {
    Budget *budget;
    int size;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t posted;
    pthread_cond_t done;
    Task *task; /* NULL sends the helpers home */
    void *argument;
    uint64_t round;
    int working;
    Helper helpers[];
};

static void *serve(void *argument) {
    Helper *helper = argument;
    Team *team = helper->team;
    pthread_mutex_lock(&team->lock);
    for (uint64_t served = 0;; served++) {
        while (team->round == served) {
            pthread_cond_wait(&team->posted, &team->lock);
        }
        if (team->task == NULL) {
            break;
        }
        pthread_mutex_unlock(&team->lock);
        team->task(team->argument, helper->member);
        pthread_mutex_lock(&team->lock);
        if (--team->working == 0) {
            pthread_cond_signal(&team->done);
        }
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

/* Helpers block every signal, so that the host's handlers run on its own threads. */
static void hire_helpers(Team *team) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; team->size < team->budget->threads; team->size++) {
        Helper *helper = &team->helpers[team->size - 1];
        *helper = (Helper){.team = team, .member = team->size};
        if (pthread_create(&helper->thread, &attributes, serve, helper) != 0) {
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

Team *team_start(Budget *budget) {
    Team *team = budget_take(budget, 1, sizeof(Team) + (size_t)budget->threads * sizeof(Helper));
    if (team == NULL) {
        return NULL;
    }
    team->budget = budget;
    team->size = 1;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->posted, NULL);
    pthread_cond_init(&team->done, NULL);
    if (budget->threads > 1) {
        hire_helpers(team);
    }
    return team;
}

int team_size(const Team *team) {
    return team->size;
}

static void post(Team *team, Task *task, void *argument) {
    pthread_mutex_lock(&team->lock);
    team->task = task;
    team->argument = argument;
    team->working = team->size - 1;
    team->round++;
    pthread_cond_broadcast(&team->posted);
    pthread_mutex_unlock(&team->lock);
}

/* Waits a moment for the helpers, and returns whether they are done. */
static bool await_helpers(Team *team) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WAIT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    pthread_mutex_lock(&team->lock);
    if (team->working > 0) {
        pthread_cond_timedwait(&team->done, &team->lock, &until);
    }
    bool done = team->working == 0;
    pthread_mutex_unlock(&team->lock);
    return done;
}

void team_run(Team *team, Task *task, void *argument) {
    post(team, task, argument);
    task(argument, 0);
    while (!await_helpers(team)) {
        budget_spend(team->budget, 0);
    }
}

void team_finish(Team *team) {
    if (team == NULL) {
        return;
    }
    post(team, NULL, NULL);
    for (int i = 0; i < team->size - 1; i++) {
        pthread_join(team->helpers[i].thread, NULL);
    }
    pthread_cond_destroy(&team->done);
    pthread_cond_destroy(&team->posted);
    pthread_mutex_destroy(&team->lock);
    memory_give_back(&team->budget->memory, team);
}
