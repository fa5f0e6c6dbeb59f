# The benchmark firmware: `all`, `flash` and `bench`. docs/boards.md describes the variables.
.PHONY: all images flash bench

VARIANTS := $(VARIANT_FOLDERS) $(if $(MBEDTLS_DIR),mbedtls) $(OWN_KERNELS)
FLASHER ?= openocd
TABLES ?= ram

$(if $(BOARD),$(call require,BOARD,$(ALL_BOARDS)))
$(if $(VARIANT),$(call require,VARIANT,$(VARIANTS)))
$(if $(MEMORY),$(call require,MEMORY,ccm sram))
$(call require,TABLES,ram flash)
$(call require,FLASHER,openocd st-flash)

# ---- Images. One run of Make for each board makes all of that board's that are wanted. ----

ifdef ONE_BOARD
include common/board/images.mk
else
# $(call images,boards,variants)
images = $(foreach board,$(1),$(foreach variant,$(2),$(addprefix $(BUILD)/$(board)/$(variant),.elf .bin)))
ALL_IMAGES := $(call images,$(ALL_BOARDS),$(VARIANTS) calibration)
CHOSEN_IMAGES := $(call images,$(or $(BOARD),$(DEFAULT_BOARDS)),$(or $(VARIANT),$(VARIANTS)))
WANTED := $(filter $(ALL_IMAGES),$(MAKECMDGOALS)) $(if $(filter all,$(or $(MAKECMDGOALS),all)),$(CHOSEN_IMAGES))

all $(ALL_IMAGES): images
	@:

images: $(addprefix images-of-,$(sort $(notdir $(patsubst %/,%,$(dir $(WANTED))))))

images-of-%: FORCE
	@$(MAKE) --no-print-directory -s ONE_BOARD=$* $(filter $(BUILD)/$*/%,$(WANTED))
endif

# ---- Through the host package ----

# Only bash expands the ~ of KERNEL=~/folder, so a leading one is left outside the quotes.
quoted = $(if $(filter ~/%,$(firstword $(1))),~/'$(subst @~/,,@$(subst ','\'',$(1)))','$(subst ','\'',$(1))')
option = $(if $(2),--$(1) $(call quoted,$(2)))

flash: setup-bench
	$(if $(and $(BOARD),$(VARIANT)),,$(error make flash needs BOARD= ($(ALL_BOARDS)) and VARIANT= ($(strip $(VARIANTS)))))
	@$(MAKE) --no-print-directory -s all
	@$(HOST) allaes.bench.flasher $(FLASHER) $(BOARD) $(BUILD)/$(BOARD)/$(VARIANT).bin '$(PROBE)'

# The host reads OPENCM3_DIR and MBEDTLS_DIR from the environment, where Make puts its command line's variables.
bench: setup-bench
	@$(HOST) allaes bench $(call option,board,$(BOARD)) $(call option,variant,$(VARIANT)) $(call option,runs,$(RUNS)) \
		$(call option,port,$(PORT)) $(call option,probe,$(PROBE)) $(if $(PORT)$(PROBE),--flash $(FLASHER)) \
		$(call option,clock,$(CLOCK)) $(call option,memory,$(MEMORY)) --profile $(PROFILE) --tables $(TABLES) \
		$(call option,save,$(SAVE)) \
		$(if $(filter command line,$(origin KERNEL)),$(call option,kernel,$(KERNEL)))
