/* Checks a certificate: a proof that no strategy for a guessing game does better than it claims.
 * docs/certificates.md has the format, and why the rules are sound. This file needs only libc:
 *
 *     cc -O2 checker.c -o checker && ./checker FILE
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

enum { MAX_LENGTH = 10, MAX_ANSWERS = 243, MAX_SECRETS = 65535, MAX_GUESSES = 1 << 20 };
enum { MAX_BYTES = 1 << 28, BUCKETS = 1 << 20, BLOCK = 64, WIN = 0, UNLIMITED = -1 };
enum { ZAIDIMAS, MASTERMIND, BULLS_ONLY, WORDLE };

static const char *const SCORINGS[] = {"zaidimas", "mastermind", "bulls_only", "wordle"};
static const char SYMBOLS[] = "+/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char POSITIONS[] = "jihgfedcba"; /* backwards, so a game's own are a suffix */
static const char NO_SYMMETRY[] = "a symmetry does not keep the rules and the set";

/* No finite T comes near IMPOSSIBLE, so a lower bound that reaches it shows that T is infinite. */
typedef int64_t Total;
static const Total IMPOSSIBLE = (Total)1 << 40;

typedef struct {
    char at[MAX_LENGTH + 1];
    bool is_secret;
} Code;

typedef struct {
    int *members, size, left; /* S, as ascending places in the list of codes; |S|; and d */
} Set;

/* Position i of a code's image has the symbol from position from[i], as renamed by names[i]. */
typedef struct Symmetry {
    const char *from, *names[MAX_LENGTH];
    struct Symmetry *next;
} Symmetry;

typedef struct Lemma {
    Set set;
    Total total;
    int line;
    Symmetry *symmetries;
    struct Lemma *next, *next_in_bucket;
} Lemma;

typedef struct {
    const char *text, *fault; /* what is still to be read; why `line` was rejected */
    const char *symbols;
    int line, scoring, length, answers, windows, columns;
    bool is_listed, secret_repeats, guess_repeats, leading_zero, consistent;
    Code *codes; /* the legal guesses, ascending; the secrets are among them */
    Set guesses, first_guess;
    Lemma *claim, **buckets; /* the lemmas, as a list in the file's order and as a hash table */
    const void **mark;       /* by guess: the lemma or symmetry that last marked it */
    uint8_t **answer;        /* by secret and guess */
    uint16_t **answer_bit;   /* by secret, window and guess */
    int *room;               /* for as many numbers as there are guesses */
    Total *floors;           /* by size, for the parts of the lemma in hand */
    jmp_buf on_fault;
    void *host;
} Checker;

/* The program around the checker gives it zeroed memory or NULL, and says whether to go on. */
static void *host_allocate(void *host, size_t count, size_t size);
static bool host_continues(void *host);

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

/* A bull is a symbol in its place. A cow is any other symbol of the guess that the secret has:
 * anywhere under zaidimas scoring, and else as a copy that no bull or earlier cow has used. */
static int score(const Checker *c, int secret_place, int guess_place) {
    const char *secret = c->codes[secret_place].at, *guess = c->codes[guess_place].at;
    int misses = 0, cows = 0, tiles = 0, uses_up = c->scoring != ZAIDIMAS;
    uint8_t copies['z' - '+' + 1] = {0}; /* by symbol */
    for (int i = 0; i < c->length; i++) {
        copies[secret[i] - '+'] += (uint8_t)((secret[i] != guess[i]) | !uses_up);
    }
    for (int i = 0; i < c->length; i++) {
        int is_miss = secret[i] != guess[i];
        int is_cow = is_miss & (copies[guess[i] - '+'] > 0) & (c->scoring != BULLS_ONLY);
        copies[guess[i] - '+'] -= (uint8_t)(is_cow & uses_up);
        misses += is_miss;
        cows += is_cow;
        tiles = 3 * tiles + 2 * is_miss - is_cow; /* green 0, yellow 1, black 2 */
    }
    return c->scoring == WORDLE ? tiles : misses * (misses + 1) / 2 + cows;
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

static int find_guess(Checker *c, const char *word) {
    Code *code = bsearch(word, c->codes, (size_t)c->guesses.size, sizeof(Code), compare_codes);
    REQUIRE(c, code != NULL, "a code is not a legal guess");
    return (int)(code - c->codes);
}

static int image(Checker *c, const Symmetry *symmetry, int guess) {
    char word[MAX_LENGTH + 1] = {0};
    for (int i = 0; i < c->length; i++) {
        const char *symbol = strchr(c->symbols, c->codes[guess].at[symmetry->from[i] - 'a']);
        word[i] = symmetry->names[i][symbol - c->symbols];
    }
    return find_guess(c, word);
}

/* Scores each secret against each guess. If there are few answers, each one that does not win is
 * also kept as a single bit: answer a is bit a % 16 in window a / 16. */
static void tabulate(Checker *c, Set secrets) {
    c->columns = (c->guesses.size + BLOCK - 1) / BLOCK * BLOCK;
    c->windows = c->answers <= 48 ? (c->answers + 15) / 16 : 0;
    c->answer = allocate(c, c->columns, sizeof(void *));
    c->answer_bit = allocate(c, c->columns, sizeof(void *));
    uint8_t *row = allocate(c, secrets.size, (size_t)c->columns);
    uint16_t *bits = allocate(c, secrets.size * c->windows, (size_t)c->columns * sizeof *bits);
    for (int i = 0; i < secrets.size; i++, row += c->columns, bits += c->windows * c->columns) {
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        c->answer[secrets.members[i]] = row;
        c->answer_bit[secrets.members[i]] = bits;
        for (int guess = 0; guess < c->guesses.size; guess++) {
            int answer = row[guess] = (uint8_t)score(c, secrets.members[i], guess);
            if (c->windows > 0 && answer != WIN) {
                bits[answer / 16 * c->columns + guess] = (uint16_t)(1 << answer % 16);
            }
        }
    }
}

/* ---- Floors ---- */

/* For each of BLOCK guesses, how many secrets give each answer, and how many parts that makes. */
typedef struct {
    uint16_t sizes[MAX_ANSWERS][BLOCK];
    uint8_t parts[BLOCK];
} Tally;

static void count_sizes(const Checker *c, Set set, int first_guess, Tally *restrict tally) {
    memset(tally->sizes, 0, (size_t)c->answers * sizeof *tally->sizes);
    for (int i = 0; i < set.size; i++) {
        const uint8_t *answers = c->answer[set.members[i]] + first_guess;
#pragma GCC unroll 8
        for (int lane = 0; lane < BLOCK; lane++) {
            tally->sizes[answers[lane]][lane]++;
        }
    }
}

/* Checking spends its time here, so where there are bits it ORs them, and counts no sizes. */
static void count_parts(const Checker *c, Set set, int first_guess, Tally *restrict tally) {
    memset(tally->parts, 0, sizeof tally->parts);
    if (c->windows == 0) {
        count_sizes(c, set, first_guess, tally);
        for (int answer = WIN + 1; answer < c->answers; answer++) {
            for (int lane = 0; lane < BLOCK; lane++) {
                uint8_t is_part = tally->sizes[answer][lane] > 0;
                tally->parts[lane] += is_part;
            }
        }
    }
    for (int window = 0; window < c->windows; window++) {
        uint16_t seen[BLOCK] = {0};
        for (int i = 0; i < set.size; i++) {
            uint16_t *bits = c->answer_bit[set.members[i]] + window * c->columns + first_guess;
#pragma GCC unroll 8
            for (int lane = 0; lane < BLOCK; lane++) {
                seen[lane] |= bits[lane];
            }
        }
        for (int lane = 0; lane < BLOCK; lane++) { /* adds up the bits in twos, fours and eights */
            uint16_t sum = (uint16_t)(seen[lane] - (seen[lane] >> 1 & 0x5555));
            sum = (uint16_t)((sum & 0x3333) + (sum >> 2 & 0x3333));
            sum = (uint16_t)(sum + (sum >> 4)) & 0x0F0F;
            tally->parts[lane] += (uint8_t)(sum + (sum >> 8));
        }
    }
}

/* No guess splits a set, or a subset of it, into more than p parts, and no member into over q. */
typedef struct {
    Total p, q;
} Fanout;

static Fanout fanout_of(const Checker *c, Set set) {
    uint8_t p = 0, q = 0;
    Tally tally;
    for (int first = 0, i = 0; first < c->columns; first += BLOCK) {
        count_parts(c, set, first, &tally);
        for (int lane = 0; lane < BLOCK; lane++) {
            p = tally.parts[lane] > p ? tally.parts[lane] : p;
        }
        for (; i < set.size && set.members[i] < first + BLOCK; i++) {
            q = (uint8_t)greater(q, tally.parts[set.members[i] - first]);
        }
    }
    return (Fanout){c->consistent ? q : p, q};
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

static Lemma *new_lemma(Checker *c, Set set, Total total) {
    size_t bytes = (size_t)set.size * sizeof(int);
    Lemma *lemma = allocate(c, 1, sizeof(Lemma) + bytes);
    set.members = memcpy(lemma + 1, set.members, bytes);
    *lemma = (Lemma){.set = set, .total = total};
    return lemma;
}

/* The place in the hash table that holds the lemma for this very S and d, or else NULL. */
static Lemma **look_up(const Checker *c, Set set) {
    uint64_t hash = (uint64_t)set.left;
    for (int i = 0; i < set.size; i++) {
        hash = (hash + (uint64_t)set.members[i]) * 0x9E3779B97F4A7C15;
    }
    Lemma **at = &c->buckets[(hash >> 40) % BUCKETS];
    while (*at && ((*at)->set.size != set.size || (*at)->set.left != set.left ||
                   memcmp((*at)->set.members, set.members, (size_t)set.size * sizeof(int)) != 0)) {
        at = &(*at)->next_in_bucket;
    }
    return at;
}

/* A set's lemma; or else the floor from its own fanout, which is then kept as its lemma. */
static Total bound_of(Checker *c, Set set) {
    Lemma **at = look_up(c, set);
    *at = *at ? *at : new_lemma(c, set, floor_of(fanout_of(c, set), set.size, set.left));
    return (*at)->total;
}

static int larger_first(const void *a, const void *b) {
    return ((const Set *)b)->size - ((const Set *)a)->size;
}

/* How far the bounds of a guess's parts exceed their floors by size; it stops at `enough`. */
static Total gain_of_parts(Checker *c, Set set, int guess, const Tally *tally, Total enough) {
    Set parts[MAX_ANSWERS];
    for (int answer = 0, *room = c->room; answer < c->answers; answer++) {
        parts[answer] = (Set){room, 0, set.left == UNLIMITED ? UNLIMITED : set.left - 1};
        room += tally->sizes[answer][guess % BLOCK];
    }
    for (int i = 0; i < set.size; i++) {
        Set *part = &parts[c->answer[set.members[i]][guess]];
        part->members[part->size++] = set.members[i];
    }
    qsort(parts, (size_t)c->answers, sizeof(Set), larger_first);
    Total gain = 0;
    for (int i = 0; i < c->answers && parts[i].size > 2 && gain < enough; i++) {
        gain += greater(0, bound_of(c, parts[i]) - c->floors[parts[i].size]);
    }
    return gain;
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
    Fanout fanout = fanout_of(c, set);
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
    Set choices = is_forced ? c->first_guess : c->consistent ? set : c->guesses;
    Tally tally;
    for (int i = 0; i < choices.size; i++) {
        int guess = choices.members[i];
        if (i == 0 || guess / BLOCK != choices.members[i - 1] / BLOCK) {
            count_sizes(c, set, guess - guess % BLOCK, &tally);
        }
        Total missing = lemma->total - set.size;
        for (int answer = WIN + 1; answer < c->answers; answer++) {
            missing -= c->floors[tally.sizes[answer][guess % BLOCK]];
        }
        if (missing > 0 && c->mark[guess] != lemma) {
            Total gain = gain_of_parts(c, set, guess, &tally, missing);
            REQUIRE(c, gain >= missing, "this bound does not follow: a guess may cost less");
            cover_orbit(c, lemma, guess);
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
    REQUIRE(c, size > 0 && size <= 64 && strspn(c->text, allowed) == size, "a word is misspelt");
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

/* Reads the rules, lists the guesses, and returns the secrets. */
static Set read_rules(Checker *c) {
    for (expect(c, "scoring"); !accept_word(c, SCORINGS[c->scoring]);) {
        REQUIRE(c, ++c->scoring <= WORDLE, "the scoring is unknown");
    }
    expect(c, "length");
    c->length = read_number(c, 1, c->scoring == WORDLE ? 5 : MAX_LENGTH);
    c->answers = c->scoring == WORDLE ? (int[]){1, 3, 9, 27, 81, 243}[c->length]
                                      : (c->length + 1) * (c->length + 2) / 2;
    expect(c, "symbols");
    c->symbols = read_distinct(c, SYMBOLS, 0);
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
    qsort(c->codes, (size_t)c->guesses.size, sizeof(Code), compare_codes);
    c->guesses.members = allocate(c, c->guesses.size, sizeof(int));
    c->mark = allocate(c, c->guesses.size, sizeof(void *));
    c->room = allocate(c, c->guesses.size, sizeof(int));
    Set secrets = {c->room, 0, 0};
    for (int i = 0; i < c->guesses.size; i++) {
        REQUIRE(c, i == 0 || compare_codes(c->codes + i - 1, c->codes + i), "a word stands twice");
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
    const char *zero = c->leading_zero ? NULL : strchr(c->symbols, '0');
    REQUIRE(c, !zero || (from[0] == 'a' && names[zero - c->symbols] == '0'), NO_SYMMETRY);
    *symmetry = (Symmetry){.from = from, .next = lemma->symmetries};
    lemma->symmetries = symmetry;
    for (int i = 0; i < c->length; i++) {
        REQUIRE(c, !c->is_listed && (c->scoring != WORDLE || from[i] == 'a' + i), NO_SYMMETRY);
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
        int answer = read_answer(c), kept = 0;
        for (int i = 0; i < set.size; i++) {
            c->room[kept] = set.members[i];
            kept += score(c, set.members[i], guess) == answer;
        }
        REQUIRE(c, kept > 0, "no secret gives these answers");
        set = (Set){c->room, kept, 0};
    }
    REQUIRE(c, set.size > 0 && set.size <= MAX_SECRETS, "there are no secrets, or too many");
    set.left = accept_word(c, "within") ? read_number(c, 0, INT32_MAX) : UNLIMITED;
    bool is_finite = !accept_word(c, "impossible") && expect(c, "at_least");
    Lemma *lemma = new_lemma(c, set, is_finite ? read_number(c, 1, INT32_MAX) : IMPOSSIBLE);
    lemma->line = line;
    while (accept_word(c, "symmetry")) {
        read_symmetry(c, lemma);
    }
    return lemma;
}

static void read_certificate(Checker *c, const char *end) {
    REQUIRE(c, end - c->text <= MAX_BYTES, "the file is too large");
    c->text += strncmp(c->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    bool is_ours = strncmp(c->text, "# zaidimas-certificate 1", 24) == 0;
    REQUIRE(c, is_ours && strspn(c->text + 24, " \r\n"), "this is no certificate of version 1");
    Set secrets = read_rules(c);
    c->consistent = read_flag(c, "consistent");
    if (accept_word(c, "first_guess")) {
        int guess = find_guess(c, read_word(c, c->symbols, c->length));
        c->first_guess = (Set){&c->guesses.members[guess], 1, 0};
    }
    expect(c, "claim");
    c->claim = read_lemma(c, secrets);
    c->buckets = allocate(c, BUCKETS, sizeof(void *));
    for (Lemma *last = c->claim; accept_word(c, "lemma"); last = last->next) {
        last->next = read_lemma(c, c->claim->set);
        Lemma **at = look_up(c, last->next->set);
        *at = *at ? *at : last->next;
    }
    expect(c, "end");
    REQUIRE(c, next_word(c) == 0 && c->text == end, "there is more after the end");
}

/* Whether `size` bytes of text, with a zero byte after them, prove their claim. */
static bool check_certificate(Checker *c, const char *text, size_t size, void *host) {
    *c = (Checker){.text = text, .line = 1, .host = host};
    if (setjmp(c->on_fault) != 0) {
        return false;
    }
    read_certificate(c, text + size);
    c->line = c->claim->line;
    tabulate(c, c->claim->set);
    c->floors = allocate(c, c->claim->set.size + 1, sizeof(Total));
    /* A lemma rests only on lemmas about smaller sets, so any order will do. */
    for (const Lemma *lemma = c->claim; lemma != NULL; lemma = lemma->next) {
        c->line = lemma->line;
        REQUIRE(c, host_continues(c->host), "the check was stopped");
        check_lemma(c, lemma);
    }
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
           SCORINGS[c.scoring], c.guesses.size, c.consistent ? "consistent " : "",
           c.first_guess.size ? " with the given first guess" : "", set.size);
    if (set.left != UNLIMITED) {
        printf(" within %d guesses each", set.left);
    }
    printf(c.claim->total == IMPOSSIBLE ? ".\n" : " with a total below %d.\n", (int)c.claim->total);
    return 0;
}

#endif
