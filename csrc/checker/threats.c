/* Checks a certificate of a win in k in a row. docs/pruning.md has the format, and why the rule is
 * sound. This file needs only libc:
 *
 *     cc -O2 threats.c -o threats && ./threats FILE
 *
 * A lemma says that the attacker, to move, wins a position, even if the defender lacks some of its
 * stones and has extra ones, provided that none of those is on a RESERVED cell and that no line
 * gets more of them than its slack. The checker works out the cells and the slacks by itself. */
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 26, CELLS = SIDE * SIDE, LINES = 4 * CELLS, LOOSEST = 3, OFF_BOARD = CELLS };
enum { FREE, ATTACKER, DEFENDER, RESERVED };

typedef struct {
    int first, last, step, flanks[2];
} Run;

/* A position with its zone. A line that holds a stone of the attacker has the LOOSEST slack. */
typedef struct {
    uint8_t cells[CELLS + 1];
    uint8_t slacks[LINES];
} Win;

/* A position with the defender to move, while its replies are being closed. */
typedef struct {
    Win win;
    bool is_open[CELLS];
    bool has_threat;
    uint8_t lacking[LINES]; /* of each line that is live for the defender; else more than k */
} Defence;

typedef struct {
    const char *text, *fault; /* what is still to be read; why `line` was rejected */
    int line, rows, columns, k, exact, attacker, turn, cells, lines, fixed_count;
    bool is_fixed[CELLS + 1];
    Run runs[LINES];
    int through[CELLS][4 * SIDE + 1]; /* how many lines hold a cell, and then which */
    int images[8][LINES];             /* of each line */
    int count, size;                  /* of the lemmas, and of one in bytes: each item has 2 bits */
    uint8_t *lemmas;
    void *host;
    jmp_buf failure;
} Referee;

static void *host_allocate(void *host, size_t count, size_t size);
static bool host_continues(void *host);

static void require(Referee *r, bool holds, const char *fault) {
    if (!holds) {
        r->fault = fault;
        longjmp(r->failure, 1);
    }
}

static bool skip(Referee *r, const char *word) {
    bool is_there = strncmp(r->text, word, strlen(word)) == 0;
    r->text += is_there ? strlen(word) : 0;
    return is_there;
}

static void end_line(Referee *r) {
    require(r, skip(r, "\n") || skip(r, "\r\n"), "the line does not end where it should");
    r->line++;
}

static int read_number(Referee *r, int least, int most) {
    int64_t number = 0;
    require(r, '0' <= *r->text && *r->text <= '9', "a number is missing");
    while ('0' <= *r->text && *r->text <= '9' && number <= most) {
        number = 10 * number + (*r->text++ - '0');
    }
    require(r, least <= number && number <= most, "a number is out of range");
    r->text += *r->text == ' ';
    return (int)number;
}

static int at_least_0(int number) {
    return number > 0 ? number : 0;
}

static void limit_slack(Win *win, int line, int slack) {
    win->slacks[line] =
        (uint8_t)(slack < win->slacks[line] ? at_least_0(slack) : win->slacks[line]);
}

/* ---- The board ---- */

static int cell_at(const Referee *r, int row, int column) {
    bool is_on = 0 <= row && row < r->rows && 0 <= column && column < r->columns;
    return is_on ? row * r->columns + column : OFF_BOARD;
}

static int image_of(const Referee *r, int symmetry, int cell) {
    int flip = symmetry % 4;
    int row = flip == 1 || flip == 2 ? r->rows - 1 - cell / r->columns : cell / r->columns;
    int column = flip % 2 == 1 ? r->columns - 1 - cell % r->columns : cell % r->columns;
    return symmetry < 4 ? cell_at(r, row, column) : column * r->columns + row;
}

static int last_symmetry(const Referee *r) {
    return r->fixed_count > 0 || r->k == 1 ? 0 : r->rows == r->columns ? 7 : 3;
}

static void add_line(Referee *r, int row, int column, int down, int across) {
    int last = cell_at(r, row + (r->k - 1) * down, column + (r->k - 1) * across);
    Run run = {cell_at(r, row, column), last, down * r->columns + across, {OFF_BOARD, OFF_BOARD}};
    if (r->exact) {
        run.flanks[0] = cell_at(r, row - down, column - across);
        run.flanks[1] = cell_at(r, row + r->k * down, column + r->k * across);
    }
    for (int i = 0; i < r->k && last != OFF_BOARD; i++) {
        int *through = r->through[run.first + i * run.step];
        through[++through[0]] = r->lines;
    }
    r->runs[r->lines] = run;
    r->lines += last != OFF_BOARD;
}

static void find_lines(Referee *r) {
    for (int cell = 0; cell < r->cells; cell++) {
        for (int i = 0; i < 4; i++) {
            add_line(r, cell / r->columns, cell % r->columns, i > 0, i > 0 ? i - 2 : 1);
        }
    }
    for (int symmetry = 1; symmetry <= last_symmetry(r); symmetry++) {
        for (int line = 0; line < r->lines; line++) {
            int one = image_of(r, symmetry, r->runs[line].first);
            int other = image_of(r, symmetry, r->runs[line].last);
            for (int i = 1; i <= r->through[one][0]; i++) {
                Run run = r->runs[r->through[one][i]];
                if ((run.first == one && run.last == other) ||
                    (run.first == other && run.last == one)) {
                    r->images[symmetry][line] = r->through[one][i];
                }
            }
        }
    }
}

/* How many stones each line lacks for a side; more than k if the side cannot win with it. */
static void count_lacking(const Referee *r, const uint8_t *cells, int side, uint8_t *lacking) {
    for (int line = 0; line < r->lines; line++) {
        lacking[line] = (uint8_t)r->k;
    }
    for (int pass = 0; pass < 2; pass++) { /* its own stones, and then the other side's */
        for (int cell = 0; cell < r->cells; cell++) {
            bool counts = cells[cell] == (pass == 0 ? side : ATTACKER + DEFENDER - side);
            for (int i = 1; counts && i <= r->through[cell][0]; i++) {
                int line = r->through[cell][i];
                lacking[line] = pass == 0 ? (uint8_t)(lacking[line] - 1) : UINT8_MAX;
            }
        }
    }
    for (int line = 0; line < r->lines && r->exact; line++) {
        for (int i = 0; i < 2; i++) {
            int flank = r->runs[line].flanks[i];
            bool spoils = side == ATTACKER ? cells[flank] == ATTACKER : r->is_fixed[flank];
            lacking[line] = spoils ? UINT8_MAX : lacking[line];
        }
    }
}

/* Gives the cells of a line that hold no stone. */
static void find_gaps(const Referee *r, const Win *win, int line, int *gaps) {
    for (int i = 0, cell = r->runs[line].first; i < r->k; i++, cell += r->runs[line].step) {
        if (win->cells[cell] == FREE || win->cells[cell] == RESERVED) {
            *gaps++ = cell;
        }
    }
}

/* ---- The rule ---- */

/* The attacker threatens to win on these cells, so a reply elsewhere loses. */
static void threaten(const Referee *r, Defence *defence, int a, int b, int c) {
    for (int cell = 0; cell < r->cells; cell++) {
        defence->is_open[cell] &= cell == a || cell == b || cell == c;
    }
    defence->win.cells[a] = defence->win.cells[b] = defence->win.cells[c] = RESERVED;
    defence->has_threat = true;
}

/* A fork is two lines that lack two stones and share just one of those cells. It is a move slower
 * than a line that lacks one, so the replies that make such a line stay open. */
static void close_by_forks(const Referee *r, Defence *defence, const uint8_t *lacking) {
    int gaps[LINES][2];
    for (int line = 0, count = 0; line < r->lines; line++) {
        if (lacking[line] != 2) {
            continue;
        }
        int *own = gaps[count++];
        find_gaps(r, &defence->win, line, own);
        for (int i = 0; i < count; i++) {
            bool shares_first = own[0] == gaps[i][0] || own[0] == gaps[i][1];
            bool shares_second = own[1] == gaps[i][0] || own[1] == gaps[i][1];
            if (shares_first != shares_second) {
                threaten(r, defence, gaps[i][0], gaps[i][1], own[shares_first]);
            }
        }
    }
    for (int line = 0; line < r->lines && defence->has_threat; line++) {
        limit_slack(&defence->win, line, defence->lacking[line] - 3);
        if (defence->lacking[line] == 2) {
            find_gaps(r, &defence->win, line, gaps[0]);
            defence->is_open[gaps[0][0]] = defence->is_open[gaps[0][1]] = true;
        }
    }
}

/* Begins with the stones in `defence->win`, and closes the replies that need no lemma. */
static void begin_defence(Referee *r, Defence *defence) {
    Win *win = &defence->win;
    uint8_t lacking[LINES];
    count_lacking(r, win->cells, ATTACKER, lacking);
    count_lacking(r, win->cells, DEFENDER, defence->lacking);
    defence->has_threat = false;
    for (int cell = 0; cell < r->cells; cell++) {
        defence->is_open[cell] = win->cells[cell] == FREE;
    }
    for (int line = 0; line < r->lines; line++) {
        require(r, defence->lacking[line] >= 2, "the defender can finish a line");
        win->slacks[line] = LOOSEST;
        limit_slack(win, line, defence->lacking[line] - 2);
        if (lacking[line] == 1) {
            int gap = 0;
            find_gaps(r, win, line, &gap);
            threaten(r, defence, gap, gap, gap);
        }
    }
    if (!defence->has_threat) {
        close_by_forks(r, defence, lacking);
    }
}

/* Whether a lemma bears one more extra stone on a cell. */
static bool bears(const Referee *r, const Win *lemma, int cell) {
    bool has_room = lemma->cells[cell] == FREE;
    for (int i = 1; has_room && i <= r->through[cell][0]; i++) {
        has_room = lemma->slacks[r->through[cell][i]] > 0;
    }
    return has_room;
}

/* Whether a lemma applies to a position. Its slacks lose what the extra stones there use up. */
static bool applies(const Referee *r, Win *lemma, const uint8_t *cells, const uint8_t *lacking) {
    for (int cell = 0; cell < r->cells; cell++) {
        bool is_extra = cells[cell] == DEFENDER && lemma->cells[cell] != DEFENDER;
        if ((cells[cell] == ATTACKER) != (lemma->cells[cell] == ATTACKER) ||
            (is_extra && !bears(r, lemma, cell))) {
            return false;
        }
        for (int i = 1; is_extra && i <= r->through[cell][0]; i++) {
            int line = r->through[cell][i];
            limit_slack(lemma, line, lemma->slacks[line] - (lacking[line] <= r->k));
        }
    }
    return true;
}

/* Closes the replies after which a lemma, which applies now, still does. */
static void close_by_lemma(const Referee *r, Defence *defence, const Win *lemma) {
    uint8_t is_used[LINES]; /* by a reply that is one more extra stone */
    memset(is_used, 0, (size_t)r->lines);
    for (int cell = 0; cell < r->cells; cell++) {
        bool is_borne = defence->is_open[cell] && bears(r, lemma, cell);
        for (int i = 1; is_borne && i <= r->through[cell][0]; i++) {
            is_used[r->through[cell][i]] = defence->lacking[r->through[cell][i]] <= r->k;
        }
        defence->is_open[cell] &= !is_borne && lemma->cells[cell] != DEFENDER;
        if (lemma->cells[cell] == RESERVED) {
            defence->win.cells[cell] = RESERVED;
        }
    }
    for (int line = 0; line < r->lines; line++) {
        limit_slack(&defence->win, line, lemma->slacks[line] - is_used[line]);
    }
    defence->has_threat = true;
}

static void end_defence(Referee *r, const Defence *defence) {
    bool is_closed = memchr(defence->is_open, true, (size_t)r->cells) == NULL;
    require(r, is_closed && defence->has_threat, "a reply of the defender is not answered");
}

/* ---- The file ---- */

static void pack(const uint8_t *items, int count, uint8_t *bytes) {
    for (int i = 0; i < count; i++) {
        bytes[i / 4] |= (uint8_t)(items[i] << i % 4 * 2);
    }
}

static void unpack(const uint8_t *bytes, int count, uint8_t *items) {
    for (int i = 0; i < count; i++) {
        items[i] = bytes[i / 4] >> i % 4 * 2 & 3;
    }
}

static uint8_t *bytes_of(const Referee *r, int lemma) {
    return r->lemmas + (size_t)(lemma - 1) * (size_t)r->size;
}

static void recall(const Referee *r, int lemma, Win *win) {
    unpack(bytes_of(r, lemma), r->cells, win->cells);
    unpack(bytes_of(r, lemma) + r->cells / 4 + 1, r->lines, win->slacks);
}

static int read_stone(Referee *r, uint8_t *cells, int side) {
    int cell = read_number(r, 0, r->cells - 1);
    require(r, cells[cell] == FREE, "a cell is taken twice");
    cells[cell] = (uint8_t)side;
    return cell;
}

static void read_proof(Referee *r, Defence *defence) {
    uint8_t *cells = memset(defence->win.cells, FREE, sizeof defence->win.cells);
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        for (int count = read_number(r, 0, r->cells); count > 0; count--) {
            read_stone(r, cells, side);
        }
    }
    int move = read_stone(r, cells, ATTACKER);
    begin_defence(r, defence);
    for (int count = read_number(r, 0, r->cells); count > 0; count--) {
        Win premise;
        recall(r, read_number(r, 1, r->count), &premise);
        require(r, applies(r, &premise, cells, defence->lacking), "a premise does not apply");
        close_by_lemma(r, defence, &premise);
    }
    end_defence(r, defence);
    cells[move] = RESERVED;
}

static void read_lemma(Referee *r) {
    Defence defence;
    Win *win = &defence.win;
    int symmetry = read_number(r, 0, last_symmetry(r));
    if (symmetry == 0) {
        read_proof(r, &defence);
    } else {
        Win original;
        recall(r, read_number(r, 1, r->count), &original);
        for (int cell = 0; cell < r->cells; cell++) {
            win->cells[image_of(r, symmetry, cell)] = original.cells[cell];
        }
        for (int line = 0; line < r->lines; line++) {
            win->slacks[r->images[symmetry][line]] = original.slacks[line];
        }
    }
    end_line(r);
    pack(win->cells, r->cells, bytes_of(r, ++r->count));
    pack(win->slacks, r->lines, bytes_of(r, r->count) + r->cells / 4 + 1);
}

/* Reads the first three lines, and gives the position that is claimed. */
static void read_head(Referee *r, uint8_t *cells) {
    require(r, skip(r, "# zaidimas-threats 1"), "it is not a certificate of k in a row");
    end_line(r);
    const char *board = r->text;
    size_t size = strspn(board, "XO.");
    r->text += size;
    r->turn = skip(r, " black");
    require(r, r->turn == 1 || skip(r, " white"), "the side to move is missing");
    end_line(r);
    r->rows = read_number(r, 1, SIDE);
    r->columns = read_number(r, 1, SIDE);
    r->k = read_number(r, 1, SIDE);
    r->exact = read_number(r, 0, 1);
    r->attacker = read_number(r, 0, 1);
    r->cells = r->rows * r->columns;
    require(r, size == (size_t)r->cells, "the cells do not fit the board");
    for (int cell = 0; cell < r->cells; cell++) {
        cells[cell] = board[cell] == '.'                 ? FREE
                      : board[cell] == "XO"[r->attacker] ? ATTACKER
                                                         : DEFENDER;
    }
    r->fixed_count = read_number(r, 0, r->cells);
    for (int i = 0; i < r->fixed_count; i++) {
        int cell = read_number(r, 0, r->cells - 1);
        require(r, cells[cell] == DEFENDER, "a fixed stone is not the defender's");
        r->is_fixed[cell] = true;
    }
    end_line(r);
}

/* The claimed position needs no zone, so every lemma that applies to it may be used. */
static void check_claim(Referee *r, Defence *root) {
    const uint8_t *cells = root->win.cells;
    uint8_t lacking[LINES];
    count_lacking(r, cells, ATTACKER, lacking);
    count_lacking(r, cells, DEFENDER, root->lacking);
    size_t lines = (size_t)r->lines;
    require(r, !memchr(lacking, 0, lines) && !memchr(root->lacking, 0, lines), "the game is over");
    bool attacks = r->turn == r->attacker;
    bool is_won = attacks && memchr(lacking, 1, lines) != NULL;
    if (!attacks) {
        begin_defence(r, root);
    }
    for (int number = r->count; number > 0 && !is_won; number--) {
        Win lemma;
        require(r, host_continues(r->host), "the check was stopped");
        recall(r, number, &lemma);
        if (applies(r, &lemma, cells, root->lacking)) {
            close_by_lemma(r, root, &lemma);
            is_won = attacks;
        }
    }
    require(r, is_won || !attacks, "no lemma applies to the position");
    if (!attacks) {
        end_defence(r, root);
    }
}

/* `r` is zeroed, and the text has a 0 after its `size` bytes. */
static bool check_threats(Referee *r, const char *text, size_t size, void *host) {
    r->text = text;
    r->host = host;
    r->line = 1;
    if (setjmp(r->failure) != 0) {
        return false;
    }
    Defence root = {0};
    read_head(r, root.win.cells);
    find_lines(r);
    size_t most = 1;
    for (const char *rest = r->text; (rest = strchr(rest, '\n')) != NULL; rest++) {
        most++;
    }
    r->size = r->cells / 4 + r->lines / 4 + 2;
    r->lemmas = most < INT32_MAX / 2 ? host_allocate(host, most, (size_t)r->size) : NULL;
    require(r, r->lemmas != NULL, "it needs too much memory");
    while (r->text < text + size) {
        require(r, host_continues(host), "the check was stopped");
        read_lemma(r);
    }
    r->line = 2;
    check_claim(r, &root);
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

int main(int count, char **arguments) {
    static Referee r;
    static char *text;
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    text = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? calloc((size_t)size + 1, 1) : NULL;
    if (text == NULL) {
        fprintf(stderr, "Give the name of one certificate that can be read.\n");
        return 2;
    }
    if (!check_threats(&r, text, fread(text, 1, (size_t)size, file), &r)) {
        printf("Rejected at line %d: %s.\n", r.line, r.fault);
        return 1;
    }
    printf("Checked: %s wins %s%d in a row on %dx%d, from the position on line 2.\n",
           r.attacker == 0 ? "White" : "Black", r.exact ? "exactly " : "", r.k, r.rows, r.columns);
    return 0;
}

#endif
