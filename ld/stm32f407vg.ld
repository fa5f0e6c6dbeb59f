/* STM32F407VG, on the STM32F4-Discovery. SRAM2 is left out: a chain of loads breaks when it changes memory block. */
MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    ccm (rw)   : ORIGIN = 0x10000000, LENGTH = 64K
    sram (rwx) : ORIGIN = 0x20000000, LENGTH = 112K
}
