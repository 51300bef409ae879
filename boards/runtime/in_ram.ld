/* What in_ram.txt names runs from RAM, where it never waits for the flash. common.cmake fills it in. */
SECTIONS {
    .in_ram : ALIGN(4) {
        __in_ram_start = .;
        *(@IN_RAM@)
        . = ALIGN(4);
        __in_ram_end = .;
    } > RAM AT> FLASH
    __in_ram_source = LOADADDR(.in_ram);
} INSERT AFTER .uninitialized_data;
