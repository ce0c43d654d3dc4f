#include "games/hex/connections.h"

#include "games/hex/carriers.h"

/* What exceeds a limit is dropped, which costs knowledge but never truth. */
enum {
    MOST_GROUPS = 24,
    POINTS = CELL_BITS + MOST_GROUPS, /* the cells, then the groups */
    MOST_LINKS = 12,
    USUAL_THREATS = 12,
    MOST_THREATS = 32,
    MOST_COMBINED = 3, /* threats, besides the new one */
    MOST_SPOKES = 256,
    MOST_QUEUED = 1 << 14,
};

/* The connections between a group and a point. */
typedef struct {
    int link_count;
    int threat_count;
    Cells common; /* to all the threats */
    Cells links[MOST_LINKS];
    Cells threats[MOST_THREATS];
} Pair;

typedef struct {
    Cells carrier;
    int group;
    int point;
} Link;

/* The links that meet at a point and have been through the queue. */
typedef struct {
    int count;
    Cells carriers[MOST_SPOKES];
    uint8_t ends[MOST_SPOKES];
} Spokes;

struct Deduction {
    Connections *found;
    const View *view;
    int origins; /* how many of the groups */
    int queued;
    Pair pairs[MOST_GROUPS][POINTS];
    Spokes to_groups[POINTS];
    Spokes to_cells[MOST_GROUPS];
    Link queue[MOST_QUEUED];
};

Deduction *deduction_open(Budget *budget) {
    return budget_take(budget, 1, sizeof(Deduction));
}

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

static void add_link(Deduction *deduction, int group, int point, Cells carrier) {
    if (joins_the_edges(group, point)) {
        wins_add(&deduction->found->wins, carrier, NO_MOVE);
        return;
    }
    Pair *pair = pair_of(deduction, group, point);
    if (has_subset(pair->links, pair->link_count, carrier)) {
        return;
    }
    pair->link_count = drop_supersets(pair->links, pair->link_count, carrier);
    if (pair->link_count < MOST_LINKS && deduction->queued < MOST_QUEUED) {
        pair->links[pair->link_count++] = carrier;
        pair->threat_count = drop_supersets(pair->threats, pair->threat_count, carrier);
        deduction->queue[deduction->queued++] = (Link){carrier, group, point};
    }
}

/* The new links that one new threat brings to a pair. */
typedef struct {
    const Pair *pair;
    int count;
    Cells links[MOST_LINKS];
} Combination;

/* Some threat has to do without the first cell that is still common, so only those are tried. */
static void combine(Combination *fresh, Cells common, Cells whole, int more) {
    const Pair *pair = fresh->pair;
    Cells avoided = more == 1 ? common : only(first_cell(common));
    for (int i = 0; i < pair->threat_count && fresh->count < MOST_LINKS; i++) {
        Cells threat = pair->threats[i];
        if ((threat & avoided) != 0 || has_subset(pair->links, pair->link_count, whole | threat) ||
            has_subset(fresh->links, fresh->count, whole | threat)) {
            continue;
        }
        if ((common & threat) == 0) {
            fresh->links[fresh->count++] = whole | threat;
        } else {
            combine(fresh, common & threat, whole | threat, more - 1);
        }
    }
}

static void add_threat(Deduction *deduction, int group, int point, Cells carrier) {
    Pair *pair = pair_of(deduction, group, point);
    if (has_subset(pair->links, pair->link_count, carrier) ||
        has_subset(pair->threats, pair->threat_count, carrier)) {
        return;
    }
    pair->threat_count = drop_supersets(pair->threats, pair->threat_count, carrier);
    if (pair->threat_count >= (is_within(pair->common, carrier) ? USUAL_THREATS : MOST_THREATS)) {
        return;
    }
    pair->threats[pair->threat_count++] = carrier;
    pair->common &= carrier;
    if (pair->common == 0) {
        Combination fresh;
        fresh.pair = pair;
        fresh.count = 0;
        combine(&fresh, carrier, carrier, MOST_COMBINED);
        for (int i = 0; i < fresh.count; i++) {
            add_link(deduction, group, point, fresh.links[i]);
        }
    }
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
        Cells piers = free & found->neighbours[cell];
        if (has_several(piers)) {
            Cells first = only(pop_cell(&piers));
            add_threat(deduction, link.group, cell, used | first | only(first_cell(piers)));
        }
    }
}

/* Plays the cell at the end of a link, and goes on to the other groups that have links to it. */
static void meet_at_cell(Deduction *deduction, Link link) {
    Spokes *spokes = &deduction->to_groups[link.point];
    for (int i = 0; i < spokes->count; i++) {
        if ((spokes->carriers[i] & link.carrier) != 0 || spokes->ends[i] == link.group) {
            continue;
        }
        Cells carrier = spokes->carriers[i] | link.carrier | only(link.point);
        if (joins_the_edges(link.group, point_of(spokes->ends[i]))) {
            wins_add(&deduction->found->wins, carrier, link.point);
        } else if (link.group < deduction->origins || spokes->ends[i] < deduction->origins) {
            add_threat(deduction, link.group, point_of(spokes->ends[i]), carrier);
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
    for (int i = 0; i < groups->count; i++) {
        if ((groups->carriers[i] & needed) == 0 && point_of(groups->ends[i]) != point) {
            add_link(deduction, groups->ends[i], point, groups->carriers[i] | carrier);
        }
    }
    for (int i = 0; !is_cell && i < cells->count; i++) {
        if (((cells->carriers[i] | only(cells->ends[i])) & carrier) == 0) {
            add_link(deduction, point - CELL_BITS, cells->ends[i], cells->carriers[i] | carrier);
        }
    }
    add_spoke(is_cell ? cells : groups, is_cell ? point : point - CELL_BITS, carrier);
}

static bool is_superseded(Deduction *deduction, Link link) {
    const Pair *pair = pair_of(deduction, link.group, link.point);
    for (int i = 0; i < pair->link_count; i++) {
        if (pair->links[i] == link.carrier) {
            return false;
        }
    }
    return true;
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
    if (link.group < EDGES) {
        deduction->found->linked[link.group] |= only(link.point);
    }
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

static void forget(Deduction *deduction, Cells empty, int groups) {
    deduction->queued = 0;
    for (int point = 0; point < point_of(groups); point++) {
        if (point < CELL_BITS && !has_cell(empty, point)) {
            continue;
        }
        deduction->to_groups[point].count = 0;
        for (int group = 0; group < groups; group++) {
            Pair *pair = &deduction->pairs[group][point];
            pair->link_count = pair->threat_count = 0;
            pair->common = ALL_CELLS;
        }
    }
    for (int group = 0; group < groups; group++) {
        deduction->to_cells[group].count = 0;
    }
}

void deduce_connections(Deduction *deduction, const Graph *graph, Colour colour, Origins origins,
                        Connections *connections) {
    const View *view = &graph->views[colour];
    int groups = view->group_count < MOST_GROUPS ? view->group_count : MOST_GROUPS;
    wins_clear(&connections->wins, graph->empty);
    connections->linked[NEAR_EDGE] = connections->linked[FAR_EDGE] = 0;
    graph_neighbours(graph, colour, false, connections->neighbours);
    find_bridges(graph, connections);

    deduction->found = connections;
    deduction->view = view;
    deduction->origins = origins == FROM_ALL_GROUPS ? groups : origins == FROM_EDGES ? EDGES : 0;
    forget(deduction, graph->empty, groups);
    for (int group = 0; group < groups; group++) {
        for (Cells rest = view->groups[group] & graph->empty; rest != 0;) {
            add_link(deduction, group, pop_cell(&rest), 0);
        }
    }
    for (int i = 0; i < deduction->queued; i++) {
        if (!is_superseded(deduction, deduction->queue[i])) {
            follow(deduction, deduction->queue[i]);
        }
    }
}
