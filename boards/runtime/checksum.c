#include <stddef.h>
#include <stdint.h>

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
    for (const uint8_t *at = buffer, *end = at + size; at != end; at++) {
        crc = crc >> 8 ^ table[(uint8_t)(crc ^ *at)];
    }
    return crc;
}
