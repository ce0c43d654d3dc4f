/* Checks a certificate: a proof that no strategy for a guessing game does better than it claims.
 * docs/certificates.md has the format, and why the rules are sound. This file needs only libc, and
 * the vectors of gcc or clang:
 *
 *     cc -O2 -march=native checker.c -o checker && ./checker FILE [PIECE...]
 *
 * T(S, d) is the least total of guesses that finds every secret of a set S within d guesses. A
 * guess splits S into parts, one for each answer that does not win, and costs |S| plus T(P, d - 1)
 * for each part P. A lemma says "T(S, d) >= total". It holds if every guess costs that much, going
 * by floors, which come from counting, and by the lemmas about its parts. Or else it cites pieces:
 * other certificates, each of which claims as much for a slice of the guesses. */
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 3, MAX_LENGTH = 10, MAX_SYMBOLS = 93, MAX_SECRETS = 65535, MAX_GUESSES = 1 << 20 };
enum { MAX_BYTES = 1 << 28, WIN = 0, UNLIMITED = INT32_MAX };
enum { SMALL = 8 }; /* smaller sets are not relabelled, and get no tables or vectors at first */
enum { LANES = 16, VECTORS = 8, BLOCK = LANES * VECTORS, WINDOW = 16 };
enum { FEW_ANSWERS = 3 * WINDOW, MANY_ANSWERS = 256 };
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

/* The highest total that is known for a set, or for any of the same standard form. */
typedef struct Bound {
    struct Bound *next_in_bucket;
    uint32_t hash;
    bool has_floor; /* the total takes in the floor from the set's own fanout */
    Total total;
    Set set;
} Bound;

typedef struct Lemma {
    Set set;
    Total total;
    int line;
    bool is_cited; /* pieces prove it */
    Bound *bound;  /* NULL for the claim, on which nothing may rest */
    Symmetry *symmetries;
    struct Lemma *next;
} Lemma;

/* The secrets of a set that give one answer. */
typedef struct {
    int answer, size;
    Total total; /* what it is known to cost */
} Part;

/* No guess splits a set, or a subset of it, into more than p parts, and no member into over q. */
typedef struct {
    Total p, q;
} Fanout;

typedef struct {
    const char *text, *fault;    /* what is still to be read; why `line` or `piece` was rejected */
    const char *game, *game_end; /* the text that a piece must repeat */
    const char *symbols;
    uint8_t symbol_place[128];
    int version, line, piece, scoring, length, answers;
    bool is_listed, secret_repeats, guess_repeats, leading_zero, consistent, hard, is_forced;
    Code *codes; /* the guesses, in order; the secrets are among them */
    Branch trie; /* the same, by their symbols */
    Set secrets;
    Codes guesses, openings; /* all; and those that the claim is limited to, if it is */
    Lemma *claim;            /* and after it the lemmas, in the file's order */

    /* The answers, by secret, window and column. The columns past the guesses hold copies. */
    uint16_t **rows;
    uint16_t *part_counts;       /* by column: how many parts it made of the last set */
    int windows, columns, width; /* the last two are without the copies, and with them */

    /* The bounds that no lemma gives lie in `spare`, and are forgotten whenever that is full. */
    Bound **buckets, **lemma_buckets;
    char *spare;
    size_t spare_size, spare_used, bucket_count;

    /* For the lemma in hand. */
    Codes allowed;
    Total *floors;  /* of its parts, by size */
    int *copy_of;   /* by member: a column */
    int copies_end; /* or 0 if there are no copies */
    int narrow_p;   /* no guess without a copy makes more parts */

    /* Working space. The lists of `int` have room for as many as there are guesses. */
    int *room, *form, *given, *lemma_guesses, *part_guesses;
    const Lemma **covered;    /* by guess: the last lemma for which it was dealt with */
    uint64_t *stamps, stamp;  /* by guess: the last comparison of sets that met it */
    int *sizes;               /* by answer; all 0 between uses */
    Part *parts, *open_parts; /* of the last split; those of the guess in hand that may cost more */
    jmp_buf on_fault;
    void *host;
} Checker;

/* The program around the checker gives it zeroed memory or NULL, and says whether to go on. */
static void *host_allocate(void *host, size_t count, size_t size);
static bool host_continues(void *host);
/* It gives the text of a piece that holds when checked by itself, or NULL. */
static const char *host_piece(void *host, int number);
/* It runs one of the two long steps, which it may have compiled for the processor at hand. */
static void host_run(Checker *c, void (*step)(Checker *));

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

/* For the answers that lead to the claim, whose secrets are the only ones in the table. */
static int score_one(const Checker *c, int secret, int guess) {
    Block block = block_from(c, guess);
    uint16_t answers[BLOCK];
    score(c, c->codes[secret].at, &block, answers);
    return answers[0];
}

/* Scores each secret against each guess. If there are few answers, each one that does not win is
 * kept as a single bit: answer a + 1 is bit a % 16 in window a / 16. */
static void tabulate(Checker *c) {
    Set secrets = c->claim->set;
    bool has_bits = c->answers <= FEW_ANSWERS && !c->consistent && !c->hard;
    c->windows = has_bits ? (c->answers - 2) / WINDOW + 1 : 0;
    c->width = c->columns + (has_bits ? c->columns / BLOCK / 6 * BLOCK : 0);
    c->part_counts = allocate(c, c->width, sizeof(uint16_t));
    size_t stride = (size_t)(greater(c->windows, 1) * c->width + 2 * LANES); /* in odd lines */
    uint16_t *table = allocate(c, secrets.size, stride * sizeof *table), answers[BLOCK] = {0};
    for (int first = 0; first < c->columns; first += BLOCK) {
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        Block block = block_from(c, first);
        for (int i = 0; i < secrets.size; i++) {
            uint16_t *cells = (c->rows[secrets.members[i]] = table + (size_t)i * stride) + first;
            score(c, c->codes[secrets.members[i]].at, &block, has_bits ? answers : cells);
            for (int window = 0; window < c->windows; window++, cells += c->width) {
                for (int lane = 0; lane < BLOCK; lane++) {
                    unsigned bit = (unsigned)(answers[lane] - 1 - window * WINDOW);
                    cells[lane] = (uint16_t)((unsigned)(bit < WINDOW) << bit % WINDOW);
                }
            }
        }
    }
}

static inline int answer_of(const Checker *c, int secret, int guess) {
    const uint16_t *cell = c->rows[secret] + guess;
    long long bits = *cell;
    for (int window = 1; window < c->windows; window++) {
        bits |= (long long)cell[window * c->width] << window * WINDOW;
    }
    return c->windows > 0 ? __builtin_ffsll(bits) : *cell;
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
    for (int i = c->length - 1; i >= 0; i--, answer /= 3) {
        after.in_place[i] = (char)(answer % 3 == 0 ? c->codes[guess].at[i] : before.in_place[i]);
        if (answer % 3 != 2) {
            *next++ = c->codes[guess].at[i];
        }
    }
    next = after.hinted;
    for (const char *symbol = c->symbols; *symbol != '\0'; symbol++) {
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

/* Notes in c->given the answer of each member of a set to a guess. */
static void ask(const Checker *c, Set set, int guess) {
    for (int i = 0; i < set.size; i++) {
        int secret = set.members[i];
        c->given[i] = c->rows[secret] ? answer_of(c, secret, guess) : score_one(c, secret, guess);
    }
}

/* The members that gave an answer when they were asked, in c->room, with one guess fewer left. */
static Set set_after(const Checker *c, Set set, int guess, int answer) {
    int size = 0, *room = c->room, *given = c->given;
    for (int i = 0; i < set.size; i++) {
        room[size] = set.members[i];
        size += given[i] == answer;
    }
    Hints hints = size > 0 && c->hard ? hints_after(c, set.hints, guess, answer) : set.hints;
    return (Set){room, size, set.left - (set.left != UNLIMITED), hints};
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

static uint32_t mix(uint32_t value) {
    value = (value + 1) * 0x9E3779B1;
    return (value ^ value >> 15) * 0x85EBCA6B;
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

/* It lies in c->form, in no order. */
static Set image_of_set(Checker *c, const Symmetry *symmetry, Set set) {
    for (int i = 0; i < set.size; i++) {
        c->form[i] = image(c, symmetry, set.members[i]);
    }
    set.members = c->form;
    return set;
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

/* Orders the positions and the symbols by how often each symbol stands where. Any orders would be
 * sound: these make sets that differ only in their labels come out alike, nearly always. */
static void choose_orders(const Checker *c, Set set, char *from, char *names) {
    int symbols = (int)strlen(c->symbols), pins = !c->leading_zero && c->symbols[0] == '0';
    uint32_t uses[MAX_LENGTH][MAX_SYMBOLS], traits[MAX_SYMBOLS] = {0}, taken = 0;
    for (int i = 0; i < c->length; i++) {
        memset(uses[i], 0, (size_t)symbols * sizeof **uses);
        for (int member = 0; member < set.size; member++) {
            uses[i][c->symbol_place[(uint8_t)c->codes[set.members[member]].at[i]]]++;
        }
        for (int symbol = 0; symbol < symbols; symbol++) {
            traits[symbol] += mix(uses[i][symbol]);
        }
    }
    for (int place = 0; place < c->length; place++) {
        int best = place, is_free = c->scoring != WORDLE && place >= pins;
        Total least = IMPOSSIBLE;
        for (int i = 0; i < c->length && is_free; i++) {
            uint32_t sum = 0;
            for (int symbol = 0; symbol < symbols && !(taken >> i & 1); symbol++) {
                sum += mix(traits[symbol] + uses[i][symbol]);
            }
            if (sum < least && !(taken >> i & 1)) {
                least = sum;
                best = i;
            }
        }
        taken |= 1U << best;
        from[place] = (char)('a' + best);
        for (int symbol = 0; symbol < symbols; symbol++) {
            traits[symbol] = symbol < pins ? 0 : mix(traits[symbol] + uses[best][symbol]);
        }
    }
    for (int symbol = 0; symbol < symbols; symbol++) {
        int rank = 0;
        for (int other = 0; other < symbols; other++) {
            rank += traits[other] < (Total)traits[symbol] + (other < symbol);
        }
        names[symbol] = c->symbols[rank];
    }
}

/* A relabelling of a set that has the same T; or the set itself. */
static Set standard_form(Checker *c, Set set) {
    char from[MAX_LENGTH], names[MAX_SYMBOLS];
    if (c->is_listed || set.size < SMALL) {
        return set;
    }
    choose_orders(c, set, from, names);
    Symmetry symmetry = {.from = from};
    for (int i = 0; i < c->length; i++) {
        symmetry.names[i] = names;
    }
    return keeps_rules(c, from, names) ? image_of_set(c, &symmetry, set) : set;
}

/* ---- Many guesses at once. Checking spends its time here. ---- */

static const Lanes *bits_of(const Checker *c, int secret, int window, int first_guess) {
    return (const Lanes *)(c->rows[secret] + window * c->width + first_guess);
}

/* Adds up the parts that each of BLOCK guesses makes of a set, from the bits of their answers. */
static void count_bits(const Checker *c, Set set, int first_guess, Lanes parts[VECTORS]) {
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
            parts[at] += ((sum + (sum >> 4)) & 0x0F0F) * 0x0101 >> 8;
        }
    }
}

/* The most parts that some guesses make of a set, from place `first` on, but 2 * LANES at most.
 * There are at most MANY_ANSWERS, and each is noted in a byte. */
static int count_bytes(const Checker *c, Set set, Codes guesses, int first) {
    uint8_t seen[MANY_ANSWERS][2 * LANES], parts[2 * LANES], most = 0;
    size_t columns[2 * LANES];
    memset(seen, 0, (size_t)c->answers * sizeof *seen);
    for (int lane = 0; lane < 2 * LANES; lane++) {
        columns[lane] = (size_t)guesses.members[first + lane < guesses.size ? first + lane : first];
    }
    for (int i = 0; i < set.size; i++) {
        const uint16_t *row = c->rows[set.members[i]];
        __builtin_prefetch(row + columns[0] + BLOCK);
#pragma GCC unroll 32
        for (int lane = 0; lane < 2 * LANES; lane++) {
            seen[row[columns[lane]]][lane] = 1;
        }
    }
    Lanes sums = {0}; /* two to a lane */
#pragma GCC unroll 8
    for (int answer = WIN + 1; answer < c->answers; answer++) {
        sums += *(const Lanes *)seen[answer];
    }
    memcpy(parts, &sums, sizeof parts);
    for (int lane = 0; lane < 2 * LANES; lane++) {
        most = parts[lane] > most ? parts[lane] : most;
    }
    return most;
}

/* For each of LANES guesses, the sum of c->floors over its parts. Each answer is counted in four
 * bits, which are emptied before they can overflow. */
static void sum_floors(const Checker *c, Set set, int first_guess, Total *restrict sums) {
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
    memset(sums, 0, LANES * sizeof *sums);
    for (int bit = 0; bit < c->answers - 1; bit++) {
#pragma GCC unroll 16
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += c->floors[sizes[bit][lane]];
        }
    }
}

/* ---- Floors ---- */

/* The fanout of a set over some columns, among which `column_of` finds its members. */
static Fanout fanout_by_bits(const Checker *c, Set set, int first, int end, const int *column_of) {
    uint16_t most[BLOCK] = {0};
    for (; first < end; first += BLOCK) {
        uint16_t parts[BLOCK] = {0};
        count_bits(c, set, first, (Lanes *)parts);
        memcpy(c->part_counts + first, parts, sizeof parts);
        for (int lane = 0; lane < BLOCK; lane++) {
            most[lane] = parts[lane] > most[lane] ? parts[lane] : most[lane];
        }
    }
    uint16_t p = 0;
    Total q = 0;
    for (int lane = 0; lane < BLOCK; lane++) {
        p = most[lane] > p ? most[lane] : p;
    }
    for (int i = 0; i < set.size; i++) {
        q = greater(q, c->part_counts[column_of[set.members[i]]]);
    }
    return (Fanout){p, q};
}

/* Copies the columns of a set's members, and of as many of its widest guesses as fit. The set is
 * the last one whose parts were counted. */
static void copy_widest(Checker *c, Set set) {
    int with_parts[FEW_ANSWERS] = {0}, count = 0, room = c->width - c->columns - set.size;
    for (int guess = 0; guess < c->guesses.size; guess++) {
        with_parts[c->part_counts[guess]]++;
    }
    for (c->narrow_p = c->answers - 1; with_parts[c->narrow_p] <= room; c->narrow_p--) {
        room -= with_parts[c->narrow_p];
    }
    for (; count < set.size; count++) {
        c->copy_of[c->room[count] = set.members[count]] = c->columns + count;
    }
    for (int guess = 0; guess < c->guesses.size; guess++) {
        c->room[count] = guess;
        count += c->part_counts[guess] > c->narrow_p;
    }
    c->copies_end = c->columns + (count + BLOCK - 1) / BLOCK * BLOCK;
    for (int i = 0; i < set.size * c->windows; i++) {
        uint16_t *row = c->rows[set.members[i / c->windows]] + i % c->windows * c->width;
        for (int copy = 0; copy < count; copy++) {
            row[c->columns + copy] = row[c->room[copy]];
        }
        memset(row + c->columns + count, 0, (size_t)(c->copies_end - c->columns - count) * 2);
    }
}

/* The most parts that any of some guesses makes of a set; or `enough`, if it is as many. */
static Total most_parts(const Checker *c, Set set, Codes guesses, int enough) {
    bool by_bytes = c->windows == 0 && c->answers <= MANY_ANSWERS && guesses.size >= SMALL;
    Total most = 0;
    for (int i = 0; i < guesses.size && most < enough; i += by_bytes ? 2 * LANES : 1) {
        most = greater(most, by_bytes ? count_bytes(c, set, guesses, i)
                                      : split(c, set, guesses.members[i]));
    }
    return most;
}

/* The fanout of a set, given the guesses of an earlier moment. If a member tells all the others
 * apart, no other guess can lower a floor. */
static Fanout fanout_of(const Checker *c, Set set, Codes earlier) {
    bool skips_members = c->windows > 0 && set.size >= SMALL;
    Total q = skips_members ? 0 : most_parts(c, set, (Codes){set.members, set.size}, set.size - 1);
    if (c->consistent || q == set.size - 1) {
        return (Fanout){q + !c->consistent, q};
    }
    Codes allowed = allowed_at(c, set, earlier, c->part_guesses);
    return c->windows > 0 ? fanout_by_bits(c, set, 0, c->columns, c->guesses.members)
                          : (Fanout){most_parts(c, set, allowed, set.size), q};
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

/* A set with its members copied to `room`. */
static Set moved_to(void *room, Set set) {
    set.members = memcpy(room, set.members, (size_t)set.size * sizeof(int));
    return set;
}

/* Whether two sets have the same members, in any order, and the same hints. */
static bool are_equal(Checker *c, Set a, Set b) {
    bool equal = a.size == b.size && memcmp(&a.hints, &b.hints, sizeof(Hints)) == 0;
    c->stamp++;
    for (int i = 0; i < a.size; i++) {
        c->stamps[a.members[i]] = c->stamp;
    }
    for (int i = 0; i < b.size; i++) {
        equal &= c->stamps[b.members[i]] == c->stamp;
    }
    return equal;
}

/* Room in c->spare. If that is full, only the lemmas' bounds are kept. */
static void *take_spare(Checker *c, size_t bytes) {
    if ((c->spare_used += bytes) > c->spare_size) {
        memcpy(c->buckets, c->lemma_buckets, c->bucket_count * sizeof(void *));
        c->spare_used = bytes;
    }
    return c->spare + c->spare_used - bytes;
}

/* The bound of a set. A new one has the total 0. */
static Bound *bound_of(Checker *c, Set set) {
    set = standard_form(c, set);
    uint32_t hash = (uint32_t)set.left;
    for (int i = 0; i < set.size; i++) {
        hash += mix((uint32_t)set.members[i]);
    }
    Bound **bucket = &c->buckets[hash * (uint64_t)c->bucket_count >> 32], *bound = *bucket;
    for (; bound != NULL; bound = bound->next_in_bucket) {
        if (bound->hash == hash && bound->set.left == set.left && are_equal(c, bound->set, set)) {
            return bound;
        }
    }
    size_t bytes = sizeof(Bound) + (size_t)(set.size + set.size % 2) * sizeof(int);
    bound = c->spare ? take_spare(c, bytes) : allocate(c, 1, bytes);
    *bound = (Bound){.next_in_bucket = *bucket, .hash = hash, .set = moved_to(bound + 1, set)};
    return *bucket = bound;
}

/* Ever dearer ways to bound a part: its floor from the copied columns; its lemma, or else its own
 * floor; and the greater of those two. */
typedef enum { BY_COPIES, BY_LEMMA, BY_ALL } Effort;

static Total total_of(Checker *c, Set part, Effort effort) {
    if (effort == BY_COPIES) {
        Fanout wide = fanout_by_bits(c, part, c->columns, c->copies_end, c->copy_of);
        return floor_of((Fanout){greater(wide.p, c->narrow_p), wide.q}, part.size, part.left);
    }
    Bound *bound = bound_of(c, part);
    if (!bound->has_floor && (effort == BY_ALL || bound->total == 0)) {
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        Total floor = floor_of(fanout_of(c, part, c->allowed), part.size, part.left);
        bound->total = greater(bound->total, floor);
        bound->has_floor = true;
    }
    return bound->total;
}

/* Whether a guess costs a lemma's total. Its parts begin with their floors by size. Those nearest
 * in size to `likely` are raised first, since they gain the most for the least work. */
static bool costs_enough(Checker *c, const Lemma *lemma, int guess, int likely) {
    Part *open = c->open_parts, *end = open;
    Total missing = lemma->total - lemma->set.size;
    for (int i = split(c, lemma->set, guess) - 1; i >= 0; i--) {
        Part part = {c->parts[i].answer, c->parts[i].size, c->floors[c->parts[i].size]}, *at = end;
        for (; part.size > 2 && at > open && abs(at[-1].size - likely) > abs(part.size - likely);
             at--) {
            *at = at[-1];
        }
        *at = part;
        end += part.size > 2;
        missing -= part.total;
    }
    ask(c, lemma->set, guess);
    for (Effort effort = c->copies_end ? BY_COPIES : BY_LEMMA; effort <= BY_ALL; effort++) {
        for (Part *part = open; part < end && missing > 0; part++) {
            if (effort != BY_COPIES || part->size > c->narrow_p) {
                Total total = total_of(c, set_after(c, lemma->set, guess, part->answer), effort);
                missing -= greater(0, total - part->total);
                part->total = greater(part->total, total);
            }
        }
    }
    return missing <= 0;
}

/* Marks a guess as dealt with, and all that a lemma's symmetries make of it: they cost the same. */
static void cover_orbit(Checker *c, const Lemma *lemma, int guess) {
    c->covered[c->room[0] = guess] = lemma;
    for (int done = 0, count = 1; done < count; done++) {
        for (const Symmetry *symmetry = lemma->symmetries; symmetry; symmetry = symmetry->next) {
            int other = image(c, symmetry, c->room[done]);
            if (c->covered[other] != lemma) {
                c->covered[c->room[count++] = other] = lemma;
            }
        }
    }
}

static void check_lemma(Checker *c, const Lemma *lemma) {
    Set set = lemma->set;
    c->allowed = allowed_at(c, set, c->guesses, c->lemma_guesses);
    Fanout fanout = fanout_of(c, set, c->allowed);
    if (floor_of(fanout, set.size, set.left) >= lemma->total) {
        return; /* as always when no guess is left */
    }
    for (int size = 0; size <= set.size; size++) {
        c->floors[size] = floor_of(fanout, size, set.left - (set.left != UNLIMITED));
    }
    if (lemma != c->claim || !c->is_forced) {
        c->floors[set.size] = IMPOSSIBLE; /* no best strategy makes a guess that tells nothing */
    }
    Codes choices = lemma == c->claim && c->openings.members ? c->openings : c->allowed;
    Total sums[LANES] = {0};
    c->copies_end = 0;
    if (set.size >= SMALL && 2 * set.size < c->width - c->columns) {
        copy_widest(c, set);
    }
    for (int i = 0, summed = -1; i < choices.size; i++) {
        int guess = choices.members[i];
        if (c->windows > 0 && guess / LANES != summed) {
            sum_floors(c, set, (summed = guess / LANES) * LANES, sums);
        }
        if (set.size + sums[guess % LANES] < lemma->total && c->covered[guess] != lemma) {
            REQUIRE(c, costs_enough(c, lemma, guess, (int)fanout.p + 1),
                    "this bound does not follow: a guess may cost less");
            cover_orbit(c, lemma, guess);
        }
    }
}

/* A lemma rests only on lemmas about smaller sets, so any order will do. One that is below its
 * set's bound follows from the lemma or the floor that gave that bound. */
static void check_lemmas(Checker *c) {
    for (const Lemma *lemma = c->claim; lemma != NULL; lemma = lemma->next) {
        c->line = lemma->line;
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        if (!lemma->is_cited && (lemma->bound == NULL || lemma->bound->total == lemma->total)) {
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

/* Puts the guesses in order, lists the secrets, and takes the working space. */
static void index_guesses(Checker *c) {
    qsort(c->codes, c->version < 3 ? (size_t)c->guesses.size : 0, sizeof(Code), compare_codes);
    c->columns = (c->guesses.size + BLOCK - 1) / BLOCK * BLOCK;
    int **lists[] = {&c->guesses.members, &c->secrets.members, &c->room,    &c->form,
                     &c->lemma_guesses,   &c->part_guesses,    &c->copy_of, &c->given};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        *lists[i] = allocate(c, c->guesses.size, sizeof(int));
    }
    c->rows = allocate(c, c->guesses.size, sizeof(void *));
    c->covered = allocate(c, c->guesses.size, sizeof(void *));
    c->stamps = allocate(c, c->guesses.size, sizeof(uint64_t));
    c->sizes = allocate(c, c->answers, sizeof(int));
    c->parts = allocate(c, c->answers, sizeof(Part));
    c->open_parts = allocate(c, c->answers, sizeof(Part));
    for (int i = 0; i < c->guesses.size; i++) {
        enter_guess(c, &c->codes[i]);
        c->guesses.members[i] = c->secrets.members[c->secrets.size] = i;
        c->secrets.size += c->codes[i].is_secret;
    }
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
    REQUIRE(c, are_equal(c, lemma->set, image_of_set(c, symmetry, lemma->set)), NO_SYMMETRY);
}

/* Reads a lemma, which is about those of some secrets that gave certain answers. */
static Lemma *read_lemma(Checker *c, Set set) {
    int line = c->line;
    while (accept_word(c, "after")) {
        int guess = find_guess(c, read_word(c, c->symbols, c->length)), answer = read_answer(c);
        REQUIRE(c, answer != WIN, "the game is already won");
        ask(c, set, guess);
        set = set_after(c, set, guess, answer);
        REQUIRE(c, set.size > 0, "no secret gives these answers");
    }
    REQUIRE(c, set.size > 0 && set.size <= MAX_SECRETS, "there are no secrets, or too many");
    set.left = accept_word(c, "within") ? read_number(c, 0, INT32_MAX) : UNLIMITED;
    bool is_finite = !accept_word(c, "impossible") && expect(c, "at_least");
    /* That a last secret still takes one guess is all that a limit of 0 can usefully say. */
    REQUIRE(c, set.left != 0 || (set.size == 1 && !is_finite), "a limit of 0 guesses says nothing");
    Lemma *lemma = allocate(c, 1, sizeof(Lemma) + (size_t)set.size * sizeof(int));
    *lemma = (Lemma){.set = moved_to(lemma + 1, set), .line = line};
    lemma->total = is_finite ? read_number(c, 1, INT32_MAX) : IMPOSSIBLE;
    while (accept_word(c, "symmetry")) {
        read_symmetry(c, lemma);
    }
    return lemma;
}

/* Reads the first line of a certificate, and goes to the first word. */
static int read_version(Checker *c, const char *text) {
    c->text = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    int version = strncmp(c->text, "# zaidimas-certificate ", 23) == 0 ? c->text[23] - '0' : 0;
    REQUIRE(c, 1 <= version && version <= VERSION && strspn(c->text + 24, " \r\n"),
            "this is no certificate of version 1, 2 or 3");
    next_word(c);
    return version;
}

/* Reads the first guesses that a claim is limited to: one that is forced, or a slice, or none. */
static Codes read_openings(Checker *c, bool is_forced) {
    if (!is_forced && !accept_word(c, "slice")) {
        return (Codes){NULL, 0};
    }
    int count = is_forced ? 1 : read_number(c, 0, c->guesses.size);
    Codes openings = {allocate(c, count + 1, sizeof(int)), count};
    for (int i = 0; i < count; i++) {
        openings.members[i] = find_guess(c, read_word(c, c->symbols, c->length));
    }
    return openings;
}

/* Reads the claim of a piece, which must be a lemma's, at least. Returns the guesses it covers. */
static Codes read_piece(Checker *c, const Lemma *lemma) {
    const char *text = host_piece(c->host, c->piece);
    size_t length = (size_t)(c->game_end - c->game);
    REQUIRE(c, text != NULL, "it is missing");
    read_version(c, text);
    REQUIRE(c, strncmp(c->text, c->game, length) == 0, "it is of another game");
    c->text += length;
    Codes slice = read_openings(c, false);
    REQUIRE(c, accept_word(c, "claim"), "it is of another game");
    const Lemma *claim = read_lemma(c, c->secrets);
    REQUIRE(c, are_equal(c, claim->set, lemma->set), "it is about other secrets");
    REQUIRE(c, claim->total >= lemma->total && claim->set.left >= lemma->set.left,
            "it claims less than it is cited for");
    return slice.members ? slice : allowed_at(c, lemma->set, c->guesses, c->lemma_guesses);
}

/* Reads the pieces that a lemma cites, if any. Between them they must cover each allowed guess. */
static void read_citations(Checker *c, Lemma *lemma) {
    for (; accept_word(c, "cite"); c->piece = 0, lemma->is_cited = true) {
        c->piece = read_number(c, 1, INT32_MAX);
        const char *rest = c->text;
        int line = c->line;
        Codes slice = read_piece(c, lemma);
        for (int i = 0; i < slice.size; i++) {
            REQUIRE(c, c->covered[slice.members[i]] != lemma, "it repeats another piece");
            c->covered[slice.members[i]] = lemma;
        }
        c->text = rest;
        c->line = line;
    }
    Codes due = lemma->is_cited ? allowed_at(c, lemma->set, c->guesses, c->room) : (Codes){0};
    for (int i = 0; i < due.size; i++) {
        if (c->covered[due.members[i]] != lemma) {
            c->line = lemma->line;
            reject(c, "no cited piece covers some guess");
        }
    }
}

/* Reads all that comes before the lemmas. */
static void read_claim(Checker *c, const char *text) {
    c->version = read_version(c, text);
    c->game = c->text;
    read_rules(c);
    index_guesses(c);
    c->consistent = read_flag(c, "consistent");
    c->hard = accept_word(c, "hard");
    REQUIRE(c, !c->hard || c->scoring == WORDLE, "this scoring has no hard mode");
    next_word(c);
    c->game_end = c->text;
    c->is_forced = accept_word(c, "first_guess");
    c->openings = read_openings(c, c->is_forced);
    expect(c, "claim");
    c->claim = read_lemma(c, c->secrets);
    Codes allowed = allowed_at(c, c->claim->set, c->guesses, c->lemma_guesses);
    bool is_allowed = !c->is_forced;
    for (int i = 0; i < allowed.size && !is_allowed; i++) {
        is_allowed = allowed.members[i] == c->openings.members[0];
    }
    REQUIRE(c, is_allowed, "the first guess is not allowed");
}

static void read_lemmas(Checker *c) {
    read_citations(c, c->claim);
    for (Lemma *last = c->claim; accept_word(c, "lemma");) {
        Lemma *lemma = read_lemma(c, c->claim->set);
        read_citations(c, lemma);
        lemma->bound = bound_of(c, lemma->set);
        if (lemma->total > lemma->bound->total) {
            lemma->bound->total = lemma->total;
            last = last->next = lemma;
        }
    }
    expect(c, "end");
}

/* Whether `size` bytes of text, with a zero byte after them, prove their claim. */
static bool check_certificate(Checker *c, const char *text, size_t size, void *host) {
    *c = (Checker){.line = 1, .host = host};
    if (setjmp(c->on_fault) != 0) {
        return false;
    }
    REQUIRE(c, size <= MAX_BYTES, "the file is too large");
    read_claim(c, text);
    host_run(c, tabulate);
    size_t wanted = (size_t)c->claim->set.size * (size_t)c->columns + 16 * size;
    c->spare_size = wanted < 2 * MAX_BYTES ? wanted : 2 * MAX_BYTES;
    c->bucket_count = c->spare_size / 128;
    c->buckets = allocate(c, (int)c->bucket_count, sizeof(void *));
    read_lemmas(c);
    REQUIRE(c, next_word(c) == 0 && c->text == text + size, "there is more after the end");
    c->lemma_buckets = allocate(c, (int)c->bucket_count, sizeof(void *));
    memcpy(c->lemma_buckets, c->buckets, c->bucket_count * sizeof(void *));
    c->spare = allocate(c, 1, c->spare_size);
    c->floors = allocate(c, c->claim->set.size + 1, sizeof(Total));
    host_run(c, check_lemmas);
    return true;
}

/* ---- The program, unless the library includes this file ---- */
#ifndef ZAIDIMAS_CORE

static void *host_allocate(void *host, size_t count, size_t size) {
    static double bytes_left = 8e9;
    bytes_left -= (double)count * (double)size;
    return host != NULL && bytes_left > 0 ? calloc(count + 1, size) : NULL;
}

static bool host_continues(void *host) {
    return host != NULL;
}

static void host_run(Checker *c, void (*step)(Checker *)) {
    step(c);
}

/* Reads a file into `text`, with a zero byte after it, and returns its size. */
static size_t read_file(const char *path, char text[MAX_BYTES + 2]) {
    FILE *file = path != NULL ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        fprintf(stderr,
                "Give the name of a certificate, and then of any pieces, that can be read.\n");
        exit(2);
    }
    size_t size = fread(text, 1, MAX_BYTES + 1, file);
    text[size] = '\0';
    fclose(file);
    return size;
}

/* The host is the paths of the pieces. The name of each begins with its number. */
static const char *host_piece(void *host, int number) {
    static char text[MAX_BYTES + 2];
    for (char **path = host; *path != NULL; path++) {
        if (strtol(strrchr(*path, '/') ? strrchr(*path, '/') + 1 : *path, NULL, 10) == number) {
            read_file(*path, text);
            return text;
        }
    }
    return NULL;
}

int main(int count, char **arguments) {
    static char text[MAX_BYTES + 2];
    static Checker c;
    size_t size = read_file(arguments[1], text);
    if (!check_certificate(&c, text, size, arguments + 2)) {
        printf("Rejected at %s %d: %s.\n", c.piece ? "piece" : "line", c.piece ? c.piece : c.line,
               c.fault);
        return 1;
    }
    Set set = c.claim->set;
    printf(
        "Checked%s: with %s scoring and %d legal guesses, no %s%sstrategy%s finds the %d secrets",
        count > 2 ? ", if each piece checks by itself" : "", SCORINGS[c.scoring], c.guesses.size,
        c.consistent ? "consistent " : "", c.hard ? "hard-mode " : "",
        c.openings.members ? " with a given first guess" : "", set.size);
    if (set.left != UNLIMITED) {
        printf(" within %d guesses each", set.left);
    }
    printf(c.claim->total == IMPOSSIBLE ? ".\n" : " with a total below %d.\n", (int)c.claim->total);
    return 0;
}

#endif
