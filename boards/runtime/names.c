// MicroPython gives a number to every name in the code that it loads. By itself it keeps a list of
// them in the heap, and goes through all of it for each new one. Here the firmware's names stay in
// the ROM, where tools/escapement/hardware/uf2/names.py has listed them, and the others are in a hash table.

#define ESCAPEMENT_NAMES_C

#include <string.h>

#include "py/mpstate.h"
#include "py/qstr.h"

#define FIRST_IN_ROM (0x8000) // far more than a heap can hold
#define LIST_VERSION (1)
#define SLOTS (2048)
#define MOST_INDEXED (SLOTS / 4 * 3)

extern const byte __escapement_rom[];

static const uint32_t *list; // for each name its hash, then its offset in three bytes; sorted
static size_t listed;
static uint16_t slots[SLOTS];
static size_t indexed; // the highest name in the slots

void __real_qstr_init(void);
qstr __real_qstr_from_strn_static(const char *text, size_t length);
const byte *__real_qstr_data(qstr name, size_t *length);
mp_uint_t __real_qstr_hash(qstr name);

// At every reset. The list is not used until code is loaded from the ROM, so an update, which
// comes before that, is free to erase it.
void __wrap_qstr_init(void) {
    listed = indexed = 0;
    memset(slots, 0, sizeof(slots));
    __real_qstr_init();
}

qstr __wrap_qstr_from_strn_static(const char *text, size_t length) {
    if (!listed) {
        // The ROM opens with ten bytes and a line. The list is the record after that.
        const byte *at = __escapement_rom + 10;
        at += (at[-2] & 0x7f) << 7 | at[-1];
        const uint32_t *words = (const uint32_t *)(at + 4);
        if ((uintptr_t)words % 4 == 0 && words[0] >> 16 == LIST_VERSION) {
            listed = words[0] & 0x7fff;
            list = words + 1;
        }
    }
    return __real_qstr_from_strn_static(text, length);
}

const byte *__wrap_qstr_data(qstr name, size_t *length) {
    if (name < FIRST_IN_ROM) {
        return __real_qstr_data(name, length);
    }
    const byte *text = __escapement_rom + (list[name - FIRST_IN_ROM] & 0xffffff);
    *length = text[-1] >> 1;
    return text;
}

const char *__wrap_qstr_str(qstr name) {
    size_t length;
    return (const char *)__wrap_qstr_data(name, &length);
}

size_t __wrap_qstr_len(qstr name) {
    size_t length;
    __wrap_qstr_data(name, &length);
    return length;
}

mp_uint_t __wrap_qstr_hash(qstr name) {
    return name < FIRST_IN_ROM ? __real_qstr_hash(name) : list[name - FIRST_IN_ROM] >> 24;
}

static bool is_named(qstr name, const char *text, size_t length) {
    size_t its_length;
    const byte *its_text = __wrap_qstr_data(name, &its_length);
    return its_length == length && memcmp(its_text, text, length) == 0;
}

static size_t slot_of(const char *text, size_t length) {
    size_t hash = length;
    while (length--) {
        hash = hash * 31 + (byte)*text++;
    }
    return (hash * 2654435761u >> 16) % SLOTS;
}

static qstr find_in_memory(const char *text, size_t length) {
    size_t newest = QSTR_TOTAL() - 1;
    while (indexed < MIN(newest, MOST_INDEXED)) {
        size_t its_length;
        const byte *its_text = __real_qstr_data(++indexed, &its_length);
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

static qstr find_in_rom(const char *text, size_t length) {
    size_t hash = qstr_compute_hash((const byte *)text, length);
    size_t low = 0, high = listed;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (list[middle] >> 24 < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < listed && list[low] >> 24 == hash; low++) {
        const byte *its_text = __escapement_rom + (list[low] & 0xffffff);
        if (its_text[-1] == length * 2 && memcmp(its_text, text, length) == 0) {
            return FIRST_IN_ROM + low;
        }
    }
    return MP_QSTRnull;
}

// A name that MicroPython has already keeps its number, even if the ROM lists it too.
qstr qstr_find_strn(const char *text, size_t length) {
    if (length == 0) {
        return MP_QSTR_;
    }
    qstr name = find_in_memory(text, length);
    return name ? name : find_in_rom(text, length);
}
