/* The two costly parts of studying a Hex position, as compiled for this processor. */
#ifndef ZAIDIMAS_GAMES_HEX_KERNELS_H
#define ZAIDIMAS_GAMES_HEX_KERNELS_H

#include "games/hex/circuit.h"
#include "games/hex/connections.h"

typedef struct {
    ConnectionSearch *deduce_connections;
    CurrentMeter *measure_current;
} HexKernels;

HexKernels hex_kernels(void);

#endif
