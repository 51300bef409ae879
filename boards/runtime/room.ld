ASSERT(__flash_binary_end <= __escapement_rom, "MicroPython runs into the ROMFS")
