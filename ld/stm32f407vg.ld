/* STM32F407VG, on the STM32F4-Discovery. Generated from common/targets.toml by `make targets`. Do not edit. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 112K
    ccm (rw)   : ORIGIN = 0x10000000, LENGTH = 64K
}
board_probe_block = 0x2001bdb0;
