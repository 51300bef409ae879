# The firmware runs from here, just below the filesystem.
set(MICROPY_HW_ROMFS_BYTES 327680)  # 320 KB

# Later releases pass these two on, and check the room, by themselves.
list(APPEND MICROPY_DEF_BOARD
    MICROPY_HW_FLASH_STORAGE_BYTES=${MICROPY_HW_FLASH_STORAGE_BYTES}
    MICROPY_HW_ROMFS_BYTES=${MICROPY_HW_ROMFS_BYTES}
)
math(EXPR ROM_START "0x10000000 + ${FLASH_BYTES} - ${MICROPY_HW_FLASH_STORAGE_BYTES} - ${MICROPY_HW_ROMFS_BYTES}")

set(MICROPY_FROZEN_MANIFEST ${CMAKE_CURRENT_LIST_DIR}/manifest.py)
set(MICROPY_SOURCE_BOARD ${CMAKE_CURRENT_LIST_DIR}/checksum.c ${CMAKE_CURRENT_LIST_DIR}/names.c)

set_source_files_properties(
    ${MICROPY_SOURCE_BOARD}
    ${MICROPY_DIR}/lib/littlefs/lfs2.c
    ${MICROPY_DIR}/py/gc.c
    PROPERTIES COMPILE_OPTIONS "-O2"
)

# This file is read before the program's target exists.
cmake_language(EVAL CODE "cmake_language(DEFER CALL target_link_options firmware PRIVATE
    -Wl,--wrap=lfs2_crc
    -Wl,--wrap=qstr_init,--wrap=qstr_from_strn_static
    -Wl,--wrap=qstr_data,--wrap=qstr_str,--wrap=qstr_len,--wrap=qstr_hash
    -Wl,--defsym=__escapement_rom=${ROM_START}
    [[${CMAKE_CURRENT_LIST_DIR}/room.ld]]
)")
