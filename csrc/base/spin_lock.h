/* A lock for a few instructions' work. A thread that finds it taken gives up its core meanwhile. */
#ifndef ZAIDIMAS_BASE_SPIN_LOCK_H
#define ZAIDIMAS_BASE_SPIN_LOCK_H

#include <stdatomic.h>

#include "os/thread.h"

static inline void spin_lock(atomic_flag *lock) {
    while (atomic_flag_test_and_set_explicit(lock, memory_order_acquire)) {
        thread_yield();
    }
}

static inline void spin_unlock(atomic_flag *lock) {
    atomic_flag_clear_explicit(lock, memory_order_release);
}

#endif
