/* A lock for a few instructions' work on data that can be done without. */
#ifndef ZAIDIMAS_GAMES_PROOF_LOCK_H
#define ZAIDIMAS_GAMES_PROOF_LOCK_H

#include <stdatomic.h>
#include <stdbool.h>

/* It is free when zeroed. */
typedef atomic_bool Lock;

/* Returns false if the lock stays taken, as it does when its holder has lost its core. */
static inline bool try_lock(Lock *lock) {
    enum { TRIES = 1000 };
    for (int i = 0; i < TRIES; i++) {
        if (!atomic_load_explicit(lock, memory_order_relaxed) &&
            !atomic_exchange_explicit(lock, true, memory_order_acquire)) {
            return true;
        }
    }
    return false;
}

static inline void unlock(Lock *lock) {
    atomic_store_explicit(lock, false, memory_order_release);
}

#endif
