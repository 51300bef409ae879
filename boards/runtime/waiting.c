// How `sleep_ms` waits. MicroPython 1.25 waits for an event, and on an RP2350 the lock that it takes
// just before is one, so that chip never rests. This waits for an interrupt, from an alarm of its own.

#include "hardware/sync.h"
#include "hardware/timer.h"
#include "pico/runtime_init.h"
#include "py/runtime.h"

#define ALARM (1) // MicroPython has 2, and the SDK 3

static void woken(uint alarm) {
}

static void claim_alarm(void) {
    hardware_alarm_claim(ALARM);
    hardware_alarm_set_callback(ALARM, woken);
}

PICO_RUNTIME_INIT_FUNC_RUNTIME(claim_alarm, PICO_RUNTIME_INIT_DEFAULT_ALARM_POOL ".1");

void __wrap_mp_wfe_or_timeout(uint32_t milliseconds) {
    // An interrupt that is held off still ends the wait, so none can slip in just before it.
    uint32_t interrupts = save_and_disable_interrupts();
    if (MP_STATE_VM(sched_state) != MP_SCHED_PENDING
        && !hardware_alarm_set_target(ALARM, make_timeout_time_ms(milliseconds))) {
        __wfi();
    }
    restore_interrupts(interrupts);
    hardware_alarm_cancel(ALARM); // or it would cut a later `lightsleep` short
}
