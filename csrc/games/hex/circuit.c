#include "games/hex/circuit.h"

#include <math.h>
#include <string.h>

/* Conductances. The leak keeps a cell that is cut off from making the equations singular. */
static const float NEIGHBOUR = 1.0F;
static const float BRIDGE = 0.4F;
static const float ON_EDGE = 2.0F;
static const float LINKED_TO_EDGE = 0.8F;
static const float LEAK = 1e-4F;

/* The empty cells are renumbered without gaps. The near edge is at 1 volt, and the far one at 0. */
typedef struct {
    int size;
    int cells[CELL_BITS];
    int number[CELL_BITS];
    float to_edge[EDGES][CELL_BITS];
    float wires[CELL_BITS][CELL_BITS]; /* below the diagonal; on it, all that a cell conducts */
    float volts[CELL_BITS];
} Circuit;

static float conductance(const Connections *connections, int cell, int other) {
    return has_cell(connections->neighbours[cell], other) ? NEIGHBOUR : BRIDGE;
}

static Cells wired_below(const Connections *connections, int cell) {
    return (connections->neighbours[cell] | connections->bridged[cell]) & (only(cell) - 1);
}

static void wire(Circuit *circuit, const View *view, const Connections *connections, int cell) {
    int i = circuit->size++;
    float *row = memset(circuit->wires[i], 0, sizeof circuit->wires[i]);
    circuit->cells[i] = cell;
    circuit->number[cell] = i;
    row[i] = LEAK;
    for (Edge edge = NEAR_EDGE; edge <= FAR_EDGE; edge++) {
        float linked = has_cell(connections->linked[edge], cell) ? LINKED_TO_EDGE : 0;
        row[i] += circuit->to_edge[edge][i] = has_cell(view->groups[edge], cell) ? ON_EDGE : linked;
    }
    for (Cells rest = wired_below(connections, cell); rest != 0;) {
        int other = pop_cell(&rest);
        int j = circuit->number[other];
        row[j] = conductance(connections, cell, other);
        row[i] += row[j];
        circuit->wires[j][j] += row[j];
    }
    circuit->volts[i] = circuit->to_edge[NEAR_EDGE][i];
}

/* Kirchhoff's equations, by Gaussian elimination from the last cell up. */
static void find_volts(Circuit *circuit) {
    float *volts = circuit->volts;
    int first[CELL_BITS];
    for (int i = circuit->size - 1; i >= 0; i--) {
        const float *restrict row = circuit->wires[i];
        for (first[i] = 0; first[i] < i && row[first[i]] == 0;) {
            first[i]++;
        }
        for (int j = first[i]; j < i; j++) {
            float *restrict upper = circuit->wires[j];
            float part = row[j] / row[i];
            for (int k = first[i]; k < j; k++) {
                upper[k] += part * row[k];
            }
            upper[j] -= part * row[j];
            volts[j] += part * volts[i];
        }
    }
    for (int i = 0; i < circuit->size; i++) {
        for (int j = first[i]; j < i; j++) {
            volts[i] += circuit->wires[i][j] * volts[j];
        }
        volts[i] /= circuit->wires[i][i];
    }
}

float measure_current(const Graph *graph, Colour colour, const Connections *connections,
                      float shares[CELL_BITS]) {
    Circuit circuit;
    circuit.size = 0;
    for (Cells rest = graph->empty; rest != 0;) {
        wire(&circuit, &graph->views[colour], connections, pop_cell(&rest));
    }
    find_volts(&circuit);
    float current = LEAK;
    for (int i = 0; i < circuit.size; i++) {
        current += circuit.to_edge[FAR_EDGE][i] * fabsf(circuit.volts[i]);
    }
    float scale = 1 / current;
    for (int i = 0; i < circuit.size; i++) {
        int cell = circuit.cells[i];
        float volts = circuit.volts[i];
        shares[cell] += scale * (circuit.to_edge[NEAR_EDGE][i] * (1 - volts) +
                                 circuit.to_edge[FAR_EDGE][i] * volts);
        for (Cells rest = wired_below(connections, cell); rest != 0;) {
            int other = pop_cell(&rest);
            float drop = fabsf(volts - circuit.volts[circuit.number[other]]);
            float flow = scale * drop * conductance(connections, cell, other);
            shares[cell] += flow;
            shares[other] += flow;
        }
    }
    return current;
}
