/* All data in core-coupled memory, which only the CPU reaches. */
REGION_ALIAS("ram", ccm);
