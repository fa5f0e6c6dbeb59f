/* The whole library on a bare core, whose memories the simulator puts wherever the image is. */
SECTIONS
{
    .text 0x08000000 : { *(.text .text.*) *(.rodata .rodata.* .srodata .srodata.*) }
    .data 0x20000000 : { *(.data .data.* .sdata .sdata.*) }
    .bss : { *(.bss .bss.* .sbss .sbss.* COMMON) }
    /DISCARD/ : { *(.ARM.exidx* .eh_frame) }
}
