/* A script as people write one by hand for the micro:bit. It places only code, constants, .data and .bss,
 * and takes for granted that the initial values of .data follow the code. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(8); _data_image = .; } >FLASH
    .data : { _data = .; *(.data*) . = ALIGN(8); _bss = .; } >RAM AT>FLASH
    .bss : { *(.bss*) . = ALIGN(4); _end = .; } >RAM
    _stack = ORIGIN(RAM) + LENGTH(RAM);
}
