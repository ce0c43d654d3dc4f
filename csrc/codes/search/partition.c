/* What a guess leaves of a set: its parts, their demands and their symmetry. */
#include <string.h>

#include "codes/search/search.h"

Demands guess_demands(const Search *search, const SearchNode *node, Code guess, Member member) {
    const Problem *problem = search->problem;
    if (!problem->is_hard) {
        return NO_DEMANDS;
    }
    Answer answer = rules_score(problem->rules, search->codes[member], guess);
    return demands_after(problem->rules, node->secrets.demands, guess, answer);
}

void node_list(Worker *worker, SearchNode *node) {
    const Problem *problem = worker->search->problem;
    uint32_t size = node->secrets.size;
    void *room = scratch_take(&worker->scratch, 1, list_bytes(problem->rules, size));
    CodeList *list = scratch_take(&worker->scratch, 1, sizeof *list);
    *list = list_at(problem->rules, room, size);
    for (; list->count < size; list->count++) {
        list->codes[list->count] = worker->search->codes[node->secrets.members[list->count]];
    }
    list_seal(problem->rules, list);
    node->list = list;
}

/* guess_split for wide rules. */
static Partition split_by_census(Worker *worker, const SearchNode *node, Code guess) {
    uint32_t size = node->secrets.size;
    const Rules *rules = worker->search->problem->rules;
    Answer *answers = scratch_take(&worker->scratch, round_up(size, BLOCK), sizeof *answers);
    Member *members = scratch_take(&worker->scratch, size, sizeof *members);
    Scorer scorer = scorer_for(rules, guess, false);
    list_score_wide(rules, &scorer, node->list, 0, blocks_for(size), answers);
    Census *census = &worker->tabulator.wide.census;
    census_take(census, answers, size);
    census_sort(census);
    Partition partition = {.parts = scratch_take(&worker->scratch, census->count, sizeof(Secrets)),
                           .wins = census_has_win(census)};
    uint32_t *places = census->sizes; /* each size makes way for the start of its part */
    uint32_t first = 0;
    for (size_t i = 0; i < census->count; i++) {
        Answer answer = census->found[i];
        partition.parts[partition.count] =
            (Secrets){.members = members + first, .size = places[answer]};
        places[answer] = first;
        first += partition.parts[partition.count].size;
        partition.count += answer != WINNING_ANSWER;
    }
    for (uint32_t i = 0; i < size; i++) {
        members[places[answers[i]]++] = node->secrets.members[i];
    }
    return partition;
}

Partition guess_split(Worker *worker, const SearchNode *node, Code guess) {
    const Secrets *secrets = &node->secrets;
    uint32_t size = secrets->size;
    const Rules *rules = worker->search->problem->rules;
    if (rules_are_wide(rules)) {
        return split_by_census(worker, node, guess);
    }
    int answer_count = rules->answers;
    Cell *restrict answers = scratch_take(&worker->scratch, size, sizeof *answers);
    Member *restrict members = scratch_take(&worker->scratch, size, sizeof *members);
    uint32_t places[CELL_ANSWERS];
    memset(places, 0, (size_t)answer_count * sizeof *places);
    Scorer scorer = scorer_for(rules, guess, false);
    list_score(rules, &scorer, node->list, 0, blocks_for(size), answers);
    for (uint32_t i = 0; i < size; i++) {
        places[answers[i]]++;
    }
    Partition partition = {.parts = (void *)worker->scratch.top,
                           .wins = places[WINNING_ANSWER] > 0};
    uint32_t first = places[WINNING_ANSWER];
    places[WINNING_ANSWER] = 0;
    for (int answer = 1; answer < answer_count; answer++) {
        uint32_t part_size = places[answer];
        partition.parts[partition.count].members = members + first;
        partition.parts[partition.count].size = part_size;
        partition.count += part_size > 0;
        places[answer] = first;
        first += part_size;
    }
    for (uint32_t i = 0; i < size; i++) {
        members[places[answers[i]]++] = secrets->members[i];
    }
    scratch_take(&worker->scratch, partition.count, sizeof(Secrets));
    return partition;
}

Symmetry guess_symmetry(Worker *worker, const SearchNode *node, Code guess) {
    if (node->symmetry->count == 0) {
        return *node->symmetry;
    }
    Relabelling *room = scratch_take(&worker->scratch, node->symmetry->count, sizeof *room);
    return symmetry_after(worker->search->problem->rules, node->symmetry, guess, room);
}
