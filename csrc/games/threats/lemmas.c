#include "games/threats/lemmas.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 1 << 10,
    GROWTH = 4,
    LINKS_PER_LEMMA = 4,
    LEMMAS_PER_POLL = 1 << 12,
    /* The search would go in circles if it forgot a lemma with this share of the heaviest one's
     * weight, and does so if it forgets this often without making a heavier one. */
    DEAREST_LOSS = 8,
    MOST_IDLE_EDITIONS = 64,
};

static uint64_t hash_of(const Ground *ground, const uint64_t *stones) {
    uint64_t hash = 0;
    for (Members stone = members_of(stones, ground->cell_words); next_member(&stone);) {
        hash ^= ground->hashes[stone.number];
    }
    return hash;
}

static LemmaNumber *head_of(const Lemmas *lemmas, LemmaIndex index, const uint64_t hashes[2]) {
    uint64_t hash = hashes[ATTACKER] + (index == BY_POSITION ? 3 * hashes[DEFENDER] : 0);
    return &lemmas->heads[((hash >> 32) * lemmas->capacity >> 32) * INDEXES + index];
}

static void index_lemma(Lemmas *lemmas, LemmaNumber number) {
    const Ground *ground = lemmas->ground;
    Lemma *lemma = lemma_at(lemmas, number);
    uint64_t hashes[] = {hash_of(ground, claim_stones(ground, lemma->claim, ATTACKER)),
                         hash_of(ground, claim_stones(ground, lemma->claim, DEFENDER))};
    for (LemmaIndex index = 0; index < INDEXES; index++) {
        LemmaNumber *head = head_of(lemmas, index, hashes);
        lemma->next[index] = *head;
        *head = number;
    }
}

static void index_all(Lemmas *lemmas) {
    memset(lemmas->heads, 0, (size_t)lemmas->capacity * INDEXES * sizeof(LemmaNumber));
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        index_lemma(lemmas, number);
        if (number % LEMMAS_PER_POLL == 0 && !budget_spend(lemmas->budget, 0)) {
            break;
        }
    }
}

static size_t bytes_per_lemma(const Lemmas *lemmas) {
    return lemmas->lemma_size + LINKS_PER_LEMMA * sizeof(LemmaLink) + INDEXES * sizeof(LemmaNumber);
}

/* Returns false if the budget stops first. */
static bool copy_records(const Lemmas *lemmas, char *records) {
    for (size_t first = 0; first <= lemmas->count; first += LEMMAS_PER_POLL) {
        size_t count = smaller(lemmas->count + 1 - first, LEMMAS_PER_POLL);
        size_t offset = first * lemmas->lemma_size;
        memcpy(records + offset, lemmas->records + offset, count * lemmas->lemma_size);
        if (first > 0 && !budget_spend(lemmas->budget, 0)) {
            return false;
        }
    }
    return true;
}

static bool reallocate(Lemmas *lemmas, size_t capacity) {
    char *records = memory_take(&lemmas->budget->memory, capacity, bytes_per_lemma(lemmas));
    if (records == NULL) {
        return false;
    }
    LemmaLink *links = (LemmaLink *)(void *)(records + capacity * lemmas->lemma_size);
    if (lemmas->records != NULL) {
        if (!copy_records(lemmas, records)) {
            memory_give_back(&lemmas->budget->memory, records);
            return false;
        }
        memcpy(links, lemmas->links, (lemmas->link_count + 1) * sizeof(LemmaLink));
        memory_give_back(&lemmas->budget->memory, lemmas->records);
    }
    lemmas->records = records;
    lemmas->links = links;
    lemmas->heads = (LemmaNumber *)(links + capacity * LINKS_PER_LEMMA);
    lemmas->capacity = (uint32_t)capacity;
    index_all(lemmas);
    return true;
}

bool lemmas_open(Lemmas *lemmas, const Ground *ground, size_t most_bytes, Budget *budget) {
    *lemmas = (Lemmas){.ground = ground,
                       .budget = budget,
                       .lemma_size = sizeof(Lemma) + claim_words(ground) * sizeof(Claim),
                       .most_bytes = most_bytes};
    if (!reallocate(lemmas, FIRST_CAPACITY)) {
        budget_stop(budget, STOP_MEMORY);
    }
    return lemmas->records != NULL;
}

bool lemmas_are_full(const Lemmas *lemmas) {
    return lemmas->count + 2 * MAX_SYMMETRIES >= lemmas->capacity ||
           lemmas->link_count + 2 * MAX_CELLS >= lemmas->capacity * LINKS_PER_LEMMA;
}

/* The old block and the new must fit together, so the last step is a long one. */
bool lemmas_grow(Lemmas *lemmas) {
    if (!lemmas_are_full(lemmas)) {
        return true;
    }
    size_t now = lemmas->capacity;
    size_t most =
        smaller(lemmas->most_bytes / bytes_per_lemma(lemmas), INT32_MAX / LINKS_PER_LEMMA);
    size_t wanted = now <= most / GROWTH / GROWTH ? GROWTH * now : most - smaller(now, most);
    size_t affordable = memory_left(&lemmas->budget->memory) / 8 * 7 / bytes_per_lemma(lemmas);
    size_t capacity = smaller(wanted, affordable);
    return capacity > now + now / 2 && reallocate(lemmas, capacity);
}

uint32_t lemmas_mark(Lemmas *lemmas, LemmaList list, float least_weight) {
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        lemma_at(lemmas, number)->renamed = lemma_at(lemmas, number)->weight >= least_weight;
    }
    for (LemmaNumber number = lemmas->count; number > 0; number--) {
        for (; list != NO_LEMMAS; list = lemmas->links[list].rest) {
            lemma_at(lemmas, lemmas->links[list].lemma)->renamed = true;
        }
        const Lemma *lemma = lemma_at(lemmas, number);
        list = lemma->renamed != NO_LEMMA ? lemma->premises : NO_LEMMAS;
    }
    uint32_t marked = 0;
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        Lemma *lemma = lemma_at(lemmas, number);
        lemma->renamed = lemma->renamed != NO_LEMMA ? ++marked : NO_LEMMA;
    }
    return marked;
}

/* Copies out the lists of the marked lemmas, under their new numbers, and returns how many links
 * they take. With no `kept`, it only counts. */
static size_t copy_marked_lists(Lemmas *lemmas, LemmaLink *kept) {
    size_t count = 0;
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        Lemma *lemma = lemma_at(lemmas, number);
        LemmaNumber premises[MAX_CELLS];
        LemmaList list = lemma->renamed != NO_LEMMA ? lemma->premises : NO_LEMMAS;
        int length = lemmas_unlink(lemmas, list, premises);
        for (int i = 0; kept != NULL && i < length; i++) {
            LemmaList link = (LemmaList)count + (LemmaList)i + 1;
            kept[link] =
                (LemmaLink){lemma_at(lemmas, premises[i])->renamed, i > 0 ? link - 1 : NO_LEMMAS};
            lemma->premises = link;
        }
        count += (size_t)length;
    }
    return count;
}

static bool keep_marked_lists(Lemmas *lemmas) {
    size_t count = copy_marked_lists(lemmas, NULL);
    Memory *memory = &lemmas->budget->memory;
    bool fits = count < (size_t)lemmas->capacity * LINKS_PER_LEMMA;
    LemmaLink *kept = fits ? memory_take(memory, count + 1, sizeof(LemmaLink)) : NULL;
    if (kept == NULL) {
        return false;
    }
    lemmas->link_count = (uint32_t)copy_marked_lists(lemmas, kept);
    memcpy(lemmas->links, kept, (count + 1) * sizeof(LemmaLink));
    memory_give_back(memory, kept);
    return true;
}

static float heaviest_weight(const Lemmas *lemmas) {
    float heaviest = 0;
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        float weight = lemma_at(lemmas, number)->weight;
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

static bool forget_lightest(Lemmas *lemmas) {
    float heaviest = heaviest_weight(lemmas);
    lemmas->idle_editions = heaviest > lemmas->last_heaviest ? 0 : lemmas->idle_editions + 1;
    lemmas->last_heaviest = heaviest;
    if (lemmas->idle_editions > MOST_IDLE_EDITIONS) {
        return false;
    }
    float least_weight = GROWTH;
    while (lemmas_mark(lemmas, NO_LEMMAS, least_weight) > lemmas->capacity / 2) {
        least_weight *= GROWTH;
        if (least_weight > heaviest / DEAREST_LOSS || !budget_spend(lemmas->budget, 0)) {
            return false;
        }
    }
    if (!keep_marked_lists(lemmas)) {
        return false;
    }
    uint32_t count = 0;
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        if (lemma_at(lemmas, number)->renamed != NO_LEMMA) {
            memmove(lemma_at(lemmas, ++count), lemma_at(lemmas, number), lemmas->lemma_size);
        }
    }
    lemmas->count = count;
    lemmas->edition++;
    index_all(lemmas);
    return !lemmas_are_full(lemmas);
}

bool lemmas_make_room(Lemmas *lemmas) {
    return lemmas_grow(lemmas) || (!budget_stopped(lemmas->budget) && forget_lightest(lemmas));
}

LemmaList lemmas_link(Lemmas *lemmas, LemmaNumber lemma, LemmaList rest) {
    lemmas->links[++lemmas->link_count] = (LemmaLink){lemma, rest};
    return lemmas->link_count;
}

int lemmas_unlink(const Lemmas *lemmas, LemmaList list, LemmaNumber numbers[MAX_CELLS]) {
    int count = 0;
    for (LemmaList rest = list; rest != NO_LEMMAS && count < MAX_CELLS; count++) {
        rest = lemmas->links[rest].rest;
    }
    for (int i = count - 1; i >= 0; i--, list = lemmas->links[list].rest) {
        numbers[i] = lemmas->links[list].lemma;
    }
    return count;
}

bool lemmas_cover(const Lemmas *lemmas, const Fight *fight, LemmaList list, Cover *cover) {
    if (!cover_begin(lemmas->ground, fight, cover)) {
        return false;
    }
    LemmaNumber numbers[MAX_CELLS];
    for (int i = 0, count = lemmas_unlink(lemmas, list, numbers); i < count; i++) {
        cover_add(lemmas->ground, fight, lemma_at(lemmas, numbers[i])->claim, cover);
    }
    return true;
}

LemmaNumber lemmas_prove(Lemmas *lemmas, const Fight *fight, Move move, LemmaList premises) {
    const Ground *ground = lemmas->ground;
    if (!is_vacant(fight, move)) {
        return NO_LEMMA;
    }
    Fight after;
    fight_play(ground, fight, ATTACKER, move, &after);
    Cover cover;
    if (!lemmas_cover(lemmas, &after, premises, &cover) || !cover_is_whole(ground, &cover)) {
        return NO_LEMMA;
    }
    add_member(cover.zone.cells, move);
    Lemma *lemma = lemma_at(lemmas, ++lemmas->count);
    *lemma = (Lemma){.move = (int16_t)move, .premises = premises, .weight = 1};
    claim_write(ground, fight, &cover.zone, lemma->claim);
    for (; premises != NO_LEMMAS; premises = lemmas->links[premises].rest) {
        lemma->weight += lemma_at(lemmas, lemmas->links[premises].lemma)->weight;
    }
    index_lemma(lemmas, lemmas->count);
    return lemmas->count;
}

LemmaNumber lemmas_add_image(Lemmas *lemmas, LemmaNumber original, int symmetry) {
    const Lemma *lemma = lemma_at(lemmas, original);
    Lemma *image = lemma_at(lemmas, ++lemmas->count);
    *image = (Lemma){.move = (int16_t)lemmas->ground->symmetries.image[symmetry][lemma->move],
                     .symmetry = (int16_t)symmetry,
                     .premises = lemmas_link(lemmas, original, NO_LEMMAS),
                     .weight = lemma->weight};
    claim_write_image(lemmas->ground, lemma->claim, symmetry, image->claim);
    index_lemma(lemmas, lemmas->count);
    return lemmas->count;
}

void lemmas_add_images(Lemmas *lemmas, LemmaNumber original) {
    for (int symmetry = 1; symmetry < lemmas->ground->symmetries.count; symmetry++) {
        lemmas_add_image(lemmas, original, symmetry);
    }
}

LemmaNumber lemmas_find(Lemmas *lemmas, const Fight *fight, int tries, Move *hint) {
    const Ground *ground = lemmas->ground;
    size_t stones_size = (size_t)ground->cell_words * sizeof(uint64_t);
    Zone zone;
    *hint = NO_MOVE;
    LemmaNumber *head = head_of(lemmas, BY_ATTACKER, fight->hashes);
    LemmaNumber *link = head;
    for (; *link != NO_LEMMA && tries > 0; tries--) {
        LemmaNumber number = *link;
        Lemma *lemma = lemma_at(lemmas, number);
        if (claim_applies(ground, lemma->claim, fight, &zone)) {
            *link = lemma->next[BY_ATTACKER]; /* it moves to the front */
            lemma->next[BY_ATTACKER] = *head;
            *head = number;
            return number;
        }
        if (*hint == NO_MOVE && is_vacant(fight, lemma->move) &&
            memcmp(lemma->claim, fight->stones[ATTACKER], stones_size) == 0) {
            *hint = lemma->move;
        }
        link = &lemma->next[BY_ATTACKER];
    }
    LemmaNumber number =
        *link != NO_LEMMA ? *head_of(lemmas, BY_POSITION, fight->hashes) : NO_LEMMA;
    while (number != NO_LEMMA &&
           !claim_applies(ground, lemma_at(lemmas, number)->claim, fight, &zone)) {
        number = lemma_at(lemmas, number)->next[BY_POSITION];
    }
    return number;
}
