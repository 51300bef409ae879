// The RP2040's flash cache, for flash_cache.py. It stands in for rp2040py's compiled methods,
// through the tables by which they call each other. Those have the order of its .pxd files.
//
// Being in that place, it also spares the benchmark most of rp2040py's own work: it serves the
// memory and the divider itself, and runs up to a microsecond of instructions at a time.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LINE = 8, SETS = 1024, MISS_CYCLES = 56, AT_A_TIME = 125 };
enum { FLASH = 0x10000000, FLASH_SIZE = 0x200000, RAM = 0x20000000, RAM_SIZE = 0x42000 };
enum { BOOT_ROM_SIZE = 0x4000, WFE = 0xbf20, WFI = 0xbf30 };
enum { DIVIDEND, DIVISOR, SIGNED_DIVIDEND, SIGNED_DIVISOR, QUOTIENT, REMAINDER, STATUS };
#define DIVIDER 0xd0000060u

typedef struct {
    uint64_t stalled;        // cycles, in all
    uint32_t lines[SETS][2]; // the one that was used last comes first
    uint32_t divider[STATUS + 1];
    uint8_t *flash, *ram;
    // If there is a profile: for each two bytes of flash, then of RAM, and last for all else.
    uint64_t *cycles_at, *stalled_at, *reads_at;
} Cache;

typedef unsigned (*Read)(void *bus, long long address, int directly);
typedef void *(*Write)(void *bus, long long address, long long value, int directly);
typedef struct { Read read4, read2, read1; Write write4, write1, write2; } Bus;
typedef struct { void *reset, *set_interrupt; int (*execute)(void *core, int directly); } Core;

extern char _Py_NoneStruct;
void Py_IncRef(void *object);

static Cache *cache;
static Bus plain_bus;
static Core plain_core;
static int64_t instruction; // its address, which is the first half word that is read for it
static bool clock_is_needed;

static uint32_t place_of(uint32_t address) {
    if (address - FLASH < FLASH_SIZE) return (address - FLASH) / 2;
    return (FLASH_SIZE + (address - RAM < RAM_SIZE ? address - RAM : RAM_SIZE)) / 2;
}

static void look_up(uint32_t address) {
    uint32_t line = address / LINE, *ways = cache->lines[line % SETS];
    if (ways[0] == line) return;
    if (ways[1] != line) {
        cache->stalled += MISS_CYCLES;
        if (cache->stalled_at) cache->stalled_at[place_of(address)] += MISS_CYCLES;
    }
    ways[1] = ways[0];
    ways[0] = line;
}

// As divider.py. Bit 0 of the status is "ready", and bit 1 "the quotient is not read yet".
static unsigned read_divider(int which) {
    if (which == QUOTIENT) cache->divider[STATUS] = 0;
    return cache->divider[which < QUOTIENT ? which % 2 : which] | (which == STATUS);
}

static void write_divider(int which, uint32_t value) {
    uint32_t *held = cache->divider;
    held[which < QUOTIENT ? which % 2 : which] = value;
    held[STATUS] = 2;
    if (which >= QUOTIENT) return;
    int64_t dividend = held[DIVIDEND], divisor = held[DIVISOR];
    if (which >= SIGNED_DIVIDEND) dividend = (int32_t)dividend, divisor = (int32_t)divisor;
    held[QUOTIENT] = divisor ? dividend / divisor : dividend < 0 ? 1 : -1;
    held[REMAINDER] = divisor ? dividend % divisor : dividend;
}

static inline unsigned load(void *bus, uint32_t address, int size, Read plain) {
    unsigned value = 0;
    if (cache->reads_at) cache->reads_at[place_of(address)]++;
    if (address - RAM < RAM_SIZE) {
        memcpy(&value, cache->ram + (address - RAM), size);
    } else if (address - FLASH < FLASH_SIZE) {
        look_up(address);
        memcpy(&value, cache->flash + (address - FLASH), size);
    } else if (address - DIVIDER <= 4 * STATUS) {
        value = read_divider((address - DIVIDER) / 4);
    } else {
        clock_is_needed |= address >= BOOT_ROM_SIZE;
        value = plain(bus, address, true);
    }
    return value;
}

static inline void *store(void *bus, uint32_t address, long long value, int size, Write plain) {
    if (address - RAM < RAM_SIZE) {
        memcpy(cache->ram + (address - RAM), &value, size);
    } else if (address - DIVIDER < 4 * STATUS) {
        write_divider((address - DIVIDER) / 4, value);
    } else {
        clock_is_needed = true;
        return plain(bus, address, value, true);
    }
    Py_IncRef(&_Py_NoneStruct);
    return &_Py_NoneStruct;
}

static unsigned read1(void *bus, long long at, int _) { return load(bus, at, 1, plain_bus.read1); }
static unsigned read4(void *bus, long long at, int _) { return load(bus, at, 4, plain_bus.read4); }

static unsigned read2(void *bus, long long at, int _) {
    unsigned value = load(bus, at, 2, plain_bus.read2);
    if (instruction < 0) {
        instruction = at;
        clock_is_needed |= value == WFE || value == WFI;
    }
    return value;
}

#define WRITE(size) \
    static void *write##size(void *bus, long long at, long long value, int _) { \
        return store(bus, at, value, size, plain_bus.write##size); \
    }
WRITE(1) WRITE(2) WRITE(4)

static int execute(void *core, int _) {
    uint64_t before = cache->stalled;
    int ran = 0;
    for (clock_is_needed = false; !clock_is_needed && ran + cache->stalled - before < AT_A_TIME;) {
        instruction = -1;
        int cycles = plain_core.execute(core, true);
        if (cycles < 0) return cycles; // Python has raised an exception
        if (cache->cycles_at) cache->cycles_at[place_of(instruction)] += cycles;
        ran += cycles;
    }
    return ran + (cache->stalled - before);
}

void begin(Cache *charged, Bus *bus, Core *core) {
    cache = charged;
    plain_bus = *bus;
    plain_core = *core;
    *bus = (Bus){read4, read2, read1, write4, write1, write2};
    core->execute = execute;
}

void end(Bus *bus, Core *core) {
    *bus = plain_bus;
    *core = plain_core;
}
