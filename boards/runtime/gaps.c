// For each call of a larger function, MicroPython searches its heap for a gap, past all those that
// are too small. This remembers, for each size, where the last search ended. A gap that it overlooks
// is found after the next collection, and MicroPython collects before it gives up.

#include <string.h>

#include "py/gc.h"
#include "py/mpstate.h"

#define BLOCK (MICROPY_BYTES_PER_GC_BLOCK)
#define LARGEST (16) // blocks
#define HEAP (MP_STATE_MEM(area))

static size_t first_gap[LARGEST + 1]; // as places in the heap's table, which has four blocks in each

void *__real_gc_alloc(size_t bytes, unsigned int flags);
void __real_gc_free(void *memory);
void __real_gc_collect_end(void);
void __real_gc_init(void *start, void *end);

static size_t place_of(void *memory) {
    return (size_t)((byte *)memory - HEAP.gc_pool_start) / (4 * BLOCK);
}

void *__wrap_gc_alloc(size_t bytes, unsigned int flags) {
    if (bytes <= BLOCK) { // MicroPython remembers this size itself
        return __real_gc_alloc(bytes, flags);
    }
    size_t blocks = (bytes - 1) / BLOCK + 1;
    size_t lowest = HEAP.gc_last_free_atb_index;
    HEAP.gc_last_free_atb_index = MAX(lowest, first_gap[MIN(blocks, LARGEST)]);
    void *memory = __real_gc_alloc(bytes, flags);
    HEAP.gc_last_free_atb_index = MIN(lowest, HEAP.gc_last_free_atb_index); // 0, if it collected
    if (memory && blocks <= LARGEST) {
        first_gap[blocks] = place_of(memory);
    }
    return memory;
}

void __wrap_gc_free(void *memory) {
    size_t place = place_of(memory);
    for (size_t blocks = MIN(gc_nbytes(memory) / BLOCK, LARGEST); blocks > 1; blocks--) {
        first_gap[blocks] = MIN(first_gap[blocks], place);
    }
    __real_gc_free(memory);
}

void __wrap_gc_collect_end(void) {
    __real_gc_collect_end();
    memset(first_gap, 0, sizeof(first_gap));
}

void __wrap_gc_init(void *start, void *end) {
    __real_gc_init(start, end);
    memset(first_gap, 0, sizeof(first_gap));
}
