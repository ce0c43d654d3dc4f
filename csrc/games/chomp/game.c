/* Chomp as the general search sees it. A node is a Shape. */
#include "games/chomp/chomp.h"
#include "games/chomp/shape.h"

enum { NODES_PER_POLL = 4096 };

typedef struct {
    Game game;
    Shape start;
    int columns;
    Prunings prunings;
} Chomp;

static void start(Game *game, void *node) {
    *(Shape *)node = ((Chomp *)game)->start;
}

static Survey survey(Game *game, void *node) {
    (void)game;
    int bites = -1;
    for (const uint8_t *length = ((Shape *)node)->lengths; *length > 0; length++) {
        bites += *length;
    }
    return (Survey){.outcome = bites > 0 ? UNKNOWN : LOSS, .moves = bites};
}

/* In reading order, which puts the big bites, with their small subgames, first. */
static Move move(Game *game, const void *node, int index) {
    const Shape *shape = node;
    int row = 0;
    int column = index + 1;
    for (; column >= shape->lengths[row]; row++) {
        column -= shape->lengths[row];
    }
    return row * ((Chomp *)game)->columns + column;
}

static void play(Game *game, const void *node, Move cell, void *child) {
    int columns = ((Chomp *)game)->columns;
    *(Shape *)child = shape_bitten(*(const Shape *)node, cell / columns, cell % columns);
}

/* The outline, walked from the bottom left: a 0 for each step right and a 1 for each step up. */
static uint64_t outline(const Shape *shape) {
    uint64_t steps = 0;
    for (int row = shape_height(shape) - 1, risen = 0; row >= 0; row--, risen++) {
        steps |= (uint64_t)1 << (shape->lengths[row] + risen);
    }
    return steps;
}

static void key(Game *game, const void *node, uint64_t *least) {
    *least = outline(node);
    if (((Chomp *)game)->prunings & PRUNE_SYMMETRY) {
        Shape mirrored = shape_transposed(node);
        uint64_t other = outline(&mirrored);
        *least = other < *least ? other : *least;
    }
}

Game *chomp_game(const Board *board, Prunings prunings, Budget *budget) {
    Chomp *chomp = budget_take(budget, 1, sizeof(Chomp));
    if (chomp == NULL) {
        return NULL;
    }
    *chomp = (Chomp){
        .game = {.node_size = sizeof(Shape),
                 .key_words = 1,
                 .nodes_per_poll = NODES_PER_POLL,
                 .start = start,
                 .survey = survey,
                 .move = move,
                 .play = play,
                 .key = key},
        .start = shape_of(board),
        .columns = board->columns,
        .prunings = prunings,
    };
    return &chomp->game;
}
