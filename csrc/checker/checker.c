/* Checks a certificate: a proof that no strategy for a guessing game does better than it claims.
 * docs/certificates.md has the format, and why the rules are sound. This file needs only libc, and
 * the vectors of gcc or clang:
 *
 *     cc -O2 -march=native checker.c -o checker && ./checker FILE
 *
 * T(S, d) is the least total of guesses that finds every secret of a set S within d guesses. A
 * guess splits S into parts, one for each answer that does not win, and costs |S| plus T(P, d - 1)
 * for each part P. A lemma says "T(S, d) >= total". It holds if every guess costs that much, going
 * by floors, which come from counting, and by the lemmas about its parts. */
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 2, MAX_LENGTH = 10, MAX_SYMBOLS = 93, MAX_SECRETS = 65535, MAX_GUESSES = 1 << 20 };
enum { MAX_BYTES = 1 << 28, BUCKETS = 1 << 21, WIN = 0, UNLIMITED = -1 };
enum { LANES = 16, VECTORS = 8, BLOCK = LANES * VECTORS, WINDOW = 16, FEW_ANSWERS = 3 * WINDOW };
enum { ZAIDIMAS, MASTERMIND, BULLS_ONLY, WORDLE };

static const char *const SCORINGS[] = {"zaidimas", "mastermind", "bulls_only", "wordle"};
static const char SYMBOLS[] = "!\"$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
                              "abcdefghijklmnopqrstuvwxyz{|}~";
static const char POSITIONS[] = "jihgfedcba"; /* backwards, so a game's own are a suffix */
static const char NO_SYMMETRY[] = "a symmetry does not keep the rules and the set";

/* No finite T comes near IMPOSSIBLE, so a lower bound that reaches it shows that T is infinite. */
typedef int64_t Total;
static const Total IMPOSSIBLE = (Total)1 << 40;

/* A number for each of some guesses. Arithmetic works on them all at once, in gcc and clang. */
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

typedef struct {
    char at[MAX_LENGTH + 1];
    bool is_secret;
} Code;

/* Each symbol of a word leads to a branch, and the last branch holds the guess. */
typedef union Branch {
    union Branch *next;
    const Code *guess;
} Branch;

/* Some codes, as ascending places in the list of all guesses. */
typedef struct {
    int *members, size;
} Codes;

/* What hard mode demands of a guess. Outside hard mode it is all zeros. */
typedef struct {
    char in_place[MAX_LENGTH];   /* the symbol for each position, or 0 */
    char hinted[MAX_LENGTH + 2]; /* all the symbols, each as often as it is needed */
} Hints;

/* A moment in a game: S, d and the hints. */
typedef struct {
    int *members, size, left;
    Hints hints;
} Set;

/* Position i of a code's image has the symbol from position from[i], as renamed by names[i]. */
typedef struct Symmetry {
    const char *from, *names[MAX_LENGTH];
    struct Symmetry *next;
} Symmetry;

/* The highest total that is given for a set, or for any of the same standard form. */
typedef struct Bound {
    Set set;
    Total total;
    struct Bound *next_in_bucket;
} Bound;

typedef struct Lemma {
    Set set;
    Total total;
    int line;
    Bound *bound; /* NULL for the claim, on which nothing may rest */
    Symmetry *symmetries;
    struct Lemma *next;
} Lemma;

/* The secrets of a set that give one answer. */
typedef struct {
    int answer, size;
} Part;

typedef struct {
    const char *text, *fault; /* what is still to be read; why `line` was rejected */
    const char *symbols;
    uint8_t symbol_place[128];
    int line, scoring, length, answers, windows, columns;
    bool is_listed, secret_repeats, guess_repeats, leading_zero, consistent, hard;
    Code *codes; /* the guesses, ascending; the secrets are among them */
    Branch trie; /* the same, by their symbols */
    Codes guesses, first_guess;
    Lemma *claim; /* and after it the lemmas, in the file's order */
    Bound **buckets;
    uint16_t **answer; /* by secret, and then by guess in steps of answer_step */
    size_t answer_step;
    uint16_t **answer_bit; /* by secret, window and guess */

    /* Working space. The four lists have room for as many numbers as there are guesses. */
    int *room, *form, *lemma_guesses, *part_guesses;
    const void **mark; /* by guess: the lemma or symmetry that last marked it */
    int *sizes;        /* by answer; all 0 between uses */
    Part *parts;       /* of the last split */
    Part *open_parts;  /* those of over two secrets, of the guess in hand */
    Total *floors;     /* by size, for the parts of the lemma in hand */
    jmp_buf on_fault;
    void *host;
} Checker;

/* The program around the checker gives it zeroed memory or NULL, and says whether to go on. */
static void *host_allocate(void *host, size_t count, size_t size);
static bool host_continues(void *host);
/* It calls check_lemmas, which it may have compiled for the processor at hand. */
static void host_check_lemmas(Checker *c);

static _Noreturn void reject(Checker *c, const char *fault) {
    c->fault = fault;
    longjmp(c->on_fault, 1);
}
#define REQUIRE(c, holds, fault) ((holds) ? (void)0 : reject(c, fault))

static void *allocate(Checker *c, int count, size_t size) {
    void *block = host_continues(c->host) ? host_allocate(c->host, (size_t)count, size) : NULL;
    REQUIRE(c, block != NULL, "checking it takes more memory than is allowed");
    return block;
}

static Total greater(Total a, Total b) {
    return a > b ? a : b;
}

/* ---- The game ---- */

/* Some guesses side by side, so that the compiler can score them together. */
typedef struct {
    char at[MAX_LENGTH][BLOCK];
} Block;

/* The guesses from `first` on. The last one fills up the last block. */
static Block block_from(const Checker *c, int first) {
    Block block;
    for (int lane = 0; lane < BLOCK; lane++) {
        int guess = first + lane < c->guesses.size ? first + lane : c->guesses.size - 1;
        for (int i = 0; i < MAX_LENGTH; i++) {
            block.at[i][lane] = c->codes[guess].at[i];
        }
    }
    return block;
}

/* A bull is a symbol in its place. A cow is any other symbol of the guess that the secret has:
 * anywhere under zaidimas scoring, and else as a copy that no bull or earlier cow has used. */
static void score(const Checker *c, const char *secret, const Block *guess,
                  uint16_t *restrict answers) {
    uint16_t misses[BLOCK] = {0}, cows[BLOCK] = {0}, tiles[BLOCK] = {0};
    bool uses_up = c->scoring != ZAIDIMAS, is_wordle = c->scoring == WORDLE;
    for (int i = 0; i < c->length; i++) {
        int8_t spare[BLOCK] = {0}; /* the secret's copies of guess[i], less those used up */
        for (int j = 0; j < c->length && c->scoring != BULLS_ONLY; j++) {
            for (int lane = 0; lane < BLOCK; lane++) {
                char symbol = guess->at[i][lane], other = guess->at[j][lane];
                bool is_copy = symbol == secret[j];
                bool is_user = uses_up & (symbol == other) & ((j < i) | is_copy);
                spare[lane] = (int8_t)(spare[lane] + is_copy - is_user);
            }
        }
        for (int lane = 0; lane < BLOCK; lane++) {
            uint16_t is_miss = guess->at[i][lane] != secret[i];
            uint16_t is_cow = is_miss & (spare[lane] > 0);
            misses[lane] += is_miss;
            cows[lane] += is_cow;
            tiles[lane] = (uint16_t)(3 * tiles[lane] + 2 * is_miss - is_cow); /* G 0, Y 1, B 2 */
        }
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        uint16_t pegs = (uint16_t)((uint16_t)(misses[lane] * (misses[lane] + 1)) / 2 + cows[lane]);
        answers[lane] = is_wordle ? tiles[lane] : pegs;
    }
}

/* For the answers that lead to the claim, which come before the table. */
static int score_one(const Checker *c, int secret, int guess) {
    Block block = block_from(c, guess);
    uint16_t answers[BLOCK];
    score(c, c->codes[secret].at, &block, answers);
    return answers[0];
}

/* Scores each secret against each guess. If there are few answers, each one that does not win is
 * also kept as a single bit: answer a is bit a % 16 in window a / 16. */
static void tabulate(Checker *c, Set secrets) {
    bool has_bits = c->answers <= FEW_ANSWERS && !c->consistent && !c->hard;
    c->windows = has_bits ? (c->answers + WINDOW - 1) / WINDOW : 0;
    c->answer = allocate(c, c->columns, sizeof(void *));
    c->answer_bit = allocate(c, c->columns, sizeof(void *));
    Block *blocks = allocate(c, c->columns / BLOCK, sizeof *blocks);
    for (int first = 0; first < c->columns; first += BLOCK) {
        blocks[first / BLOCK] = block_from(c, first);
    }
    uint16_t *row = allocate(c, c->columns, sizeof *row);
    uint16_t *table = allocate(c, secrets.size, (size_t)c->columns * sizeof *table);
    uint16_t *bits = allocate(c, secrets.size * c->windows, (size_t)c->columns * sizeof *bits);
    /* The bits serve to read along a secret's answers. Beside them the table is read by guess. */
    c->answer_step = has_bits ? (size_t)secrets.size : 1;
    for (int i = 0; i < secrets.size; i++, bits += c->windows * c->columns) {
        int secret = secrets.members[i];
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        for (int first = 0; first < c->columns; first += BLOCK) {
            score(c, c->codes[secret].at, &blocks[first / BLOCK], row + first);
        }
        c->answer[secret] = table + (size_t)i * (size_t)(has_bits ? 1 : c->columns);
        c->answer_bit[secret] = bits;
        for (int guess = 0; guess < c->columns; guess++) {
            c->answer[secret][(size_t)guess * c->answer_step] = row[guess];
            if (has_bits && row[guess] != WIN) {
                bits[row[guess] / WINDOW * c->columns + guess] =
                    (uint16_t)(1 << row[guess] % WINDOW);
            }
        }
    }
}

static int answer_of(const Checker *c, int secret, int guess) {
    return c->answer[secret][(size_t)guess * c->answer_step];
}

/* Lists in c->parts the parts that a guess makes of a set, and returns how many. */
static int split(const Checker *c, Set set, int guess) {
    int count = 0, *restrict sizes = c->sizes;
    Part *restrict parts = c->parts;
    for (int i = 0; i < set.size; i++) {
        int answer = parts[count].answer = answer_of(c, set.members[i], guess);
        count += answer != WIN && sizes[answer]++ == 0;
    }
    for (int i = 0; i < count; i++) {
        parts[i].size = sizes[parts[i].answer];
        sizes[parts[i].answer] = 0;
    }
    return count;
}

static int count_of(const char *word, char symbol) {
    int count = 0;
    for (; *word != '\0'; word++) {
        count += *word == symbol;
    }
    return count;
}

/* Hard mode keeps each green in place, and each symbol as often as any one guess had it green or
 * yellow. Some secret gives all the answers and has all of those, so they fit in a code. */
static Hints hints_after(const Checker *c, Hints before, int guess, int answer) {
    Hints after = {0};
    char shown[MAX_LENGTH + 1] = {0}, *next = shown;
    for (int i = c->length - 1; i >= 0 && c->hard; i--, answer /= 3) {
        after.in_place[i] = (char)(answer % 3 == 0 ? c->codes[guess].at[i] : before.in_place[i]);
        if (answer % 3 != 2) {
            *next++ = c->codes[guess].at[i];
        }
    }
    next = after.hinted;
    for (const char *symbol = c->symbols; *symbol != '\0' && c->hard; symbol++) {
        size_t copies = (size_t)greater(count_of(before.hinted, *symbol), count_of(shown, *symbol));
        next = (char *)memset(next, *symbol, copies) + copies;
    }
    return after;
}

static bool keeps_hints(const Checker *c, const Hints *hints, const char *guess) {
    bool keeps = true;
    for (int i = 0; i < c->length; i++) {
        keeps &= hints->in_place[i] == 0 || hints->in_place[i] == guess[i];
    }
    for (const char *symbol = hints->hinted; keeps && *symbol != '\0'; symbol++) {
        keeps = count_of(guess, *symbol) >= count_of(symbol, *symbol);
    }
    return keeps;
}

/* The guesses that a set allows, given those of an earlier moment. They may lie in `room`. */
static Codes allowed_at(const Checker *c, Set set, Codes earlier, int *room) {
    if (c->consistent || !c->hard) {
        return c->consistent ? (Codes){set.members, set.size} : earlier;
    }
    Codes allowed = {room, 0};
    for (int i = 0; i < earlier.size; i++) {
        room[allowed.size] = earlier.members[i];
        allowed.size += keeps_hints(c, &set.hints, c->codes[earlier.members[i]].at);
    }
    return allowed;
}

/* The secrets of a set that give an answer to a guess, in c->room, with one guess fewer left. */
static Set set_after(const Checker *c, Set set, int guess, int answer) {
    Set part = {.members = c->room, .left = set.left == UNLIMITED ? UNLIMITED : set.left - 1};
    for (int i = 0; i < set.size; i++) {
        int secret = part.members[part.size] = set.members[i];
        part.size +=
            answer == (c->answer ? answer_of(c, secret, guess) : score_one(c, secret, guess));
    }
    part.hints = part.size > 0 ? hints_after(c, set.hints, guess, answer) : set.hints;
    return part;
}

static bool has_repeat(const char *word) {
    return *word != '\0' && (strchr(word + 1, *word) != NULL || has_repeat(word + 1));
}

/* Lists every legal guess that begins with the `done` symbols of `code`. */
static void list_guesses(Checker *c, Code code, int done) {
    if ((has_repeat(code.at) && !c->guess_repeats) || (code.at[0] == '0' && !c->leading_zero)) {
        return;
    }
    for (const char *symbol = c->symbols; *symbol != '\0' && done < c->length; symbol++) {
        code.at[done] = *symbol;
        list_guesses(c, code, done + 1);
    }
    if (done == c->length) {
        REQUIRE(c, c->guesses.size < MAX_GUESSES, "the rules have too many guesses");
        code.is_secret = c->secret_repeats || !has_repeat(code.at);
        c->codes[c->guesses.size++] = code;
    }
}

static int compare_codes(const void *a, const void *b) {
    return strcmp(a, b);
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static int find_guess(Checker *c, const char *word) {
    const Branch *branch = &c->trie;
    for (int i = 0; i < c->length; i++) {
        REQUIRE(c, branch->next != NULL, "a code is not a legal guess");
        branch = &branch->next[c->symbol_place[(uint8_t)word[i]]];
    }
    REQUIRE(c, branch->guess != NULL, "a code is not a legal guess");
    return (int)(branch->guess - c->codes);
}

static void enter_guess(Checker *c, const Code *guess) {
    Branch *branch = &c->trie;
    for (int i = 0; i < c->length; i++) {
        branch->next =
            branch->next ? branch->next : allocate(c, (int)strlen(c->symbols), sizeof(Branch));
        branch = &branch->next[c->symbol_place[(uint8_t)guess->at[i]]];
    }
    REQUIRE(c, branch->guess == NULL, "a word stands twice");
    branch->guess = guess;
}

/* ---- Symmetry ---- */

static int image(Checker *c, const Symmetry *symmetry, int guess) {
    char word[MAX_LENGTH + 1] = {0};
    for (int i = 0; i < c->length; i++) {
        uint8_t symbol = (uint8_t)c->codes[guess].at[symmetry->from[i] - 'a'];
        word[i] = symmetry->names[i][c->symbol_place[symbol]];
    }
    return find_guess(c, word);
}

/* Whether such orders of positions and symbols keep every answer, and the legal guesses. */
static bool keeps_rules(const Checker *c, const char *from, const char *names) {
    const char *zero = c->leading_zero ? NULL : strchr(c->symbols, '0');
    bool keeps =
        !c->is_listed && !c->hard && (!zero || (from[0] == 'a' && names[zero - c->symbols] == '0'));
    for (int i = 0; i < c->length; i++) {
        keeps &= c->scoring != WORDLE || from[i] == 'a' + i;
    }
    return keeps;
}

/* The place of one trait in the order of all. Ties keep their order, and so does `pinned`. */
static int rank_of(const uint64_t *traits, int count, int own, int pinned) {
    int rank = 0;
    for (int other = 0; other < count; other++) {
        rank += (other != pinned) &
                ((traits[other] < traits[own]) | ((traits[other] == traits[own]) & (other < own)));
    }
    return own == pinned ? own : rank + (pinned >= 0 && rank >= pinned);
}

/* Orders the positions and the symbols by how often each symbol stands where. Any orders would be
 * sound: these make sets that differ only in their labels come out alike, nearly always. */
static void choose_orders(const Checker *c, Set set, char *from, char *names) {
    int symbols = (int)strlen(c->symbols);
    const char *zero = c->leading_zero ? NULL : strchr(c->symbols, '0');
    uint16_t uses[MAX_SYMBOLS][MAX_LENGTH];
    memset(uses, 0, (size_t)symbols * sizeof *uses);
    for (int member = 0; member < set.size; member++) {
        for (int i = 0; i < c->length; i++) {
            uses[c->symbol_place[(uint8_t)c->codes[set.members[member]].at[i]]][i]++;
        }
    }
    uint64_t of_position[MAX_LENGTH] = {zero != NULL}, of_symbol[MAX_SYMBOLS];
    for (int symbol = 0; symbol < symbols; symbol++) {
        of_symbol[symbol] = c->symbols + symbol == zero;
    }
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < c->length; i++) {
            for (int symbol = 0; symbol < symbols; symbol++) {
                of_position[i] += mix(of_symbol[symbol], 2U * uses[symbol][i]);
            }
            of_position[i] = c->scoring == WORDLE ? (uint64_t)i : of_position[i];
        }
        for (int symbol = 0; symbol < symbols; symbol++) {
            for (int i = 0; i < c->length; i++) {
                of_symbol[symbol] += mix(of_position[i], 16U * uses[symbol][i]);
            }
        }
    }
    for (int i = 0; i < c->length; i++) {
        from[rank_of(of_position, c->length, i, zero ? 0 : -1)] = (char)('a' + i);
    }
    for (int symbol = 0; symbol < symbols; symbol++) {
        names[symbol] =
            c->symbols[rank_of(of_symbol, symbols, symbol, zero ? (int)(zero - c->symbols) : -1)];
    }
}

/* A relabelling of a set that has the same T, in c->form; or the set itself. */
static Set standard_form(Checker *c, Set set) {
    char from[MAX_LENGTH], names[MAX_SYMBOLS];
    if (c->is_listed) {
        return set;
    }
    choose_orders(c, set, from, names);
    if (!keeps_rules(c, from, names)) {
        return set;
    }
    Symmetry symmetry = {.from = from};
    for (int i = 0; i < c->length; i++) {
        symmetry.names[i] = names;
    }
    for (int i = 0; i < set.size; i++) {
        int member = image(c, &symmetry, set.members[i]), at = i;
        for (; at > 0 && c->form[at - 1] > member; at--) {
            c->form[at] = c->form[at - 1];
        }
        c->form[at] = member;
    }
    set.members = c->form;
    return set;
}

/* ---- Many guesses at once, from the bits of their answers. Checking spends its time here. ---- */

static const Lanes *bits_of(const Checker *c, int secret, int window, int first_guess) {
    return (const Lanes *)(c->answer_bit[secret] + window * c->columns + first_guess);
}

/* The number of parts that each of BLOCK guesses makes of a set. */
static void count_parts_in_block(const Checker *c, Set set, int first_guess, Lanes parts[VECTORS]) {
    for (int window = 0; window < c->windows; window++) {
        Lanes seen[VECTORS] = {0};
        for (int i = 0; i < set.size; i++) {
            const Lanes *bits = bits_of(c, set.members[i], window, first_guess);
#pragma GCC unroll 8
            for (int at = 0; at < VECTORS; at++) {
                seen[at] |= bits[at];
                __builtin_prefetch(bits + VECTORS + at / 2 * 2);
            }
        }
#pragma GCC unroll 8
        for (int at = 0; at < VECTORS; at++) { /* adds up the bits in twos, fours and eights */
            Lanes sum = seen[at] - (seen[at] >> 1 & 0x5555);
            sum = (sum & 0x3333) + (sum >> 2 & 0x3333);
            sum = (sum + (sum >> 4)) & 0x0F0F;
            parts[at] = (window > 0 ? parts[at] : (Lanes){0}) + ((sum + (sum >> 8)) & 0xFF);
        }
    }
}

/* For each of LANES guesses, the sum of c->floors over its parts. Each answer is counted in four
 * bits, which are emptied before they can overflow. */
static void sum_floors(const Checker *c, Set set, int first_guess, Total sums[LANES]) {
    Lanes sizes[FEW_ANSWERS];
    for (int window = 0; window < c->windows; window++) {
        for (int done = 0; done < set.size; done += 15) {
            Lanes counts[4] = {0};
            for (int i = done; i < done + 15 && i < set.size; i++) {
                const Lanes *bits = bits_of(c, set.members[i], window, first_guess);
                __builtin_prefetch(bits + 4);
#pragma GCC unroll 4
                for (int shift = 0; shift < 4; shift++) {
                    counts[shift] += *bits >> shift & 0x1111;
                }
            }
#pragma GCC unroll 16
            for (int bit = 0; bit < WINDOW; bit++) {
                Lanes *size = &sizes[window * WINDOW + bit];
                *size = (done > 0 ? *size : (Lanes){0}) + (counts[bit % 4] >> bit / 4 * 4 & 15);
            }
        }
    }
    for (int lane = 0; lane < LANES; lane++) {
        Total sum = 0;
        for (int answer = WIN + 1; answer < c->answers; answer++) {
            sum += c->floors[sizes[answer][lane]];
        }
        sums[lane] = sum;
    }
}

/* ---- Floors ---- */

/* No guess splits a set, or a subset of it, into more than p parts, and no member into over q. */
typedef struct {
    Total p, q;
} Fanout;

static Fanout fanout_by_bits(const Checker *c, Set set) {
    Fanout fanout = {0, 0};
    for (int first = 0, i = 0; first < c->columns; first += BLOCK) {
        uint16_t parts[BLOCK], most = 0;
        count_parts_in_block(c, set, first, (Lanes *)parts);
        for (int lane = 0; lane < BLOCK; lane++) {
            most = parts[lane] > most ? parts[lane] : most;
        }
        fanout.p = greater(fanout.p, most);
        for (; i < set.size && set.members[i] < first + BLOCK; i++) {
            fanout.q = greater(fanout.q, parts[set.members[i] - first]);
        }
    }
    return fanout;
}

static Fanout fanout_of(const Checker *c, Set set, Codes allowed) {
    if (c->windows > 0) {
        return fanout_by_bits(c, set);
    }
    Fanout fanout = {0, 0};
    for (int i = 0; i < set.size; i++) {
        fanout.p = fanout.q = greater(fanout.q, split(c, set, set.members[i]));
    }
    for (int i = 0; i < allowed.size && fanout.p < set.size; i++) {
        fanout.p = greater(fanout.p, split(c, set, allowed.members[i]));
    }
    return fanout;
}

/* A lower bound on T for every set of this size and fanout. */
static Total floor_of(Fanout fanout, Total size, int left) {
    Total found = 0; /* the most secrets that so many guesses can find */
    for (int guesses = 0; guesses != left && found < size; guesses++) {
        found = greater(1 + fanout.q * found, fanout.p * found);
    }
    Total least = size, saved = 1; /* the most that is saved against a price of j + 1 each */
    for (Total j = 1; (j + 1) * size - saved > least; j++) {
        least = (j + 1) * size - saved;
        saved = greater(j + 1 + fanout.q * saved, fanout.p * saved);
    }
    return found < size ? IMPOSSIBLE : least;
}

/* ---- Lemmas ---- */

/* Zeroed memory of so many bytes, followed by the members of a set, which then points there. */
static void *allocate_with_members(Checker *c, size_t bytes, Set *set) {
    char *block = allocate(c, 1, bytes + (size_t)set->size * sizeof(int));
    set->members = memcpy(block + bytes, set->members, (size_t)set->size * sizeof(int));
    return block;
}

static bool are_equal(const Set *a, const Set *b) {
    return a->size == b->size && a->left == b->left &&
           memcmp(&a->hints, &b->hints, sizeof(Hints)) == 0 &&
           memcmp(a->members, b->members, (size_t)a->size * sizeof(int)) == 0;
}

/* The bound of a set. A new one has the total 0. */
static Bound *bound_of(Checker *c, Set set) {
    set = standard_form(c, set);
    uint64_t hash = (uint64_t)set.left;
    for (int i = 0; i < set.size; i++) {
        hash = mix(hash, (uint64_t)set.members[i]);
    }
    Bound **at = &c->buckets[hash % BUCKETS];
    while (*at != NULL && !are_equal(&(*at)->set, &set)) {
        at = &(*at)->next_in_bucket;
    }
    if (*at == NULL) {
        *at = allocate_with_members(c, sizeof(Bound), &set);
        (*at)->set = set;
    }
    return *at;
}

static int larger_first(const void *a, const void *b) {
    return ((const Part *)b)->size - ((const Part *)a)->size;
}

/* Whether a guess costs a lemma's total. Each part counts with its floor by size, or if that is not
 * enough with its bound: that of a lemma, or else the floor from its own fanout. */
static bool costs_enough(Checker *c, const Lemma *lemma, int guess, Codes allowed) {
    Part *parts = c->open_parts;
    int count = split(c, lemma->set, guess), open = 0;
    Total missing = lemma->total - lemma->set.size;
    for (int i = 0; i < count; i++) {
        missing -= c->floors[c->parts[i].size];
        parts[open] = c->parts[i];
        open += parts[open].size > 2;
    }
    qsort(parts, missing > 0 ? (size_t)open : 0, sizeof *parts, larger_first);
    for (int i = 0; i < open && missing > 0; i++) {
        Set part = set_after(c, lemma->set, guess, parts[i].answer);
        Bound *bound = bound_of(c, part);
        if (bound->total == 0) {
            Fanout own = fanout_of(c, part, allowed_at(c, part, allowed, c->part_guesses));
            bound->total = floor_of(own, part.size, part.left);
        }
        missing -= greater(0, bound->total - c->floors[part.size]);
    }
    return missing <= 0;
}

/* Marks a guess as dealt with, and all that a lemma's symmetries make of it: they cost the same. */
static void cover_orbit(Checker *c, const Lemma *lemma, int guess) {
    c->mark[c->room[0] = guess] = lemma;
    for (int done = 0, count = 1; done < count; done++) {
        for (const Symmetry *symmetry = lemma->symmetries; symmetry; symmetry = symmetry->next) {
            int other = image(c, symmetry, c->room[done]);
            if (c->mark[other] != lemma) {
                c->mark[c->room[count++] = other] = lemma;
            }
        }
    }
}

static void check_lemma(Checker *c, const Lemma *lemma) {
    Set set = lemma->set;
    Codes allowed = allowed_at(c, set, c->guesses, c->lemma_guesses);
    Fanout fanout = fanout_of(c, set, allowed);
    if (floor_of(fanout, set.size, set.left) >= lemma->total) {
        return; /* as always when no guess is left */
    }
    for (int size = 0; size <= set.size; size++) {
        c->floors[size] = floor_of(fanout, size, set.left == UNLIMITED ? UNLIMITED : set.left - 1);
    }
    bool is_forced = lemma == c->claim && c->first_guess.size > 0;
    if (!is_forced) {
        c->floors[set.size] = IMPOSSIBLE; /* no best strategy makes a guess that tells nothing */
    }
    Codes choices = is_forced ? c->first_guess : allowed;
    Total sums[LANES] = {0};
    for (int i = 0; i < choices.size; i++) {
        int guess = choices.members[i];
        if (c->windows > 0 && !is_forced && guess % LANES == 0) {
            sum_floors(c, set, guess, sums);
        }
        if (set.size + sums[guess % LANES] < lemma->total && c->mark[guess] != lemma) {
            REQUIRE(c, costs_enough(c, lemma, guess, allowed),
                    "this bound does not follow: a guess may cost less");
            cover_orbit(c, lemma, guess);
        }
    }
}

/* A lemma rests only on lemmas about smaller sets, so any order will do. One that is below its
 * set's bound follows from the lemma that gave that bound. */
static void check_lemmas(Checker *c) {
    for (const Lemma *lemma = c->claim; lemma != NULL; lemma = lemma->next) {
        c->line = lemma->line;
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        if (lemma->bound == NULL || lemma->bound->total == lemma->total) {
            check_lemma(c, lemma);
        }
    }
}

/* ---- Reading ---- */

/* Skips white space and comments, and returns the length of the next word. */
static size_t next_word(Checker *c) {
    while (*c->text != '\0' && strchr(" \t\r\n#", *c->text)) {
        c->line += *c->text == '\n';
        c->text += *c->text == '#' ? strcspn(c->text, "\n") : 1;
    }
    return strcspn(c->text, " \t\r\n#");
}

static bool accept_word(Checker *c, const char *word) {
    bool is_next = next_word(c) == strlen(word) && strncmp(c->text, word, strlen(word)) == 0;
    c->text += is_next ? strlen(word) : 0;
    return is_next;
}

static bool expect(Checker *c, const char *keyword) {
    REQUIRE(c, accept_word(c, keyword), "a keyword is missing or misspelt, or the file is cut");
    return true;
}

/* Reads a word of the `allowed` characters. It has `length` of them, unless that is 0. */
static const char *read_word(Checker *c, const char *allowed, int length) {
    size_t size = next_word(c);
    REQUIRE(c, size > 0 && size <= MAX_SYMBOLS && strspn(c->text, allowed) == size,
            "a word is misspelt");
    REQUIRE(c, length == 0 || size == (size_t)length, "a word has the wrong length");
    c->text += size;
    return memcpy(allocate(c, 1, size + 1), c->text - size, size);
}

static const char *read_distinct(Checker *c, const char *allowed, int length) {
    const char *word = read_word(c, allowed, length);
    REQUIRE(c, !has_repeat(word), "a symbol stands twice");
    return word;
}

static int read_number(Checker *c, int least, int most) {
    long long number = strtoll(read_word(c, "0123456789", 0), NULL, 10);
    REQUIRE(c, least <= number && number <= most, "a number is out of range");
    return (int)number;
}

static bool read_flag(Checker *c, const char *keyword) {
    expect(c, keyword);
    return accept_word(c, "false") ? false : expect(c, "true");
}

/* Reads an answer such as BYBGG or 1A2B, and returns the number that `score` gives it. */
static int read_answer(Checker *c) {
    int tiles = 0, bulls = 0, cows = 0, end = 0;
    if (c->scoring == WORDLE) {
        for (const char *tile = read_word(c, "GYB", c->length); *tile != '\0'; tile++) {
            tiles = 3 * tiles + (*tile == 'Y') + 2 * (*tile == 'B');
        }
        return tiles;
    }
    const char *word = read_word(c, "0123456789AB", 0);
    sscanf(word, "%2dA%2dB%n", &bulls, &cows, &end);
    REQUIRE(c, word[end] == '\0' && bulls + cows <= c->length, "an answer is not of this game");
    return (c->length - bulls) * (c->length - bulls + 1) / 2 + cows;
}

static void read_list(Checker *c, const char *keyword, bool is_secret) {
    expect(c, keyword);
    for (int count = read_number(c, 0, MAX_GUESSES - c->guesses.size); count > 0; count--) {
        Code *code = &c->codes[c->guesses.size++];
        memcpy(code->at, read_word(c, c->symbols, c->length), (size_t)c->length);
        code->is_secret = is_secret;
    }
}

/* Reads the rules, and lists the guesses. */
static void read_rules(Checker *c) {
    for (expect(c, "scoring"); !accept_word(c, SCORINGS[c->scoring]);) {
        REQUIRE(c, ++c->scoring <= WORDLE, "the scoring is unknown");
    }
    expect(c, "length");
    c->length = read_number(c, 1, MAX_LENGTH);
    c->answers = 1;
    for (int i = 1; i <= c->length; i++) {
        c->answers = c->scoring == WORDLE ? 3 * c->answers : c->answers + i + 1;
    }
    expect(c, "symbols");
    c->symbols = read_distinct(c, SYMBOLS, 0);
    for (uint8_t place = 0; c->symbols[place] != '\0'; place++) {
        c->symbol_place[(uint8_t)c->symbols[place]] = place;
    }
    c->codes = allocate(c, MAX_GUESSES, sizeof(Code));
    if ((c->is_listed = read_flag(c, "listed"))) {
        read_list(c, "secrets", true);
        read_list(c, "other_guesses", false);
    } else {
        c->secret_repeats = read_flag(c, "secret_repeats");
        c->guess_repeats = read_flag(c, "guess_repeats");
        REQUIRE(c, c->guess_repeats >= c->secret_repeats || c->length == 1, "a secret is no guess");
        c->leading_zero = read_flag(c, "leading_zero");
        list_guesses(c, (Code){0}, 0);
    }
}

/* Puts the guesses in order, takes the working space, and returns the secrets. */
static Set index_guesses(Checker *c) {
    qsort(c->codes, (size_t)c->guesses.size, sizeof(Code), compare_codes);
    c->columns = (c->guesses.size + BLOCK - 1) / BLOCK * BLOCK;
    int **lists[] = {&c->guesses.members, &c->room, &c->form, &c->lemma_guesses, &c->part_guesses};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        *lists[i] = allocate(c, c->guesses.size, sizeof(int));
    }
    c->mark = allocate(c, c->guesses.size, sizeof(void *));
    c->sizes = allocate(c, c->answers, sizeof(int));
    c->parts = allocate(c, c->answers, sizeof(Part));
    c->open_parts = allocate(c, c->answers, sizeof(Part));
    Set secrets = {.members = c->room, .left = UNLIMITED};
    for (int i = 0; i < c->guesses.size; i++) {
        enter_guess(c, &c->codes[i]);
        c->guesses.members[i] = secrets.members[secrets.size] = i;
        secrets.size += c->codes[i].is_secret;
    }
    return secrets;
}

/* Adds a symmetry to a lemma. It must keep every answer, the legal guesses, and the lemma's set. */
static void read_symmetry(Checker *c, Lemma *lemma) {
    Symmetry *symmetry = allocate(c, 1, sizeof *symmetry);
    const char *from = read_distinct(c, POSITIONS + MAX_LENGTH - c->length, c->length);
    const char *names = read_distinct(c, c->symbols, (int)strlen(c->symbols));
    REQUIRE(c, keeps_rules(c, from, names), NO_SYMMETRY);
    *symmetry = (Symmetry){.from = from, .next = lemma->symmetries};
    lemma->symmetries = symmetry;
    for (int i = 0; i < c->length; i++) {
        bool has_own = i > 0 && c->scoring == BULLS_ONLY && c->guess_repeats;
        symmetry->names[i] = has_own ? read_distinct(c, c->symbols, (int)strlen(names)) : names;
    }
    for (int i = 0; i < lemma->set.size; i++) {
        c->mark[lemma->set.members[i]] = symmetry;
    }
    for (int i = 0; i < lemma->set.size; i++) {
        REQUIRE(c, c->mark[image(c, symmetry, lemma->set.members[i])] == symmetry, NO_SYMMETRY);
    }
}

/* Reads a lemma, which is about those of some secrets that gave certain answers. */
static Lemma *read_lemma(Checker *c, Set set) {
    int line = c->line;
    while (accept_word(c, "after")) {
        int guess = find_guess(c, read_word(c, c->symbols, c->length));
        int answer = read_answer(c);
        REQUIRE(c, answer != WIN, "the game is already won");
        set = set_after(c, set, guess, answer);
        REQUIRE(c, set.size > 0, "no secret gives these answers");
    }
    REQUIRE(c, set.size > 0 && set.size <= MAX_SECRETS, "there are no secrets, or too many");
    set.left = accept_word(c, "within") ? read_number(c, 0, INT32_MAX) : UNLIMITED;
    bool is_finite = !accept_word(c, "impossible") && expect(c, "at_least");
    /* That a last secret still takes one guess is all that a limit of 0 can usefully say. */
    REQUIRE(c, set.left != 0 || (set.size == 1 && !is_finite), "a limit of 0 guesses says nothing");
    Lemma *lemma = allocate_with_members(c, sizeof(Lemma), &set);
    *lemma = (Lemma){
        .set = set, .total = is_finite ? read_number(c, 1, INT32_MAX) : IMPOSSIBLE, .line = line};
    while (accept_word(c, "symmetry")) {
        read_symmetry(c, lemma);
    }
    return lemma;
}

/* Reads all that comes before the lemmas. */
static void read_claim(Checker *c) {
    c->text += strncmp(c->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    int version = strncmp(c->text, "# zaidimas-certificate ", 23) == 0 ? c->text[23] - '0' : 0;
    REQUIRE(c, 1 <= version && version <= VERSION && strspn(c->text + 24, " \r\n"),
            "this is no certificate of version 1 or 2");
    read_rules(c);
    Set secrets = index_guesses(c);
    c->consistent = read_flag(c, "consistent");
    c->hard = accept_word(c, "hard");
    REQUIRE(c, !c->hard || c->scoring == WORDLE, "this scoring has no hard mode");
    if (accept_word(c, "first_guess")) {
        int guess = find_guess(c, read_word(c, c->symbols, c->length));
        c->first_guess = (Codes){&c->guesses.members[guess], 1};
    }
    expect(c, "claim");
    c->claim = read_lemma(c, secrets);
    Codes allowed = allowed_at(c, c->claim->set, c->guesses, c->lemma_guesses);
    bool is_allowed = c->first_guess.size == 0;
    for (int i = 0; i < allowed.size && !is_allowed; i++) {
        is_allowed = allowed.members[i] == c->first_guess.members[0];
    }
    REQUIRE(c, is_allowed, "the first guess is not allowed");
}

static void read_lemmas(Checker *c) {
    c->buckets = allocate(c, BUCKETS, sizeof(void *));
    for (Lemma *last = c->claim; accept_word(c, "lemma");) {
        Lemma *lemma = read_lemma(c, c->claim->set);
        Bound *bound = bound_of(c, lemma->set);
        if (lemma->total > bound->total) {
            bound->total = lemma->total;
            lemma->bound = bound;
            last = last->next = lemma;
        }
    }
    expect(c, "end");
}

/* Whether `size` bytes of text, with a zero byte after them, prove their claim. */
static bool check_certificate(Checker *c, const char *text, size_t size, void *host) {
    *c = (Checker){.text = text, .line = 1, .host = host};
    if (setjmp(c->on_fault) != 0) {
        return false;
    }
    REQUIRE(c, size <= MAX_BYTES, "the file is too large");
    read_claim(c);
    tabulate(c, c->claim->set);
    read_lemmas(c);
    REQUIRE(c, next_word(c) == 0 && c->text == text + size, "there is more after the end");
    c->floors = allocate(c, c->claim->set.size + 1, sizeof(Total));
    host_check_lemmas(c);
    return true;
}

/* ---- The program, unless the library includes this file ---- */
#ifndef ZAIDIMAS_CORE

static void *host_allocate(void *host, size_t count, size_t size) {
    double *bytes_left = host;
    *bytes_left -= (double)count * (double)size;
    return *bytes_left > 0 ? calloc(count + 1, size) : NULL;
}

static bool host_continues(void *host) {
    return host != NULL;
}

static void host_check_lemmas(Checker *c) {
    check_lemmas(c);
}

int main(int count, char **arguments) {
    static char text[MAX_BYTES + 2];
    static Checker c;
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (file == NULL) {
        fprintf(stderr, "Give the name of one certificate that can be read.\n");
        return 2;
    }
    if (!check_certificate(&c, text, fread(text, 1, MAX_BYTES + 1, file), &(double){8e9})) {
        printf("Rejected at line %d: %s.\n", c.line, c.fault);
        return 1;
    }
    Set set = c.claim->set;
    printf("Checked: with %s scoring and %d legal guesses, no %sstrategy%s finds the %d secrets",
           SCORINGS[c.scoring], c.guesses.size,
           c.consistent ? "consistent "
           : c.hard     ? "hard-mode "
                        : "",
           c.first_guess.size ? " with the given first guess" : "", set.size);
    if (set.left != UNLIMITED) {
        printf(" within %d guesses each", set.left);
    }
    printf(c.claim->total == IMPOSSIBLE ? ".\n" : " with a total below %d.\n", (int)c.claim->total);
    return 0;
}

#endif
