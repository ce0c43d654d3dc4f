/* Checks a certificate that carries its game as a table: a row for each secret, a column for each
 * guess. docs/table-certificates.md has the format, and why each rule is sound. This file needs
 * only libc:
 *
 *     cc -O2 tables.c -o tables && ./tables FILE
 *
 * A lemma says that some rows cost at least so much. It holds by their floor; or because every
 * guess costs that much, by the floors of its parts and by earlier lemmas that lie within them; or
 * because one fixed answer to each guess makes every game that long. */
#include <inttypes.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 65535, MOST_COLUMNS = 1 << 24, MOST_COST = 1 << 26, MOST_LEMMAS = 1 << 30 };
enum { ANSWERS = 65536, WIN = 0, ANY_NUMBER = INT32_MAX, SPINE_ROWS = 256 };
enum { MOST_EXPONENT = 200 };

/* No game or total reaches TOO_DEAR, so the sum of a cost and a bound never overflows. */
typedef uint64_t Cost;
static const Cost TOO_DEAR = (Cost)1 << 62;
static const Cost IMPOSSIBLE = (Cost)1 << 63;

typedef struct {
    uint16_t *rows;
    int size;
} RowSet;

/* With at most `within` guesses, the set costs at least `least`. */
typedef struct {
    RowSet set;
    int within;
    Cost least;
} Bound;

typedef struct {
    RowSet set;
    Cost least;
} Part;

typedef struct {
    Cost cost;
    uint16_t *answers; /* by row */
    /* Under the rule of the spine: */
    uint16_t spine;      /* its fixed answer */
    int barred_at;       /* the depth of the step that has barred it, or 0 */
    uint64_t counted_in; /* the last floor that took a row which it peels */
} Guess;

typedef struct {
    const char *text, *fault; /* what is still to be read; why `line` was rejected */
    int line;
    void *host;
    jmp_buf failure;

    bool ends_on_knowing, is_consistent, is_total;
    bool is_even; /* every row has one weight and a label of its own, and every guess one cost */
    int rows, columns, weight_exponent, cost_exponent;
    const char *table_start, *table_end;
    Guess *guesses, **by_cost, *first_guess;
    Cost weights[MOST_ROWS];
    int labels[MOST_ROWS];
    Bound claim;
    Bound *lemmas;
    int proved; /* how many lemmas so far */

    /* For the bound in hand. */
    uint16_t members[MOST_ROWS];
    int member_of[MOST_ROWS]; /* by row: the number of the last bound that held it */
    const Bound **premises;
    int premise_count;
    Guess **useful; /* the allowed guesses that split the set or may win, the cheapest first */
    int useful_count, fanout;
    uint64_t floors_taken;      /* by all spines so far */
    Cost floors[MOST_ROWS + 1]; /* of its parts by size, where the game is even; 0 until known */

    /* For the guess in hand. */
    uint16_t found[MOST_ROWS], sorted[MOST_ROWS];
    Part parts[ANSWERS];       /* by answer; empty between guesses */
    int places[2 * MOST_ROWS]; /* by label; 0 between uses */
    Cost label_weights[MOST_ROWS];
} TableChecker;

static void *host_allocate(void *host, size_t count, size_t size);
static bool host_continues(void *host);

static void require(TableChecker *c, bool holds, const char *fault) {
    if (!holds) {
        c->fault = fault;
        longjmp(c->failure, 1);
    }
}

static void *allocate(TableChecker *c, int count, size_t size) {
    void *block = host_allocate(c->host, (size_t)count + 1, size);
    require(c, block != NULL, "it needs too much memory");
    return block;
}

static Cost greater(Cost a, Cost b) {
    return a > b ? a : b;
}

/* ---- Floors ---- */

static int compare_costs(const void *a, const void *b) {
    return (*(const Cost *)a > *(const Cost *)b) - (*(const Cost *)a < *(const Cost *)b);
}

/* Lists the weights of a set's labels, the lightest first, and returns how many there are. */
static int weigh_labels(TableChecker *c, RowSet set) {
    int count = 0;
    for (int i = 0; i < set.size; i++) {
        int *place = &c->places[c->labels[set.rows[i]]];
        if (*place == 0) {
            c->label_weights[count] = 0;
            *place = ++count;
        }
        c->label_weights[*place - 1] += c->weights[set.rows[i]];
    }
    bool is_sorted = true;
    for (int i = 0; i < set.size; i++) {
        c->places[c->labels[set.rows[i]]] = 0;
        is_sorted &= i + 1 >= count || c->label_weights[i] <= c->label_weights[i + 1];
    }
    if (!is_sorted) {
        qsort(c->label_weights, (size_t)count, sizeof(Cost), compare_costs);
    }
    return count;
}

/* The least that some games can take, counted in guesses. */
typedef struct {
    int longest;
    Cost total;
} Lengths;

/* Huffman's code. Each sum takes the place of a weight that has been used, so the sums queue up at
 * the front, in ascending order. The first group is as small as leaves the others full. */
static Lengths lengths_of_knowing(Cost *weights, int count, int fanout) {
    Lengths lengths = {0};
    for (int64_t leaves = 1; leaves < count; leaves *= fanout) {
        lengths.longest++;
    }
    int next_weight = 0, next_sum = 0, sums = 0;
    for (int left = count; left > 1; sums++) {
        int group = 2 + (left - 2) % (fanout - 1);
        Cost sum = 0;
        for (int i = 0; i < group; i++) {
            bool takes_sum = next_sum < sums &&
                             (next_weight == count || weights[next_sum] < weights[next_weight]);
            sum += weights[takes_sum ? next_sum++ : next_weight++];
        }
        weights[sums] = sum;
        lengths.total += sum;
        left -= group - 1;
    }
    return lengths;
}

/* One row can win at the first guess, `fanout` at the second, and so on: the heaviest first. */
static Lengths lengths_of_guessing(const Cost *weights, int count, int fanout) {
    Lengths lengths = {0};
    for (int64_t wins = 1; count > 0; wins *= fanout) {
        lengths.longest++;
        for (int64_t i = 0; i < wins && count > 0; i++) {
            lengths.total += (Cost)lengths.longest * weights[--count];
        }
    }
    return lengths;
}

/* The floor of a subset of the set in hand, to which the guess `spent` is of no more use. The nth
 * guess of each game is charged as the nth cheapest, and all games are taken to be equally long. */
static Cost floor_of(TableChecker *c, RowSet set, int within, const Guess *spent) {
    int count = weigh_labels(c, set);
    Cost weight = 0;
    for (int i = 0; i < count; i++) {
        weight += c->label_weights[i];
    }
    Lengths lengths = c->ends_on_knowing ? lengths_of_knowing(c->label_weights, count, c->fanout)
                                         : lengths_of_guessing(c->label_weights, count, c->fanout);
    if (lengths.longest > within) {
        return IMPOSSIBLE;
    }
    Cost unpaid = c->is_total ? lengths.total : (Cost)lengths.longest;
    Cost floor = 0, cost = 0, payers = c->is_total ? weight : 1;
    for (int next = 0; unpaid > 0; next++) {
        next += next < c->useful_count && c->useful[next] == spent;
        cost = next < c->useful_count ? c->useful[next]->cost : cost;
        payers = payers < unpaid ? payers : unpaid;
        floor += payers * cost;
        unpaid -= payers;
    }
    return floor;
}

/* ---- The rule of every guess ---- */

/* Lists the answers of a set in `found`, with the sizes of their `parts`, and returns how many
 * there are. */
static int count_answers(TableChecker *c, RowSet set, const Guess *guess) {
    int count = 0;
    for (int i = 0; i < set.size; i++) {
        uint16_t answer = guess->answers[set.rows[i]];
        c->found[count] = answer;
        count += c->parts[answer].set.size++ == 0;
    }
    return count;
}

static void forget_answers(TableChecker *c, int count) {
    for (int i = 0; i < count; i++) {
        c->parts[c->found[i]].set.size = 0;
    }
}

static void find_useful_guesses(TableChecker *c, RowSet set) {
    c->useful_count = 0;
    c->fanout = c->ends_on_knowing ? 2 : 1;
    for (int i = 0; i < c->columns; i++) {
        Guess *guess = c->by_cost[i];
        int count = count_answers(c, set, guess);
        bool is_member = c->parts[WIN].set.size > 0;
        bool wins = is_member && !c->ends_on_knowing;
        if ((count > 1 || wins) && (is_member || !c->is_consistent)) {
            c->useful[c->useful_count++] = guess;
            c->fanout = count - wins > c->fanout ? count - wins : c->fanout;
        }
        forget_answers(c, count);
    }
}

/* Puts a set's rows in `sorted`, part by part. */
static void sort_into_parts(TableChecker *c, RowSet set, const Guess *guess, int count) {
    for (int i = 0, end = 0; i < count; i++) {
        Part *part = &c->parts[c->found[i]];
        end += part->set.size;
        part->set.rows = c->sorted + end;
    }
    for (int i = 0; i < set.size; i++) {
        *--c->parts[guess->answers[set.rows[i]]].set.rows = set.rows[i];
    }
}

/* Raises each part to the highest premise that lies within it. With `consistent`, a subset has
 * fewer guesses and may cost more, so there the premise must be the whole part. */
static void apply_premises(TableChecker *c, const Guess *guess, int within) {
    for (int i = 0; i < c->premise_count; i++) {
        const Bound *premise = c->premises[i];
        RowSet set = premise->set;
        uint16_t answer = guess->answers[set.rows[0]];
        int alike = 1;
        while (alike < set.size && guess->answers[set.rows[alike]] == answer) {
            alike++;
        }
        Part *part = &c->parts[answer];
        if (alike == set.size && premise->within >= within &&
            (!c->is_consistent || set.size == part->set.size)) {
            part->least = greater(part->least, premise->least);
        }
    }
}

/* Whether a guess's charge, with what its parts cost at least, comes up to a bound. */
static bool reaches(const TableChecker *c, Cost charge, int count, Cost least) {
    bool adds_parts = c->is_total && least != IMPOSSIBLE;
    Cost cost = charge;
    for (int i = 0; i < count && cost < least; i++) {
        Cost of_part = c->found[i] != WIN || c->ends_on_knowing ? c->parts[c->found[i]].least : 0;
        cost = adds_parts ? cost + of_part : greater(cost, charge + of_part);
    }
    return cost >= least;
}

static void check_guess(TableChecker *c, const Bound *bound, const Guess *guess, Cost charge) {
    int within = bound->within == ANY_NUMBER ? ANY_NUMBER : bound->within - 1;
    int count = count_answers(c, bound->set, guess);
    sort_into_parts(c, bound->set, guess, count);
    for (int i = 0; i < count; i++) {
        Part *part = &c->parts[c->found[i]];
        Cost *known = &c->floors[part->set.size];
        part->least = c->is_even && *known > 0 ? *known : floor_of(c, part->set, within, guess);
        *known = part->least;
    }
    if (!reaches(c, charge, count, bound->least)) {
        apply_premises(c, guess, within);
        require(c, reaches(c, charge, count, bound->least), "the bound does not follow");
    }
    forget_answers(c, count);
}

/* Checks the one first guess, or else all that are useful. */
static void check_guesses(TableChecker *c, const Bound *bound, const Guess *first) {
    Cost payers = !c->is_total;
    for (int i = 0; i < bound->set.size; i++) {
        payers += c->is_total ? c->weights[bound->set.rows[i]] : 0;
        c->floors[i + 1] = 0;
    }
    for (int i = 0; i < (first != NULL ? 1 : c->useful_count); i++) {
        const Guess *guess = first != NULL ? first : c->useful[i];
        require(c, i % 64 > 0 || host_continues(c->host), "the check was stopped");
        check_guess(c, bound, guess, payers * guess->cost);
    }
}

/* ---- Words ---- */

static const char *next_word(TableChecker *c) {
    for (bool is_comment = false; *c->text != '\0'; c->text++) {
        is_comment = *c->text == '#' || (is_comment && *c->text != '\n' && *c->text != '\r');
        if (!is_comment && (unsigned char)*c->text > ' ') {
            break;
        }
        c->line += *c->text == '\n';
    }
    return c->text;
}

static bool ends_word(char character) {
    return (unsigned char)character <= ' ' || character == '#';
}

static bool accept(TableChecker *c, const char *word) {
    bool is_next =
        strncmp(next_word(c), word, strlen(word)) == 0 && ends_word(c->text[strlen(word)]);
    c->text += is_next ? strlen(word) : 0;
    return is_next;
}

static void expect(TableChecker *c, const char *word) {
    require(c, accept(c, word), *c->text != '\0' ? "a word is out of place" : "it is cut short");
}

static bool is_digit(char character) {
    return '0' <= character && character <= '9';
}

static Cost read_cost(TableChecker *c, Cost least, Cost most) {
    Cost number = 0;
    next_word(c);
    require(c, is_digit(*c->text), *c->text != '\0' ? "a number is missing" : "it is cut short");
    while (is_digit(*c->text) && number <= most / 10) {
        number = 10 * number + (Cost)(*c->text++ - '0');
    }
    require(c, least <= number && number <= most && ends_word(*c->text), "a number is not allowed");
    return number;
}

static int read_number(TableChecker *c, int least, int most) {
    return (int)read_cost(c, (Cost)least, (Cost)most);
}

/* ---- The rule of the spine ---- */

/* A guess PEELS the rows that do not give its fixed answer. Play goes on until all labels are
 * peeled but one, which is SPARED. */
typedef struct {
    uint16_t rows[SPINE_ROWS]; /* those that are still to be peeled */
    int size, depth;
    bool has_spared;
    bool counts_guesses; /* each as 1, whatever it costs */
} Spine;

static bool can_peel(const Guess *guess, int row) {
    return guess->barred_at == 0 && guess->answers[row] != guess->spine;
}

static Cost cost_on(const Spine *spine, const Guess *guess) {
    return spine->counts_guesses ? 1 : guess->cost;
}

/* Takes a row into the floor in hand, and returns what its cheapest peeler costs; or 0 if it shares
 * one with a row that is taken already. With none, any price is too low. */
static Cost take_row(TableChecker *c, const Spine *spine, int row) {
    Cost price = (Cost)MOST_COST * MOST_ROWS;
    for (int i = 0; i < c->useful_count; i++) {
        if (can_peel(c->useful[i], row) && c->useful[i]->counted_in == c->floors_taken) {
            return 0;
        }
    }
    for (int i = c->useful_count - 1; i >= 0; i--) {
        if (can_peel(c->useful[i], row)) {
            c->useful[i]->counted_in = c->floors_taken;
            price = cost_on(spine, c->useful[i]);
        }
    }
    return price;
}

/* Rows that share no peeler each need their own; but the dearest label may yet be spared. */
static Cost peeling_floor(TableChecker *c, const Spine *spine) {
    Cost floor = 0, dearest = 0, prices[SPINE_ROWS];
    c->floors_taken++;
    for (int i = 0; i < spine->size; i++) {
        int row = spine->rows[i];
        prices[i] = take_row(c, spine, row);
        Cost of_label = 0;
        for (int j = 0; j <= i && prices[i] > 0; j++) {
            of_label += c->labels[spine->rows[j]] == c->labels[row] ? prices[j] : 0;
        }
        dearest = greater(dearest, of_label);
        floor += prices[i];
    }
    return spine->has_spared ? floor : floor - dearest;
}

/* What is left after a guess; or, without one, after sparing a label. */
static Spine spine_after(const TableChecker *c, const Spine *spine, const Guess *guess, int label) {
    Spine after = *spine;
    after.size = 0;
    after.depth++;
    after.has_spared |= guess == NULL;
    for (int i = 0; i < spine->size; i++) {
        uint16_t row = spine->rows[i];
        after.rows[after.size] = row;
        after.size += guess != NULL ? !can_peel(guess, row) : c->labels[row] != label;
    }
    return after;
}

/* The file names a row, which one of its peelers peels or else is spared; or 0 for the floor. */
static void check_spine(TableChecker *c, const Spine *spine, Cost least) {
    require(c, host_continues(c->host), "the check was stopped");
    int row = read_number(c, 0, c->rows) - 1;
    bool is_left = false;
    for (int i = 0; i < spine->size; i++) {
        is_left |= spine->rows[i] == row;
    }
    if (!is_left) {
        require(c, row < 0 && peeling_floor(c, spine) >= least, "the spine does not follow");
        return;
    }
    for (int i = 0; i < c->useful_count; i++) {
        Guess *guess = c->useful[i];
        if (!can_peel(guess, row)) {
            continue;
        }
        if (cost_on(spine, guess) < least) {
            Spine after = spine_after(c, spine, guess, 0);
            check_spine(c, &after, least - cost_on(spine, guess));
        }
        guess->barred_at = spine->depth;
    }
    if (!spine->has_spared) {
        Spine after = spine_after(c, spine, NULL, c->labels[row]);
        check_spine(c, &after, least);
    }
    for (int i = 0; i < c->useful_count; i++) {
        if (c->useful[i]->barred_at == spine->depth) {
            c->useful[i]->barred_at = 0;
        }
    }
}

static void read_spine(TableChecker *c, const Bound *bound) {
    Spine spine = {.size = bound->set.size, .depth = 1};
    spine.counts_guesses = bound->least == IMPOSSIBLE;
    require(c, spine.counts_guesses ? bound->within != ANY_NUMBER : !c->is_total,
            "a spine bounds only the worst case");
    require(c, spine.size <= SPINE_ROWS, "a spine has too many rows");
    memcpy(spine.rows, bound->set.rows, (size_t)spine.size * sizeof *spine.rows);
    for (int i = 0; i < c->useful_count; i++) {
        c->useful[i]->spine = (uint16_t)read_number(c, 0, ANSWERS - 1);
    }
    check_spine(c, &spine, spine.counts_guesses ? (Cost)bound->within + 1 : bound->least);
}

/* ---- Lemmas ---- */

static Bound read_bound(TableChecker *c) {
    Bound bound = {.within = ANY_NUMBER, .least = IMPOSSIBLE};
    if (accept(c, "within")) {
        bound.within = read_number(c, 0, ANY_NUMBER - 1);
    }
    if (!accept(c, "impossible")) {
        expect(c, "at_least");
        bound.least = read_cost(c, 0, TOO_DEAR - 1);
    }
    return bound;
}

static void add_row(TableChecker *c, RowSet *set, int row) {
    if (c->member_of[row] != c->proved + 1) {
        c->member_of[row] = c->proved + 1;
        set->rows[set->size++] = (uint16_t)row;
    }
}

/* A bound's set is the rows that it lists, and those of its premises. */
static RowSet read_grounds(TableChecker *c) {
    RowSet set = {c->members, 0};
    for (bool has_rows = accept(c, "rows"); has_rows && is_digit(*next_word(c));) {
        add_row(c, &set, read_number(c, 1, c->rows) - 1);
    }
    c->premise_count = 0;
    for (bool has_premises = accept(c, "from"); has_premises && is_digit(*next_word(c));) {
        const Bound *premise = &c->lemmas[read_number(c, 1, c->proved) - 1];
        require(c, c->premise_count < c->proved, "a premise stands twice");
        c->premises[c->premise_count++] = premise;
        for (int i = 0; i < premise->set.size; i++) {
            add_row(c, &set, premise->set.rows[i]);
        }
    }
    return set;
}

/* Reads the rest of a bound's line, and checks it. A fault lies on the line where it began. */
static void check_bound(TableChecker *c, Bound *bound, const Guess *first_guess) {
    int line = c->line;
    bound->set = read_grounds(c);
    bool has_spine = accept(c, "spine");
    int next_line = c->line;
    c->line = line;
    require(c, weigh_labels(c, bound->set) > c->ends_on_knowing, "play has ended on these rows");
    find_useful_guesses(c, bound->set);
    if (has_spine) {
        read_spine(c, bound);
    } else if (floor_of(c, bound->set, bound->within, NULL) < bound->least) {
        check_guesses(c, bound, first_guess);
    }
    c->line += next_line - line;
}

static void read_lemmas(TableChecker *c) {
    expect(c, "lemmas");
    int count = read_number(c, 0, MOST_LEMMAS);
    require(c, (size_t)count <= strlen(c->text), "it is cut short");
    c->lemmas = allocate(c, count, sizeof(Bound));
    c->premises = allocate(c, count, sizeof(void *));
    for (; c->proved < count; c->proved++) {
        require(c, host_continues(c->host), "the check was stopped");
        expect(c, "lemma");
        Bound *lemma = &c->lemmas[c->proved];
        *lemma = read_bound(c);
        check_bound(c, lemma, NULL);
        uint16_t *rows = allocate(c, lemma->set.size, sizeof *rows);
        lemma->set.rows = memcpy(rows, c->members, (size_t)lemma->set.size * sizeof *rows);
    }
}

/* ---- The table ---- */

static bool read_choice(TableChecker *c, const char *yes, const char *no) {
    bool is_yes = accept(c, yes);
    if (!is_yes) {
        expect(c, no);
    }
    return is_yes;
}

/* Returns its exponent. That only tells the reader what 1 stands for: the proof is in whole units.
 */
static int read_unit(TableChecker *c) {
    expect(c, "unit");
    require(c, strncmp(next_word(c), "1e", 2) == 0, "a unit is not a power of ten");
    bool is_fraction = c->text[2] == '-';
    c->text += 2 + is_fraction;
    return read_number(c, 0, MOST_EXPONENT) * (is_fraction ? -1 : 1);
}

static int compare_guesses(const void *left, const void *right) {
    const Guess *a = *(Guess *const *)left, *b = *(Guess *const *)right;
    return a->cost != b->cost ? compare_costs(&a->cost, &b->cost) : (int)(a - b);
}

static void read_columns(TableChecker *c) {
    expect(c, "columns");
    c->columns = read_number(c, 1, MOST_COLUMNS);
    c->cost_exponent = read_unit(c);
    c->table_start = c->text;
    require(c, (size_t)c->columns <= strlen(c->text), "it is cut short");
    c->guesses = allocate(c, c->columns, sizeof(Guess));
    c->by_cost = allocate(c, c->columns, sizeof(void *));
    c->useful = allocate(c, c->columns, sizeof(void *));
    for (int column = 0; column < c->columns; column++) {
        expect(c, "cost");
        c->guesses[column].cost = read_cost(c, 1, MOST_COST);
        c->by_cost[column] = &c->guesses[column];
    }
    qsort(c->by_cost, (size_t)c->columns, sizeof(void *), compare_guesses);
    c->is_even = c->by_cost[0]->cost == c->by_cost[c->columns - 1]->cost;
}

static void read_row(TableChecker *c, int row) {
    expect(c, "weight");
    c->weights[row] = read_cost(c, 0, TOO_DEAR);
    c->labels[row] = row;
    if (c->ends_on_knowing) {
        expect(c, "label");
        c->labels[row] = read_number(c, 1, c->rows) - 1;
    }
    expect(c, "answers");
    bool is_a_guess = false;
    for (int column = 0; column < c->columns; column++) {
        c->guesses[column].answers[row] = (uint16_t)read_number(c, 0, ANSWERS - 1);
        is_a_guess |= c->guesses[column].answers[row] == WIN;
    }
    require(c, is_a_guess || (c->ends_on_knowing && !c->is_consistent), "the row is not a guess");
}

static int count_wins(const TableChecker *c, const Guess *guess) {
    int wins = 0;
    for (int row = 0; row < c->rows; row++) {
        wins += guess->answers[row] == WIN;
    }
    return wins;
}

static void read_rows(TableChecker *c) {
    expect(c, "rows");
    c->rows = read_number(c, 1, MOST_ROWS);
    c->weight_exponent = read_unit(c);
    require(c, (double)c->rows * c->columns <= (double)strlen(c->text), "it is cut short");
    for (int column = 0; column < c->columns; column++) {
        c->guesses[column].answers = allocate(c, c->rows, sizeof(uint16_t));
    }
    double weight = 1;
    for (int row = 0; row < c->rows; row++) {
        require(c, host_continues(c->host), "the check was stopped");
        read_row(c, row);
        weight += (double)c->weights[row];
    }
    for (const Guess *guess = c->guesses; guess < c->guesses + c->columns; guess++) {
        require(c, count_wins(c, guess) <= 1, "two rows are the same guess");
        require(c, weight * (double)guess->cost * c->rows < (double)TOO_DEAR / 2,
                "a total could overflow");
    }
}

static void swap_rows(uint16_t *rows, int one, int other) {
    uint16_t row = rows[one];
    rows[one] = rows[other];
    rows[other] = row;
}

/* Play ends on rows that no guess tells apart. So where their labels differ, they get a new one.
 * These rows agree before `column`. Recursion takes the smaller half, and so stays shallow. */
static void join_twins(TableChecker *c, RowSet set, int column) {
    while (set.size > 1 && column < c->columns) {
        const uint16_t *answers = c->guesses[column].answers;
        RowSet alike = {set.rows, 1};
        for (int i = 1; i < set.size; i++) {
            if (answers[set.rows[i]] == answers[set.rows[0]]) {
                swap_rows(set.rows, i, alike.size++);
            }
        }
        RowSet others = {set.rows + alike.size, set.size - alike.size};
        if (alike.size < others.size) {
            join_twins(c, alike, column + 1);
            set = others;
        } else {
            join_twins(c, others, column++);
            set = alike;
        }
    }
    bool is_mixed = weigh_labels(c, set) > 1;
    for (int i = 0; i < set.size && is_mixed; i++) {
        c->labels[set.rows[i]] = c->rows + set.rows[0];
    }
}

static void read_game(TableChecker *c) {
    const char *head = "# zaidimas-table 1";
    require(c, strncmp(c->text, head, strlen(head)) == 0 && ends_word(c->text[strlen(head)]),
            "it is not a certificate of a table");
    expect(c, "ending");
    c->ends_on_knowing = read_choice(c, "known", "guessed");
    c->is_consistent = accept(c, "consistent");
    read_columns(c);
    read_rows(c);
    c->table_end = c->text;
    for (int row = 0; row < c->rows; row++) {
        c->members[row] = (uint16_t)row;
    }
    join_twins(c, (RowSet){c->members, c->rows}, 0);
    for (int row = 0; row < c->rows; row++) {
        c->is_even &= c->weights[row] == c->weights[0] && c->labels[row] == row;
    }
}

static void read_claim(TableChecker *c) {
    expect(c, "claim");
    c->is_total = read_choice(c, "total", "worst");
    if (accept(c, "first_guess")) {
        c->first_guess = &c->guesses[read_number(c, 1, c->columns) - 1];
        require(c, !c->is_consistent || count_wins(c, c->first_guess) > 0, "it may not open so");
    }
    c->claim = read_bound(c);
}

/* `c` is zeroed, and the text has a 0 after its `size` bytes. */
static bool check_table(TableChecker *c, const char *text, size_t size, void *host) {
    c->text = text;
    c->host = host;
    c->line = 1;
    if (setjmp(c->failure) != 0) {
        return false;
    }
    read_game(c);
    read_claim(c);
    read_lemmas(c);
    expect(c, "therefore");
    check_bound(c, &c->claim, c->first_guess);
    require(c, c->claim.set.size == c->rows, "the claim leaves out some rows");
    expect(c, "end");
    require(c, next_word(c) == text + size, "there is more after the end");
    return true;
}

/* ---- The program, unless the library includes this file ---- */
#ifndef ZAIDIMAS_CORE

static void *host_allocate(void *host, size_t count, size_t size) {
    return host != NULL ? calloc(count, size) : NULL;
}

static bool host_continues(void *host) {
    return host != NULL;
}

static void print_claim(const TableChecker *c) {
    printf("Checked: on its table of %d rows and %d columns, no %sstrategy", c->rows, c->columns,
           c->is_consistent ? "consistent " : "");
    if (c->first_guess != NULL) {
        printf(" that opens with column %d", (int)(c->first_guess - c->guesses) + 1);
    }
    printf(c->ends_on_knowing ? " learns every label" : " guesses every row");
    if (c->claim.within != ANY_NUMBER) {
        printf(" within %d guesses", c->claim.within);
    }
    if (c->claim.least != IMPOSSIBLE) {
        printf(" with a %s below %" PRIu64 "e%d", c->is_total ? "total" : "worst case",
               c->claim.least, c->cost_exponent + (c->is_total ? c->weight_exponent : 0));
    }
    printf(".\n");
}

int main(int count, char **arguments) {
    static TableChecker c;
    static char *text;
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    text = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? calloc((size_t)size + 1, 1) : NULL;
    if (text == NULL) {
        fprintf(stderr, "Give the name of one certificate that can be read.\n");
        return 2;
    }
    if (!check_table(&c, text, fread(text, 1, (size_t)size, file), &c)) {
        printf("Rejected at line %d: %s.\n", c.line, c.fault);
        return 1;
    }
    print_claim(&c);
    return 0;
}

#endif
