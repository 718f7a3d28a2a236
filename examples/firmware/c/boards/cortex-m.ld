/* The micro:bit's memory. The MPS2 has more, at the same addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } >FLASH
    .data : { _data = .; *(.data*) . = ALIGN(8); _bss = .; } >RAM AT >FLASH
    .bss : { *(.bss*) . = ALIGN(4); _end = .; } >RAM
    _data_image = LOADADDR(.data);
    _stack = ORIGIN(RAM) + LENGTH(RAM);
}
