/* One code against many, for each kind of scoring. scoring.c has the plain forms. */
#include "codes/kernels/each.h"

INLINE void score_pegs(int length, const Scorer *scorer, Blocks blocks, Answer *answers) {
    Lanes symbol[MAX_LENGTH];
    Lanes cap[MAX_LENGTH];
    size_t counts_at[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        symbol[i] = lanes_all(scorer->symbol[i]);
        cap[i] = lanes_all(scorer->cap[i]);
        counts_at[i] = (size_t)(length + scorer->symbol[i]) * BLOCK;
    }
    for (size_t block = 0; block < blocks.count; block++, answers += BLOCK) {
        const uint8_t *planes = blocks.planes + block * blocks.bytes_each;
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes bulls = {0};
            Lanes found = {0};
            for (int i = 0; i < length; i++) {
                bulls = lanes_count_equal(bulls, lanes_load(planes + i * BLOCK + lane), symbol[i]);
                found += lanes_min(lanes_load(planes + counts_at[i] + lane), cap[i]);
            }
            lanes_store(answers + lane, lanes_triangle((uint8_t)length - bulls) + found - bulls);
        }
    }
}

static void pegs(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers) {
    /* With a constant length the whole scorer stays in registers. */
    switch (rules->length) {
    case 4:
        score_pegs(4, scorer, blocks, answers);
        break;
    case 5:
        score_pegs(5, scorer, blocks, answers);
        break;
    case 6:
        score_pegs(6, scorer, blocks, answers);
        break;
    default:
        score_pegs(rules->length, scorer, blocks, answers);
    }
}

static void bulls(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers) {
    for (size_t block = 0; block < blocks.count; block++, answers += BLOCK) {
        const uint8_t *planes = blocks.planes + block * blocks.bytes_each;
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes count = {0};
            for (int i = 0; i < rules->length; i++) {
                count = lanes_count_equal(count, lanes_load(planes + i * BLOCK + lane),
                                          lanes_all(scorer->symbol[i]));
            }
            lanes_store(answers + lane, (uint8_t)rules->length - count);
        }
    }
}

/* A symbol that is not in place is hinted if the secret has more copies of it that are not in
 * place than the guess has to its left. */
INLINE Lanes score_tiles(int length, const Lanes *secret, const Lanes *guess) {
    Lanes in_place[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        in_place[i] = (Lanes)(secret[i] == guess[i]);
    }
    Lanes answer = {0};
    for (int i = 0; i < length; i++) {
        Lanes copies = {0};
        Lanes earlier = {0};
        for (int j = 0; j < length; j++) {
            copies = lanes_count_equal(copies, secret[j] | in_place[j], guess[i]);
            earlier =
                j < i ? lanes_count_equal(earlier, guess[j] | in_place[j], guess[i]) : earlier;
        }
        Lanes hint = HINT_NOTHING - lanes_min(lanes_excess(copies, earlier), lanes_all(1));
        answer = answer + answer + answer + (hint & ~in_place[i]);
    }
    return answer;
}

INLINE void score_words(int length, const Scorer *scorer, Blocks blocks, Answer *answers) {
    Lanes own[MAX_LENGTH];
    Lanes other[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        own[i] = lanes_all(scorer->symbol[i]);
    }
    for (size_t block = 0; block < blocks.count; block++, answers += BLOCK) {
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            for (int i = 0; i < length; i++) {
                other[i] = lanes_load(blocks.planes + block * blocks.bytes_each + i * BLOCK + lane);
            }
            lanes_store(answers + lane, scorer->is_secret ? score_tiles(length, own, other)
                                                          : score_tiles(length, other, own));
        }
    }
}

static void tiles(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers) {
    if (rules->length == 5) {
        score_words(5, scorer, blocks, answers);
    } else {
        score_words(rules->length, scorer, blocks, answers);
    }
}

static void look_up(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers) {
    const Answer *line = rules->table + scorer->code * (scorer->is_secret ? rules->guess_count : 1);
    size_t step = scorer->is_secret ? 1 : rules->guess_count;
    for (size_t i = 0; i < blocks.count * BLOCK; i++) {
        answers[i] = line[blocks.codes[i] * step];
    }
}

void KERNEL(score)(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers) {
    static void (*const kernels[SCORE_KERNELS])(const Rules *, const Scorer *, Blocks, Answer *) = {
        [KERNEL_PEGS] = pegs,
        [KERNEL_BULLS] = bulls,
        [KERNEL_TILES] = tiles,
        [KERNEL_LOOKUP] = look_up,
    };
    kernels[rules->scoring->kernel](rules, scorer, blocks, answers);
}
