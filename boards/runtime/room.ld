ASSERT(__flash_binary_end <= 0x10000000 + __escapement_rom_start, "MicroPython runs into the ROMFS")
