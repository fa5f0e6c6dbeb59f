/* Follows a board's memory map, and ccm.ld or sram.ld, which choose the region `ram`.
 * The symbols with a leading underscore are those that libopencm3's reset handler expects. */
ENTRY(reset_handler)
EXTERN(vector_table)

SECTIONS
{
    .vectors : { KEEP(*(.vectors)) } > flash

    /* With wait states, timing depends on where code and tables fall in the flash's lines. So the library comes
     * first, at a boundary: neither the back end nor a change to the harness moves it. */
    .text : ALIGN(1024) {
        *libkernel.a:*(.text .text.* .rodata .rodata.*) /* someone's own, in its place */
        *liballaes.a:*(.text .text.*)
        . = ALIGN(16);
        *liballaes.a:*(.rodata .rodata.*)
        . = ALIGN(16);
        *(.text.harness_timed_call)
        . = ALIGN(16);
        */random.c.o(.text*) */rng.c.o(.text*) /* the masked engines' figures include these */
        *(.text .text.*)
        *(.rodata .rodata.*)
        . = ALIGN(4);
        __preinit_array_start = .; __preinit_array_end = .;
        __init_array_start = .; __init_array_end = .;
        __fini_array_start = .; __fini_array_end = .;
    } > flash

    .note.gnu.build-id : {
        harness_build_note = .;
        KEEP(*(.note.gnu.build-id))
    } > flash

    /* At the bottom of RAM, where an overflow faults instead of overwriting data. */
    .stack (NOLOAD) : {
        harness_stack_limit = .;
        . += 3K;
        _stack = .;
    } > ram

    .data : ALIGN(4) {
        _data = .;
        *(SORT_BY_ALIGNMENT(.data*))
        . = ALIGN(4);
        _edata = .;
    } > ram AT > flash
    _data_loadaddr = LOADADDR(.data);

    .bss (NOLOAD) : {
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        _ebss = .;
    } > ram

    /DISCARD/ : { *(.ARM.exidx*) }
}

/* The debug probe's buffers end the SRAM. They are no section, so that the ELF shows what a program needs. */
ASSERT(ORIGIN(ram) != ORIGIN(sram) || _ebss <= board_probe_block, "the data do not fit in the board's RAM")
