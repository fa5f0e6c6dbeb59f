/* All data in the main SRAM. */
REGION_ALIAS("ram", sram);
