# The firmware runs from here, just below the filesystem.
set(MICROPY_HW_ROMFS_BYTES 327680)  # 320 KB

# Later releases pass these two on, and check the room, by themselves.
list(APPEND MICROPY_DEF_BOARD
    MICROPY_HW_FLASH_STORAGE_BYTES=${MICROPY_HW_FLASH_STORAGE_BYTES}
    MICROPY_HW_ROMFS_BYTES=${MICROPY_HW_ROMFS_BYTES}
)
math(EXPR ROM_START "0x10000000 + ${FLASH_BYTES} - ${MICROPY_HW_FLASH_STORAGE_BYTES} - ${MICROPY_HW_ROMFS_BYTES}")

# Every look into a dict divides, and littlefs copies a few bytes at a time.
list(APPEND MICROPY_DEF_BOARD PICO_DIVIDER_IN_RAM=1 PICO_MEM_IN_RAM=1)

set(MICROPY_FROZEN_MANIFEST ${CMAKE_CURRENT_LIST_DIR}/manifest.py)
file(GLOB MICROPY_SOURCE_BOARD ${CMAKE_CURRENT_LIST_DIR}/*.c)

set_source_files_properties(
    ${MICROPY_SOURCE_BOARD}
    ${MICROPY_DIR}/lib/littlefs/lfs2.c
    ${MICROPY_DIR}/py/gc.c
    PROPERTIES COMPILE_OPTIONS "-O2"
)

# Each function and constant has a section, which bears its name and perhaps a suffix.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/in_ram.txt IN_RAM REGEX "^[^#]")
list(JOIN IN_RAM " " IN_RAM)
string(REGEX REPLACE "([^ ]+)" ".text.\\1 .text.\\1.* .rodata.\\1 .rodata.\\1.*" IN_RAM "${IN_RAM}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/in_ram.ld ${CMAKE_BINARY_DIR}/in_ram.ld @ONLY)

# This file is read before the program's target exists.
cmake_language(EVAL CODE "cmake_language(DEFER CALL target_link_options firmware PRIVATE
    -Wl,--script=${CMAKE_BINARY_DIR}/in_ram.ld
    -Wl,--wrap=lfs2_crc,--wrap=mp_wfe_or_timeout
    -Wl,--wrap=gc_init,--wrap=gc_alloc,--wrap=gc_free,--wrap=gc_collect_end
    -Wl,--wrap=qstr_init,--wrap=qstr_from_strn_static
    -Wl,--wrap=qstr_data,--wrap=qstr_str,--wrap=qstr_len,--wrap=qstr_hash
    -Wl,--defsym=__escapement_rom=${ROM_START}
    [[${CMAKE_CURRENT_LIST_DIR}/room.ld]]
)")
