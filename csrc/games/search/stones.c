#include "games/search/stones.h"

#include <string.h>

enum { CELLS_PER_WORD = 32, CELLS_PER_POLL = 1 << 15 };

/* After the turn come the images of the board under each symmetry, with two bits
 * a cell (0 for empty, else 1 + colour), and then the moves as uint16_t. */
typedef struct {
    Colour turn;
    uint64_t images[];
} StonesNode;

typedef struct {
    Game game;
    Board start;
    Board scratch;
    Assess *assess;
    Prunings prunings;
    Symmetries symmetries;
    size_t image_words; /* of all the images together */
} Stones;

static void add_stone(const Stones *stones, StonesNode *node, int cell, Colour colour) {
    uint64_t *image = node->images;
    for (int i = 0; i < stones->symmetries.count; i++, image += stones->game.key_words) {
        int place = stones->symmetries.image[i][cell];
        image[place / CELLS_PER_WORD] |= (uint64_t)(1 + colour) << place % CELLS_PER_WORD * 2;
    }
}

static void start(Game *game, void *memory) {
    const Stones *stones = (Stones *)game;
    StonesNode *node = memset(memory, 0, game->node_size);
    node->turn = stones->start.turn;
    for (int cell = 0; cell < board_size(&stones->start); cell++) {
        if (stones->start.cells[cell] != EMPTY) {
            add_stone(stones, node, cell, stones->start.cells[cell]);
        }
    }
}

static const Board *unpack(Stones *stones, const StonesNode *node) {
    Board *board = &stones->scratch;
    board->turn = node->turn;
    for (int cell = board_size(board) - 1; cell >= 0; cell--) {
        uint64_t bits = node->images[cell / CELLS_PER_WORD] >> cell % CELLS_PER_WORD * 2 & 3;
        board->cells[cell] = bits == 0 ? EMPTY : (uint8_t)(bits - 1);
    }
    return board;
}

static int list_by_promise(const Board *board, const int *promise, uint16_t *moves) {
    int count = 0;
    for (int cell = 0; cell < board_size(board); cell++) {
        if (board->cells[cell] != EMPTY) {
            continue;
        }
        int place = count++;
        for (; place > 0 && promise[moves[place - 1]] < promise[cell]; place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = (uint16_t)cell;
    }
    return count;
}

static Survey survey(Game *game, void *memory) {
    Stones *stones = (Stones *)game;
    StonesNode *node = memory;
    const Board *board = unpack(stones, node);
    Assessment assessment;
    stones->assess(board, &assessment);
    if (assessment.is_lost) {
        return (Survey){.outcome = LOSS};
    }
    Survey result = {.moves = 1};
    uint16_t *moves = (uint16_t *)(node->images + stones->image_words);
    if (assessment.forced != NO_MOVE && stones->prunings & PRUNE_FORCED_MOVES) {
        moves[0] = (uint16_t)assessment.forced;
    } else {
        result.moves = list_by_promise(board, assessment.promise, moves);
    }
    if (stones->prunings & PRUNE_DISTANCE) {
        result.soonest_win = 2 * assessment.lacking[node->turn] - 1;
        result.soonest_loss = 2 * assessment.lacking[opponent(node->turn)];
    }
    result.outcome = result.moves == 0 ? DRAW : UNKNOWN;
    return result;
}

static Move move(Game *game, const void *memory, int index) {
    const StonesNode *node = memory;
    return ((const uint16_t *)(node->images + ((Stones *)game)->image_words))[index];
}

static void play(Game *game, const void *memory, Move cell, void *child_memory) {
    const Stones *stones = (Stones *)game;
    const StonesNode *node = memory;
    StonesNode *child = child_memory;
    memcpy(child->images, node->images, stones->image_words * sizeof(uint64_t));
    add_stone(stones, child, cell, node->turn);
    child->turn = opponent(node->turn);
}

/* The least image. The number of stones tells whose turn it is. */
static void key(Game *game, const void *memory, uint64_t *least) {
    const Stones *stones = (Stones *)game;
    const StonesNode *node = memory;
    size_t size = game->key_words * sizeof(uint64_t);
    const uint64_t *best = node->images;
    for (size_t i = game->key_words; i < stones->image_words; i += game->key_words) {
        best = memcmp(node->images + i, best, size) < 0 ? node->images + i : best;
    }
    memcpy(least, best, size);
}

Game *stones_game(const Board *board, Assess *assess, int symmetries, Prunings prunings,
                  Budget *budget) {
    Stones *stones = budget_take(budget, 1, sizeof(Stones));
    if (stones == NULL) {
        return NULL;
    }
    stones->start = stones->scratch = *board;
    stones->assess = assess;
    stones->prunings = prunings;
    board_symmetries(board, prunings & PRUNE_SYMMETRY ? symmetries : 1, &stones->symmetries);
    size_t cells = (size_t)board_size(board);
    size_t key_words = round_up(cells, CELLS_PER_WORD) / CELLS_PER_WORD;
    stones->image_words = key_words * (size_t)stones->symmetries.count;
    stones->game = (Game){
        .node_size =
            sizeof(StonesNode) + stones->image_words * sizeof(uint64_t) + cells * sizeof(uint16_t),
        .key_words = key_words,
        .nodes_per_poll = CELLS_PER_POLL / board_size(board),
        .start = start,
        .survey = survey,
        .move = move,
        .play = play,
        .key = key,
    };
    return &stones->game;
}
