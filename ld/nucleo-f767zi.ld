/* STM32F767ZI, on the NUCLEO-F767ZI. Generated from common/targets.toml by `make targets`. Do not edit. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 2048K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 128K
}
board_probe_block = 0x2001fdb0;
