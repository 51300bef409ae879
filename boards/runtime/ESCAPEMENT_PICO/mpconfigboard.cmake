set(PICO_BOARD "pico")
set(PICO_PLATFORM "rp2040")
set(FLASH_BYTES 2097152)

# As in the official build, so that each finds the files of the other.
set(MICROPY_HW_FLASH_STORAGE_BYTES 1441792)  # 1408 KB

include(${CMAKE_CURRENT_LIST_DIR}/../common.cmake)
