set(PICO_BOARD "pico2")
set(FLASH_BYTES 4194304)

# As in the official build, so that each finds the files of the other.
set(MICROPY_HW_FLASH_STORAGE_BYTES 3145728)  # 3072 KB

# With this on, the UF2 opens with a block that erases the filesystem's last block on A2 silicon.
# Only a flash with a partition table needs it (erratum E10).
set(PICO_RP2350_A2_SUPPORTED 0)

include(${CMAKE_CURRENT_LIST_DIR}/../common.cmake)
