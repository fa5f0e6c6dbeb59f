/* `make lib` puts this before each file. No function of the library takes a float, so a soft-float build serves
 * hard-float firmware too, and this tells the linker so: Tag_ABI_VFP_args is "compatible with both". */
#if defined(__arm__) && defined(__GNUC__) && !defined(__ARM_PCS_VFP) && !defined(__ASSEMBLER__)
__asm__(".eabi_attribute 28, 3");
#endif
