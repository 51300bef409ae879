#include <string.h>

#include "pico/runtime_init.h"

extern char __in_ram_start[], __in_ram_end[], __in_ram_source[];

// The SDK copies its own data before the clocks are up, at about 6 MHz. This would take 80 ms then.
static void copy_to_ram(void) {
    memcpy(__in_ram_start, __in_ram_source, __in_ram_end - __in_ram_start);
    __asm volatile ("dsb\n isb" ::: "memory");
}

PICO_RUNTIME_INIT_FUNC_HW(copy_to_ram, PICO_RUNTIME_INIT_CLOCKS ".1");
