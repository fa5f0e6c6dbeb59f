/* STM32L100RC, on the STM32L100C-Discovery. Generated from common/targets.toml by `make targets`. Do not edit. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 256K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
board_probe_block = 0x20003db0;
