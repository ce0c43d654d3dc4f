#include "base/team.h"

#include "os/thread.h"

/* While the caller waits for its helpers, it looks at the budget this often. */
enum { WAIT_MILLISECONDS = 2 };

typedef struct {
    Team *team;
    int member;
    Thread *thread;
    Semaphore *has_task;
} Helper;

struct Team {
    Budget *budget;
    int size;
    Task *task; /* NULL tells the helpers to return */
    void *argument;
    Semaphore *done;      /* posted by each helper that finishes the task */
    Semaphore *turnstile; /* the budget's, unless an outer team made that */
    Helper helpers[];
};

static void serve(void *argument) {
    const Helper *helper = argument;
    const Team *team = helper->team;
    for (semaphore_take(helper->has_task); team->task != NULL; semaphore_take(helper->has_task)) {
        team->task(team->argument, helper->member);
        semaphore_post(team->done);
    }
}

/* Returns false if the system has no more threads. */
static bool add_helper(Team *team) {
    Helper *helper = &team->helpers[team->size - 1];
    *helper = (Helper){.team = team, .member = team->size, .has_task = semaphore_new()};
    helper->thread = helper->has_task == NULL ? NULL : thread_start(serve, helper);
    if (helper->thread == NULL) {
        semaphore_free(helper->has_task);
        return false;
    }
    team->size++;
    return true;
}

/* Returns false if memory is short. */
static bool open_turnstile(Team *team) {
    if (team->budget->turnstile == NULL) {
        team->turnstile = semaphore_new();
        team->budget->turnstile = team->turnstile;
    }
    if (team->turnstile != NULL) {
        semaphore_post(team->turnstile);
    }
    return team->budget->turnstile != NULL;
}

Team *team_start(Budget *budget) {
    Team *team = budget_take(budget, 1, sizeof(Team) + (size_t)budget->threads * sizeof(Helper));
    if (team == NULL) {
        return NULL;
    }
    team->budget = budget;
    team->size = 1;
    team->done = budget->threads > 1 ? semaphore_new() : NULL;
    bool has_turnstile = team->done != NULL && open_turnstile(team);
    while (has_turnstile && team->size < budget->threads && add_helper(team)) {
    }
    return team;
}

int team_size(const Team *team) {
    return team->size;
}

static void hand_out(Team *team, Task *task, void *argument) {
    team->task = task;
    team->argument = argument;
    for (int i = 0; i < team->size - 1; i++) {
        semaphore_post(team->helpers[i].has_task);
    }
}

void team_run(Team *team, Task *task, void *argument) {
    hand_out(team, task, argument);
    task(argument, 0);
    for (int working = team->size - 1; working > 0;) {
        working -= semaphore_take_within(team->done, WAIT_MILLISECONDS);
        if (working > 0) {
            budget_spend(team->budget, 0);
        }
    }
}

void team_finish(Team *team) {
    if (team == NULL) {
        return;
    }
    hand_out(team, NULL, NULL);
    for (int i = 0; i < team->size - 1; i++) {
        thread_join(team->helpers[i].thread);
        semaphore_free(team->helpers[i].has_task);
    }
    semaphore_free(team->done);
    if (team->turnstile != NULL) {
        team->budget->turnstile = NULL;
        semaphore_free(team->turnstile);
    }
    memory_give_back(&team->budget->memory, team);
}
