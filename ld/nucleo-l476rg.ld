/* STM32L476RG, on the NUCLEO-L476RG. Generated from common/targets.toml by `make targets`. Do not edit. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 96K
}
board_probe_block = 0x20017db0;
