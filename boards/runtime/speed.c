// Quicker versions of the two functions in which the box spent most of its start.

#define ESCAPEMENT_SPEED_C

#include <string.h>

#include "py/mpstate.h"
#include "py/qstr.h"

// Loading a module looks up each of its names, and MicroPython would go through all the names
// that it knows, one by one. This keeps them in a hash table, up to three quarters full.
#define SLOTS (4096)
#define MOST_INDEXED (SLOTS / 4 * 3)

static uint16_t slots[SLOTS];
static size_t indexed; // the highest name in the table

static size_t slot_of(const char *text, size_t length) {
    size_t hash = length;
    while (length--) {
        hash = hash * 31 + (byte)*text++;
    }
    return (hash * 2654435761u >> 16) % SLOTS;
}

static bool is_named(qstr name, const char *text, size_t length) {
    size_t its_length;
    const byte *its_text = qstr_data(name, &its_length);
    return its_length == length && memcmp(its_text, text, length) == 0;
}

qstr qstr_find_strn(const char *text, size_t length) {
    if (length == 0) {
        return MP_QSTR_;
    }
    size_t newest = QSTR_TOTAL() - 1;
    if (newest < indexed) { // a soft reset has forgotten names
        memset(slots, 0, sizeof(slots));
        indexed = 0;
    }
    while (indexed < MIN(newest, MOST_INDEXED)) {
        size_t its_length;
        const byte *its_text = qstr_data(++indexed, &its_length);
        size_t at = slot_of((const char *)its_text, its_length);
        while (slots[at]) {
            at = (at + 1) % SLOTS;
        }
        slots[at] = indexed;
    }
    for (size_t at = slot_of(text, length); slots[at]; at = (at + 1) % SLOTS) {
        if (is_named(slots[at], text, length)) {
            return slots[at];
        }
    }
    for (qstr name = indexed + 1; name <= newest; name++) {
        if (is_named(name, text, length)) {
            return name;
        }
    }
    return MP_QSTRnull;
}

// littlefs checks a whole folder at every look into it. This takes a byte at a time, not a half.
uint32_t __wrap_lfs2_crc(uint32_t crc, const void *buffer, size_t size) {
    static uint32_t table[256];
    if (!table[255]) {
        for (size_t index = 0; index < 256; index++) {
            uint32_t entry = index;
            for (int bit = 0; bit < 8; bit++) {
                entry = entry >> 1 ^ (entry & 1 ? 0xedb88320 : 0);
            }
            table[index] = entry;
        }
    }
    for (const byte *at = buffer, *end = at + size; at != end; at++) {
        crc = crc >> 8 ^ table[(byte)(crc ^ *at)];
    }
    return crc;
}
