/* The time. */
#ifndef ZAIDIMAS_OS_CLOCK_H
#define ZAIDIMAS_OS_CLOCK_H

/* Seconds on a clock that never goes back. */
double clock_seconds(void);

#endif
