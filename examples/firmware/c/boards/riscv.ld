MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 64K
    RAM (rw) : ORIGIN = 0x80010000, LENGTH = 16K
}

ENTRY(start)

SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) *(.rodata* .srodata*) } >FLASH
    .data : { *(.data* .sdata*) } >RAM
    .bss : { *(.bss* .sbss*) _end = .; } >RAM
    _stack = ORIGIN(RAM) + LENGTH(RAM);
}
