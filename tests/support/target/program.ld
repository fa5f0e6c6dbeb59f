/* Any test program, on any core. The linker's command line gives FLASH_START and RAM_START. */
SECTIONS
{
    .text FLASH_START : { KEEP(*(.vectors)) KEEP(*(.text .text.startup)) *(.text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    .ARM.exidx : { *(.ARM.exidx*) }
    data_load = ALIGN(32);
    . = RAM_START;
    .data : AT(data_load) { data_start = .; *(.data .data.* .sdata .sdata.* .got .got.plt) . = ALIGN(4); data_end = .; }
    .bss (NOLOAD) : { *(.bss .bss.* .sbss .sbss.* COMMON) . = ALIGN(4); bss_end = .; }
    stack_top = RAM_START + 16K;
}
