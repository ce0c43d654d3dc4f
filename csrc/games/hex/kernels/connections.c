#include "games/hex/deduction.h"
#include "games/hex/kernels/carriers.h"

enum {
    USUAL_THREATS = 14, /* beyond these, a pair takes only threats that shrink what is common */
    MOST_COMBINED = 5,  /* threats, besides the new one */
};

static const Places LINK_PLACES = ((Places)1 << MOST_LINKS) - 1;
static const Places THREAT_PLACES = (((Places)1 << MOST_THREATS) - 1) << MOST_LINKS;

static int point_of(int group) {
    return CELL_BITS + group;
}

static bool joins_the_edges(int group, int point) {
    return group < EDGES && point == point_of(1 - group);
}

static Pair *pair_of(Deduction *deduction, int group, int point) {
    bool is_reversed = point >= CELL_BITS && point < point_of(group);
    return is_reversed ? &deduction->pairs[point - CELL_BITS][point_of(group)]
                       : &deduction->pairs[group][point];
}

static bool has_link_within(const Pair *pair, Cells carrier) {
    return places_within(pair->carriers, MOST_LINKS, pair->used & LINK_PLACES, carrier) != 0;
}

static void add_link(Deduction *deduction, int group, int point, Cells carrier) {
    if (joins_the_edges(group, point)) {
        wins_add(&deduction->found->wins, carrier, NO_MOVE);
        return;
    }
    Pair *pair = pair_of(deduction, group, point);
    if (has_link_within(pair, carrier)) {
        return;
    }
    pair->used &= ~places_holding(pair->carriers, PAIR_PLACES, pair->used, carrier);
    Places free = LINK_PLACES & ~pair->used;
    if (free != 0 && deduction->queued < MOST_QUEUED) {
        int place = first_cell(free);
        pair->used |= only(place);
        pair->carriers[place] = carrier;
        deduction->queue[deduction->queued++] =
            (Link){carrier, (uint8_t)group, (uint8_t)point, (uint8_t)place};
    }
}

/* The search for the links that one new threat brings to a pair. */
typedef struct {
    Deduction *deduction;
    int group;
    int point;
    const Pair *pair;
} Combination;

/* Adds up to `more` of some threats to those whose carriers have this intersection and union.
 * Some threat has to do without the first cell that is still common, so only those are tried. */
static void combine(const Combination *search, Places threats, Cells common, Cells whole,
                    int more) {
    const Pair *pair = search->pair;
    const Cells *carriers = pair->carriers + MOST_LINKS;
    Places finishing = places_apart(carriers, MOST_THREATS, threats, common);
    threats &= ~finishing;
    while (finishing != 0) {
        Cells link = whole | carriers[pop_cell(&finishing)];
        if (!has_link_within(pair, link)) {
            add_link(search->deduction, search->group, search->point, link);
        }
    }
    Places narrowing =
        more > 1 ? places_apart(carriers, MOST_THREATS, threats, only(first_cell(common))) : 0;
    while (narrowing != 0 && (LINK_PLACES & ~pair->used) != 0) {
        int place = pop_cell(&narrowing);
        threats &= ~only(place);
        if (!has_link_within(pair, whole | carriers[place])) {
            combine(search, threats, common & carriers[place], whole | carriers[place], more - 1);
        }
    }
}

static void add_new_threat(Deduction *deduction, int group, int point, Pair *pair, Cells carrier) {
    pair->used &= ~places_holding(pair->carriers, PAIR_PLACES, pair->used & THREAT_PLACES, carrier);
    Places threats = pair->used & THREAT_PLACES;
    if (threats == THREAT_PLACES ||
        (count_cells(threats) >= USUAL_THREATS && is_within(pair->common, carrier))) {
        return;
    }
    int place = first_cell(THREAT_PLACES & ~threats);
    pair->common &= carrier;
    if (pair->common == 0) {
        Combination search = {deduction, group, point, pair};
        combine(&search, threats >> MOST_LINKS, carrier, carrier, MOST_COMBINED);
    }
    pair->used |= only(place);
    pair->carriers[place] = carrier;
}

static inline void add_threat(Deduction *deduction, int group, int point, Cells carrier) {
    Pair *pair = pair_of(deduction, group, point);
    if (places_within(pair->carriers, PAIR_PLACES, pair->used, carrier) == 0) {
        add_new_threat(deduction, group, point, pair, carrier);
    }
}

/* Which of the spokes from `first` on, as many as are tested at once, have none of some cells. */
static Places spokes_apart(const Spokes *spokes, int first, Cells cells) {
    int left = spokes->count - first;
    Places places = only(left < CARRIERS_AT_ONCE ? left : CARRIERS_AT_ONCE) - 1;
    return places_apart(spokes->carriers + first, CARRIERS_AT_ONCE, places, cells);
}

static void add_spoke(Spokes *spokes, int end, Cells carrier) {
    if (spokes->count < MOST_SPOKES) {
        spokes->carriers[spokes->count] = carrier;
        spokes->ends[spokes->count++] = (uint8_t)end;
    }
}

/* Plays the cell at the end of a link, and goes on to its neighbours and over its bridges. */
static void step_onward(Deduction *deduction, Link link) {
    const Connections *found = deduction->found;
    Cells used = link.carrier | only(link.point);
    Cells wanted = ~used & ~deduction->view->groups[link.group];
    Cells free = found->neighbours[link.point] & ~used;
    for (Cells rest = free & wanted; rest != 0;) {
        add_threat(deduction, link.group, pop_cell(&rest), used);
    }
    for (Cells rest = found->bridged[link.point] & wanted; rest != 0;) {
        int cell = pop_cell(&rest);
        Cells between = free & found->neighbours[cell];
        if (has_several(between)) {
            Cells first = only(pop_cell(&between));
            add_threat(deduction, link.group, cell, used | first | only(first_cell(between)));
        }
    }
}

/* Plays the cell at the end of a link, and goes on to the other groups that have links to it. */
static void meet_at_cell(Deduction *deduction, Link link) {
    Spokes *spokes = &deduction->to_groups[link.point];
    for (int first = 0; first < spokes->count; first += CARRIERS_AT_ONCE) {
        for (Places rest = spokes_apart(spokes, first, link.carrier); rest != 0;) {
            int i = first + pop_cell(&rest);
            int end = spokes->ends[i];
            Cells carrier = spokes->carriers[i] | link.carrier | only(link.point);
            if (joins_the_edges(link.group, point_of(end))) {
                wins_add(&deduction->found->wins, carrier, link.point);
                deduction->found->keys |= only(link.point);
            } else if (end != link.group &&
                       (link.group < deduction->origins || end < deduction->origins)) {
                add_threat(deduction, link.group, point_of(end), carrier);
            }
        }
    }
    add_spoke(spokes, link.group, link.carrier);
}

/* Carries a link on through the group at one of its ends. No chain needs to go through an edge. */
static void pass_through(Deduction *deduction, int middle, int point, Cells carrier) {
    if (middle < EDGES) {
        return;
    }
    bool is_cell = point < CELL_BITS;
    Cells needed = is_cell ? carrier | only(point) : carrier;
    Spokes *groups = &deduction->to_groups[point_of(middle)];
    Spokes *cells = &deduction->to_cells[middle];
    for (int first = 0; first < groups->count; first += CARRIERS_AT_ONCE) {
        for (Places rest = spokes_apart(groups, first, needed); rest != 0;) {
            int i = first + pop_cell(&rest);
            if (point_of(groups->ends[i]) != point) {
                add_link(deduction, groups->ends[i], point, groups->carriers[i] | carrier);
            }
        }
    }
    for (int first = 0; !is_cell && first < cells->count; first += CARRIERS_AT_ONCE) {
        for (Places rest = spokes_apart(cells, first, carrier); rest != 0;) {
            int i = first + pop_cell(&rest);
            if (!has_cell(carrier, cells->ends[i])) {
                add_link(deduction, point - CELL_BITS, cells->ends[i],
                         cells->carriers[i] | carrier);
            }
        }
    }
    add_spoke(is_cell ? cells : groups, is_cell ? point : point - CELL_BITS, carrier);
}

static bool is_superseded(Deduction *deduction, Link link) {
    const Pair *pair = pair_of(deduction, link.group, link.point);
    return !has_cell(pair->used, link.place) || pair->carriers[link.place] != link.carrier;
}

static void follow(Deduction *deduction, Link link) {
    pass_through(deduction, link.group, link.point, link.carrier);
    if (link.point >= CELL_BITS) {
        pass_through(deduction, link.point - CELL_BITS, point_of(link.group), link.carrier);
        return;
    }
    meet_at_cell(deduction, link);
    if (link.group < deduction->origins) {
        step_onward(deduction, link);
    }
    deduction->linked[link.group] |= only(link.point);
}

static void find_bridges(const Graph *graph, Connections *found) {
    for (Cells cells = graph->empty; cells != 0;) {
        int cell = pop_cell(&cells);
        Cells once = 0;
        Cells twice = 0;
        for (Cells rest = found->neighbours[cell]; rest != 0;) {
            Cells beyond = found->neighbours[pop_cell(&rest)];
            twice |= once & beyond;
            once |= beyond;
        }
        found->bridged[cell] = twice & ~found->neighbours[cell] & ~only(cell);
    }
}

static void clear_deduction(Deduction *deduction, Cells empty, int groups) {
    deduction->queued = 0;
    int pairs = 0;
    for (int point = 0; point < point_of(groups); point++) {
        if (point < CELL_BITS && !has_cell(empty, point)) {
            continue;
        }
        deduction->to_groups[point].count = 0;
        for (int group = 0; group < groups; group++) {
            deduction->pairs[group][point] = (Pair){deduction->carriers[pairs++], 0, ALL_CELLS};
        }
    }
    for (int group = 0; group < groups; group++) {
        deduction->to_cells[group].count = 0;
        deduction->linked[group] = 0;
    }
}

/* Sets the members of the result that only order the search. */
static void summarise(const Deduction *deduction, Cells empty, int groups) {
    Connections *found = deduction->found;
    found->joiners = found->threatening = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        found->linked[edge] = deduction->linked[edge];
        for (int group = EDGES; group < groups; group++) {
            if ((deduction->pairs[edge][point_of(group)].used & LINK_PLACES) == 0) {
                found->joiners |= deduction->linked[edge] & deduction->linked[group];
            }
        }
        for (Cells rest = deduction->linked[edge]; rest != 0;) {
            int cell = pop_cell(&rest);
            found->threatening |= deduction->pairs[1 - edge][cell].used != 0 ? only(cell) : 0;
        }
    }
    while (empty != 0) {
        int cell = pop_cell(&empty);
        found->link_counts[cell] = deduction->to_groups[cell].count;
    }
}

ConnectionSearch KERNEL(deduce_connections);

void KERNEL(deduce_connections)(Deduction *deduction, const Graph *graph, Colour colour,
                                Origins origins, Connections *connections) {
    const View *view = &graph->views[colour];
    int groups = view->group_count < MOST_GROUPS ? view->group_count : MOST_GROUPS;
    connections->keys = 0;
    graph_neighbours(graph, colour, false, connections->neighbours);
    find_bridges(graph, connections);

    deduction->found = connections;
    deduction->view = view;
    deduction->origins = origins == FROM_ALL_GROUPS ? groups : origins == FROM_EDGES ? EDGES : 0;
    clear_deduction(deduction, graph->empty, groups);
    for (int group = 0; group < groups; group++) {
        for (Cells rest = view->groups[group] & graph->empty; rest != 0;) {
            add_link(deduction, group, pop_cell(&rest), 0);
        }
    }
    for (int i = 0; i < deduction->queued && !connections->wins.is_linked; i++) {
        if (!is_superseded(deduction, deduction->queue[i])) {
            follow(deduction, deduction->queue[i]);
        }
    }
    summarise(deduction, graph->empty, groups);
}
