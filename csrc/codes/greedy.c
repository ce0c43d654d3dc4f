/* The tree grows a level at a time, and the threads share out each level's nodes. */
#include "codes/greedy.h"

#include <string.h>

#include "base/team.h"
#include "codes/rank.h"

/* Symmetry is followed this many guesses down; little of it lasts longer. */
enum { SYMMETRIC_DEPTH = 4 };

/* A node's secrets: a stretch of Growth.secrets. */
typedef struct {
    uint32_t first;
    uint32_t size;
} Span;

typedef struct {
    Picker *picker;
    Relabelling *relabellings;
} Grower;

typedef struct {
    const Problem *problem;
    Budget *budget;
    Tree *tree;
    Grower *growers;
    Span *spans;
    Code *secrets;
    Code *spare;
    Answer *answers; /* of each secret to its node's guess */
    Census census;
    size_t level_end;
    atomic_size_t next;
} Growth;

static Symmetry symmetry_at(const Growth *growth, const TreeNode *node, Relabelling *room) {
    if (node->depth == 1) {
        return growth->problem->symmetry;
    }
    const TreeNode *parent = &growth->tree->nodes[node->parent];
    Symmetry before = symmetry_at(growth, parent, room);
    return symmetry_after(growth->problem->rules, &before, parent->guess, room);
}

static Demands demands_at(const Growth *growth, const TreeNode *node) {
    const Problem *problem = growth->problem;
    if (node->depth == 1 || !problem->is_hard) {
        return problem->demands;
    }
    const TreeNode *parent = &growth->tree->nodes[node->parent];
    return demands_after(problem->rules, demands_at(growth, parent), parent->guess, node->answer);
}

static void choose_guess(Growth *growth, Grower *grower, size_t index) {
    const Problem *problem = growth->problem;
    TreeNode *node = &growth->tree->nodes[index];
    Span span = growth->spans[index];
    const Code *secrets = growth->secrets + span.first;
    if (node->is_known) {
        return;
    }
    if (index == 0 && problem->first_guess != NO_CODE) {
        node->guess = problem->first_guess;
    } else {
        Symmetry symmetry = node->depth <= SYMMETRIC_DEPTH && span.size > 2
                                ? symmetry_at(growth, node, grower->relabellings)
                                : (Symmetry){0};
        node->guess =
            picker_pick(grower->picker, secrets, span.size, &symmetry, demands_at(growth, node));
    }
    if (node->guess == NO_CODE) {
        return;
    }
    for (uint32_t i = 0; i < span.size && (i % STRIP != 0 || budget_spend(growth->budget, 0));
         i++) {
        growth->answers[span.first + i] = rules_score(problem->rules, secrets[i], node->guess);
    }
}

static void choose_level(void *argument, int member) {
    Growth *growth = argument;
    size_t index = 0;
    while ((index = atomic_fetch_add(&growth->next, 1)) < growth->level_end &&
           budget_spend(growth->budget, 1)) {
        choose_guess(growth, &growth->growers[member], index);
    }
}

/* Sorts a node's secrets by their answers, and adds a child for each part. */
static void add_children(Growth *growth, uint32_t index) {
    Span span = growth->spans[index];
    const Answer *answers = growth->answers + span.first;
    bool can_win = !ends_on_knowing(growth->problem);
    Census *census = &growth->census;
    census_take(census, answers, span.size);
    census_sort(census);
    growth->tree->nodes[index].wins = can_win && census_has_win(census);
    uint32_t *places = census->sizes; /* each size makes way for the start of its part */
    uint32_t first = span.first;
    for (size_t i = 0; i < census->count; i++) {
        Answer answer = census->found[i];
        uint32_t size = places[answer];
        if (answer != WINNING_ANSWER || !can_win) {
            growth->spans[tree_add(growth->tree, index, answer)] = (Span){first, size};
        }
        places[answer] = first;
        first += size;
    }
    for (uint32_t i = 0; i < span.size; i++) {
        growth->spare[places[answers[i]]++] = growth->secrets[span.first + i];
    }
    memcpy(growth->secrets + span.first, growth->spare + span.first, span.size * sizeof(Code));
}

static void add_leaf(Growth *growth, uint32_t index) {
    Span span = growth->spans[index];
    for (uint32_t i = 0; i < span.size; i++) {
        tree_add_known(growth->tree, index, growth->secrets[span.first + i]);
    }
}

size_t greedy_bytes_per_secret(void) {
    return tree_capacity(1) * (sizeof(TreeNode) + sizeof(Span)) + 2 * sizeof(Code) + sizeof(Answer);
}

static bool equip(Growth *growth, Heuristic heuristic) {
    Budget *budget = growth->budget;
    const Problem *problem = growth->problem;
    size_t size = problem->secrets->count;
    growth->spans = budget_take(budget, tree_capacity(size), sizeof(Span));
    growth->secrets = budget_take(budget, size, sizeof(Code));
    growth->spare = budget_take(budget, size, sizeof(Code));
    growth->answers = budget_take(budget, size, sizeof(Answer));
    growth->census = census_new(problem->rules, budget);
    afford_threads(budget, grader_bytes(problem, size) + list_bytes(problem->rules, STRIP) +
                               problem->symmetry.count * sizeof(Relabelling));
    growth->growers = budget_take(budget, (size_t)budget->threads, sizeof(Grower));
    for (int i = 0; i < budget->threads && !budget_stopped(budget); i++) {
        growth->growers[i] = (Grower){
            .picker = picker_new(problem, heuristic, budget),
            .relabellings = budget_take(budget, problem->symmetry.count, sizeof(Relabelling)),
        };
    }
    return !budget_stopped(budget);
}

static void grow(Growth *growth, Team *team) {
    const CodeList *secrets = growth->problem->secrets;
    memcpy(growth->secrets, secrets->codes, secrets->count * sizeof(Code));
    growth->spans[tree_add(growth->tree, 0, 0)] = (Span){.size = (uint32_t)secrets->count};
    size_t found = 0;
    for (size_t level = 0; level < growth->tree->count; level = growth->level_end) {
        growth->level_end = growth->tree->count;
        atomic_store(&growth->next, level);
        team_run(team, choose_level, growth);
        for (size_t i = level; i < growth->level_end; i++) {
            if (!budget_spend(growth->budget, 0)) {
                growth->tree->count = 0;
                return;
            }
            const TreeNode *node = &growth->tree->nodes[i];
            if (node->guess == NO_CODE) {
                add_leaf(growth, (uint32_t)i);
            } else if (!node->is_known) {
                add_children(growth, (uint32_t)i);
            }
            found += node->wins || node->is_known;
        }
        growth->budget->progress.fraction = (double)found / (double)secrets->count;
    }
}

void greedy_tree(const Problem *problem, Heuristic heuristic, Budget *budget, Tree *tree) {
    Allocation *mark = budget->memory.newest;
    Growth growth = {.problem = problem, .budget = budget, .tree = tree};
    tree->count = 0;
    Team *team = equip(&growth, heuristic) ? team_start(budget) : NULL;
    if (team != NULL) {
        grow(&growth, team);
        team_finish(team);
    }
    memory_rewind(&budget->memory, mark);
}
