#include "codes/certificate/orbits.h"

#include <string.h>

/* Any selection of symmetries is sound, so the hunt may be cut short: only so many last positions
 * are moved, and only so many renamings are tried for one set. */
enum { MOVING_POSITIONS = 6, MOST_RENAMINGS = 5000 };

typedef struct {
    Orbits *orbits;
    const Rules *rules;
    uint32_t uses[MAX_SYMBOLS][MAX_LENGTH]; /* how many secrets have a symbol at a position */
    /* A symmetry renames a symbol only to one whose `before` is that symbol's `after`. */
    uint64_t before[MAX_SYMBOLS];
    uint64_t after[MAX_SYMBOLS];
    int kind[MAX_SYMBOLS]; /* the lowest symbol that can simply be exchanged with this one */
    Generator identity;
    int renamings;
} Hunt;

static Code image(const Rules *rules, const Generator *generator, Code code) {
    Code result = 0;
    for (int i = 0, last = rules->length - 1; i <= last; i++) {
        Code symbol = (code >> SYMBOL_BITS * (last - generator->from[i])) % (1 << SYMBOL_BITS);
        result = result << SYMBOL_BITS | generator->names[i][symbol];
    }
    return result;
}

uint32_t orbits_leader(Orbits *orbits, size_t guess) {
    uint32_t *leaders = orbits->leaders;
    while (leaders[guess] != guess) {
        guess = leaders[guess] = leaders[leaders[guess]];
    }
    return (uint32_t)guess;
}

/* The slot that holds one more than a guess's place, or else the empty one for it. */
static uint32_t *slot_of(const Orbits *orbits, Code guess) {
    size_t slots = INDEX_SLOTS * orbits->guess_count;
    size_t at = (size_t)((guess * 0x9E3779B97F4A7C15 >> 32) * slots >> 32);
    while (orbits->index[at] != 0 && orbits->guesses[orbits->index[at] - 1] != guess) {
        at = at + 1 < slots ? at + 1 : 0;
    }
    return &orbits->index[at];
}

static void index_guesses(Orbits *orbits) {
    memset(orbits->index, 0, INDEX_SLOTS * orbits->guess_count * sizeof *orbits->index);
    for (size_t i = 0; i < orbits->guess_count; i++) {
        *slot_of(orbits, orbits->guesses[i]) = (uint32_t)i + 1;
    }
    orbits->is_indexed = true;
}

/* Joins the orbit of each guess with that of its image. Returns whether any two were apart. */
static bool join_orbits(Orbits *orbits, const Generator *generator) {
    const Code *guesses = orbits->guesses;
    bool has_joined = false;
    if (!orbits->is_indexed) {
        index_guesses(orbits);
    }
    for (size_t i = 0; i < orbits->guess_count; i++) {
        Code moved = image(orbits->rules, generator, guesses[i]);
        if (moved == guesses[i]) {
            continue;
        }
        uint32_t one = orbits_leader(orbits, i);
        uint32_t other = orbits_leader(orbits, *slot_of(orbits, moved) - 1);
        orbits->leaders[one < other ? other : one] = one < other ? one : other;
        has_joined |= one != other;
    }
    return has_joined;
}

/* Returns whether a relabelling is a symmetry of the secrets, and keeps it if it is of use. */
static bool try_generator(Orbits *orbits, const Generator *generator) {
    for (size_t i = 0; i < orbits->secret_count; i++) {
        Code moved = image(orbits->rules, generator, orbits->secrets[i]);
        if (code_find(orbits->secrets, orbits->secret_count, moved) == orbits->secret_count) {
            return false;
        }
    }
    if (orbits->generator_count < MAX_GENERATORS && join_orbits(orbits, generator)) {
        orbits->generators[orbits->generator_count++] = *generator;
    }
    return true;
}

/* Tries exchanging two symbols at the positions from `first` to `end` - 1. */
static bool try_exchange(Hunt *hunt, int one, int other, int first, int end) {
    Generator generator = hunt->identity;
    for (int i = first; i < end; i++) {
        generator.names[i][one] = (uint8_t)other;
        generator.names[i][other] = (uint8_t)one;
    }
    int never_first = first == 0 ? hunt->rules->never_first : NO_SYMBOL;
    return one != never_first && other != never_first && try_generator(hunt->orbits, &generator);
}

static void exchange_throughout(Hunt *hunt) {
    for (int symbol = 0; symbol < hunt->rules->symbols; symbol++) {
        int kind = 0;
        while (kind < symbol && !(hunt->before[kind] == hunt->before[symbol] &&
                                  try_exchange(hunt, kind, symbol, 0, hunt->rules->length))) {
            kind++;
        }
        hunt->kind[symbol] = kind;
    }
}

static void exchange_at_each_position(Hunt *hunt) {
    for (int i = 0; i < hunt->rules->length; i++) {
        for (int symbol = 1; symbol < hunt->rules->symbols; symbol++) {
            for (int lower = 0; lower < symbol && !try_exchange(hunt, lower, symbol, i, i + 1);) {
                lower++;
            }
        }
    }
}

/* Hashes how each symbol is used at the positions, taken in an order. Returns the hashes' sum. */
static uint64_t hash_uses(const Hunt *hunt, const uint8_t *order, uint64_t *hashes) {
    uint64_t sum = 0;
    for (int symbol = 0; symbol < hunt->rules->symbols; symbol++) {
        uint64_t hash = symbol == hunt->rules->never_first ? UINT32_MAX : 0;
        for (int i = 0; i < hunt->rules->length; i++) {
            hash = (hash + hunt->uses[symbol][order[i]] + 1) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 29;
        }
        sum += hashes[symbol] = hash;
    }
    return sum;
}

/* Tries the names of the symbols from `symbol` on. Of free names of one kind, one is enough. */
static void rename_symbols(Hunt *hunt, Generator *generator, int symbol, uint64_t taken) {
    const Rules *rules = hunt->rules;
    if (symbol == rules->symbols) {
        hunt->renamings++;
        if (memcmp(generator, &hunt->identity, sizeof *generator) != 0) {
            try_generator(hunt->orbits, generator);
        }
        return;
    }
    uint64_t kinds_tried = 0;
    for (int name = 0; name < rules->symbols && hunt->renamings < MOST_RENAMINGS; name++) {
        uint64_t kind = symbol_bit(hunt->kind[name]);
        if (hunt->before[name] == hunt->after[symbol] && !(taken & symbol_bit(name)) &&
            !(kinds_tried & kind)) {
            kinds_tried |= kind;
            for (int i = 0; i < rules->length; i++) {
                generator->names[i][symbol] = (uint8_t)name;
            }
            rename_symbols(hunt, generator, symbol + 1, taken | symbol_bit(name));
        }
    }
}

/* Tries every order of the positions from `first` on. `sum` is that of the hashes in `before`. */
static void move_positions(Hunt *hunt, Generator *generator, int first, uint64_t sum) {
    uint8_t *from = generator->from;
    if (first >= hunt->rules->length && hash_uses(hunt, from, hunt->after) == sum) {
        rename_symbols(hunt, generator, 0, 0);
    }
    for (int other = first; other < hunt->rules->length; other++) {
        uint8_t displaced = from[first];
        from[first] = from[other];
        from[other] = displaced;
        move_positions(hunt, generator, first + 1, sum);
        from[other] = from[first];
        from[first] = displaced;
    }
}

void orbits_find(Orbits *orbits) {
    const Rules *rules = orbits->rules;
    orbits->generator_count = 0;
    orbits->is_indexed = false;
    for (size_t i = 0; i < orbits->guess_count; i++) {
        orbits->leaders[i] = (uint32_t)i;
    }
    if (!rules_are_pattern(rules) || orbits->is_hard || orbits->guess_count < 2) {
        return;
    }
    Hunt hunt = {.orbits = orbits, .rules = rules};
    for (int i = 0; i < rules->length; i++) {
        hunt.identity.from[i] = (uint8_t)i;
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            hunt.identity.names[i][symbol] = (uint8_t)symbol;
        }
        for (size_t secret = 0; secret < orbits->secret_count; secret++) {
            hunt.uses[code_symbol(rules, orbits->secrets[secret], i)][i]++;
        }
    }
    uint64_t sum = hash_uses(&hunt, hunt.identity.from, hunt.before);
    exchange_throughout(&hunt);
    if (renames_each_position(rules)) {
        exchange_at_each_position(&hunt);
    }
    int pinned = rules->never_first != NO_SYMBOL;
    int unmoved =
        rules->length - (rules->scoring->symmetries & MOVES_POSITIONS ? MOVING_POSITIONS : 0);
    Generator generator = hunt.identity;
    move_positions(&hunt, &generator, unmoved > pinned ? unmoved : pinned, sum);
}

size_t generator_bytes(const Rules *rules) {
    size_t renamings = renames_each_position(rules) ? (size_t)rules->length : 1;
    return (size_t)rules->length + renamings * (size_t)rules->symbols;
}

void generator_pack(const Rules *rules, const Generator *generator, uint8_t *bytes) {
    const uint8_t *end = bytes + generator_bytes(rules);
    memcpy(bytes, generator->from, (size_t)rules->length);
    bytes += rules->length;
    for (int position = 0; bytes < end; position++, bytes += rules->symbols) {
        memcpy(bytes, generator->names[position], (size_t)rules->symbols);
    }
}
