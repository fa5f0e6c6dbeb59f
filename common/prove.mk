# `make prove` proves every build of the library. CORE=, PROFILE= and TOOLCHAIN= narrow that, and ELF= proves an image.
.PHONY: prove

chosen = $(if $(filter command,$(origin $(2))),--$(1) '$($(2))')

prove: setup-test
	@$(HOST) allaes prove $(if $(ELF),'$(ELF)',--all) $(call chosen,core,CORE) $(call chosen,profile,PROFILE) \
		$(call chosen,toolchain,TOOLCHAIN)
