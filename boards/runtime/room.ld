ASSERT(__flash_binary_end <= __escapement_rom, "MicroPython runs into the ROMFS")
ASSERT(__GcHeapEnd - __GcHeapStart >= 170K, "A firmware that outgrew the ROMFS would not fit the heap")

/* Another compiler inlines other functions, so not every name of in_ram.txt can be asked for. */
ASSERT(__in_ram_end - __in_ram_start >= 35K, "Much of in_ram.txt was left in flash")
ASSERT(mp_execute_bytecode >= __in_ram_start, "The interpreter was left in flash")
ASSERT(mp_map_lookup >= __in_ram_start, "The search of a dict was left in flash")
ASSERT(__wrap_gc_alloc >= __in_ram_start, "The search of the heap was left in flash")
ASSERT(__wrap_lfs2_crc >= __in_ram_start, "The checksum of littlefs was left in flash")
