"""What code runs on and what it is made of: cores and boards, ELF files, and the decoders."""
