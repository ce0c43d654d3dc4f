#include "games/hex/circuit.h"

#include <math.h>
#include <string.h>

#include "games/hex/kernels/carriers.h"

/* Conductances. The leak keeps a cell that is cut off from making the equations singular. */
static const float NEIGHBOUR = 1.0F;
static const float BRIDGE = 0.4F;
static const float ON_EDGE = 2.0F;
static const float LINKED_TO_EDGE = 0.8F;
static const float LEAK = 1e-4F;

enum { FLOATS_AT_ONCE = 16, MOST_WIRES = CELL_BITS * CELL_BITS / 2 };

typedef float Floats __attribute__((vector_size(FLOATS_AT_ONCE * sizeof(float))));

typedef union {
    float each[CELL_BITS];
    Floats some[CELL_BITS / FLOATS_AT_ONCE];
} Row;

typedef struct {
    uint8_t ends[2];
    float conductance;
} Wire;

/* The empty cells are renumbered without gaps. The near edge is at 1 volt, and the far one at 0. */
typedef struct {
    /* Up to the diagonal, the conductances between cells; on it, minus all that a cell conducts.
     * The places beyond it mean nothing. */
    Row rows[CELL_BITS];
    Row inflows; /* from the near edge, into each cell if it were at 0 volts */
    Row volts;
    float to_edge[EDGES][CELL_BITS];
    int lowest[CELL_BITS]; /* the row of a cell is 0 below this */
    int cells[CELL_BITS];
    int number[CELL_BITS];
    int size;
    int wire_count;
    Wire wires[MOST_WIRES];
} Circuit;

static void add_cell(Circuit *circuit, const View *view, const Connections *connections, int cell) {
    int i = circuit->size++;
    circuit->rows[i] = (Row){0};
    circuit->cells[i] = cell;
    circuit->number[cell] = i;
    float total = LEAK;
    for (Edge edge = NEAR_EDGE; edge <= FAR_EDGE; edge++) {
        float linked = has_cell(connections->linked[edge], cell) ? LINKED_TO_EDGE : 0;
        total += circuit->to_edge[edge][i] = has_cell(view->groups[edge], cell) ? ON_EDGE : linked;
    }
    Cells neighbours = connections->neighbours[cell];
    Cells below = (neighbours | connections->bridged[cell]) & (only(cell) - 1);
    circuit->lowest[i] = below != 0 ? circuit->number[first_cell(below)] : i;
    int count = circuit->wire_count;
    while (below != 0) {
        int other = pop_cell(&below);
        int j = circuit->number[other];
        float conductance = BRIDGE + (NEIGHBOUR - BRIDGE) * (float)has_cell(neighbours, other);
        circuit->wires[count++] = (Wire){{(uint8_t)i, (uint8_t)j}, conductance};
        circuit->rows[i].each[j] = conductance;
        circuit->rows[j].each[j] -= conductance;
        total += conductance;
    }
    circuit->wire_count = count;
    circuit->rows[i].each[i] = -total;
    circuit->inflows.each[i] = circuit->to_edge[NEAR_EDGE][i];
}

static float sum_of(const Floats *floats) {
    float sums[4];
    for (int i = 0; i < 4; i++) {
        sums[i] = ((*floats)[i] + (*floats)[i + 8]) + ((*floats)[i + 4] + (*floats)[i + 12]);
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/* Kirchhoff's equations, by Gaussian elimination from the last cell up. */
static void find_volts(Circuit *circuit) {
    float inflows[CELL_BITS];
    float resistances[CELL_BITS];
    int lowest = CELL_BITS;
    for (int i = circuit->size - 1; i >= 0; i--) {
        const Row *row = &circuit->rows[i];
        lowest = circuit->lowest[i] < lowest ? circuit->lowest[i] : lowest;
        inflows[i] = circuit->inflows.each[i];
        resistances[i] = -1 / row->each[i];
        for (int k = lowest / FLOATS_AT_ONCE; k * FLOATS_AT_ONCE < i; k++) {
            Floats parts = row->some[k] * resistances[i];
            circuit->inflows.some[k] += parts * inflows[i];
            for (int j = k * FLOATS_AT_ONCE < lowest ? lowest : k * FLOATS_AT_ONCE; j < i; j++) {
                circuit->rows[j].some[k] += parts * row->each[j];
            }
        }
    }
    for (int i = 0; i < circuit->size; i++) {
        Floats flows = {0};
        for (int k = 0; k * FLOATS_AT_ONCE < i; k++) {
            flows += circuit->rows[i].some[k] * circuit->volts.some[k];
        }
        circuit->volts.each[i] = (inflows[i] + sum_of(&flows)) * resistances[i];
    }
}

CurrentMeter KERNEL(measure_current);

float KERNEL(measure_current)(const Graph *graph, Colour colour, const Connections *connections,
                              float shares[CELL_BITS]) {
    Circuit circuit;
    circuit.size = circuit.wire_count = 0;
    circuit.inflows = circuit.volts = (Row){0};
    for (Cells rest = graph->empty; rest != 0;) {
        add_cell(&circuit, &graph->views[colour], connections, pop_cell(&rest));
    }
    find_volts(&circuit);
    const float *volts = circuit.volts.each;
    float flows[CELL_BITS] = {0};
    float current = LEAK;
    for (int i = 0; i < circuit.size; i++) {
        float outflow = circuit.to_edge[FAR_EDGE][i] * fabsf(volts[i]);
        flows[i] = circuit.to_edge[NEAR_EDGE][i] * fabsf(1 - volts[i]) + outflow;
        current += outflow;
    }
    for (const Wire *wire = circuit.wires; wire < circuit.wires + circuit.wire_count; wire++) {
        float flow = wire->conductance * fabsf(volts[wire->ends[0]] - volts[wire->ends[1]]);
        flows[wire->ends[0]] += flow;
        flows[wire->ends[1]] += flow;
    }
    for (int i = 0; i < circuit.size; i++) {
        shares[circuit.cells[i]] = flows[i] / current;
    }
    return current;
}
