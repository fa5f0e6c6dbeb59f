/* STM32F446RE, on the NUCLEO-F446RE. Generated from common/targets.toml by `make targets`. Do not edit. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 512K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 112K
}
board_probe_block = 0x2001bdb0;
