# The benchmark firmware: `all`, `flash`, `bench` and `results`. docs/boards.md describes the variables.
.PHONY: all flash bench results

BOARDS := $(call catalog_names,boards)
VARIANTS := $(call catalog_names,variants) $(if $(MBEDTLS_DIR),mbedtls)
FLASHER ?= openocd
TABLES ?= ram
# The harness is the same in every profile, so builds may share its objects.
HARNESS_BUILD ?= $(BUILD)

$(if $(BOARD),$(call require,BOARD,$(BOARDS)))
$(if $(VARIANT),$(call require,VARIANT,$(VARIANTS)))
$(if $(MEMORY),$(call require,MEMORY,ccm sram))
$(call require,TABLES,ram flash)
$(call require,FLASHER,openocd st-flash)

ARM := $(or $(if $(filter cortex-%,$(CORE)),$(CROSS_COMPILE)),arm-none-eabi-)
BACKEND := $(if $(OPENCM3_DIR),opencm3,builtin)
HARNESS_SOURCES := $(sort $(wildcard common/harness/*.[cS])) common/board/board.c common/board/$(BACKEND)/common.c \
	$(if $(OPENCM3_DIR),,common/board/builtin/startup.c)

# The last commit to the firmware's sources, so that a commit to anything else leaves a flashed image current.
FIRMWARE_PATHS := Makefile common ld $(wildcard aes*)
COMMIT ?= $(or $(if $(wildcard .git),$(shell git log -1 --format=%h --abbrev=10 -- $(FIRMWARE_PATHS) 2>/dev/null)$(if \
	$(shell git --no-optional-locks status --porcelain -- $(FIRMWARE_PATHS) 2>/dev/null),-modified)),unknown)

# libopencm3's STM32F4 archive is hard-float, and so must be everything that links with it.
FLOAT_opencm3_stm32f4 := -mfloat-abi=hard -mfpu=fpv4-sp-d16
OPENCM3_FLAGS = $(if $(OPENCM3_DIR),-isystem $(abspath $(OPENCM3_DIR))/include)

# Of -O2, -O3 and -Os, these are the fastest for Mbed TLS on the M4.
MBEDTLS_OPTIMIZE = $(if $(filter aes,$*),-Os,-O3)
MBEDTLS_FLAGS = -isystem $(abspath $(MBEDTLS_DIR))/include -iquote common/harness/mbedtls \
	-DMBEDTLS_CONFIG_FILE='"bench_config.h"'
MBEDTLS_UNITS := aes ccm cipher cipher_wrap cmac constant_time gcm memory_buffer_alloc platform platform_util
MBEDTLS_NAME = $(shell sed -n 's/^.define MBEDTLS_VERSION_STRING_FULL *"\(.*\)"/\1/p' \
	$(MBEDTLS_DIR)/include/mbedtls/*.h) (aes.c -Os, the rest -O3)

all: $(foreach board,$(or $(BOARD),$(BOARDS)),$(foreach variant,$(or $(VARIANT),$(VARIANTS)), \
	$(BUILD)/$(board)/$(variant).elf $(BUILD)/$(board)/$(variant).bin))

# $(call write_if_changed,text) keeps the file's date when its text is the same, so that nothing rebuilds.
write_if_changed = mkdir -p $(@D); printf '%s\n' "$(1)" | cmp -s - $@ || printf '%s\n' "$(1)" >$@
c_string = "$(subst ",\",$(subst \,\\,$(strip $(1))))"

# $(1) is the board. A chip without CCM uses its SRAM whatever MEMORY says.
define BOARD_RULES
$(1)_CORE := $$(call catalog,boards.$(1),core)
$(1)_FAMILY := $$(call catalog,boards.$(1),family)
$(1)_MEMORY := $$(or $$(filter sram,$(MEMORY)),$$(call catalog,boards.$(1),memory))
$(1)_CPU := $$(call catalog,cores.$$($(1)_CORE),flags)
$(1)_EXTRA := $$(strip $$(FLOAT_$(BACKEND)_$$($(1)_FAMILY)) $(if $(filter flash,$(TABLES)),-DALLAES_TABLES_IN_FLASH) $$(CFLAGS))
$(1)_CC := $(ARM)gcc $$($(1)_CPU) $$(filter -mfloat-abi=% -mfpu=%,$$($(1)_EXTRA)) -std=c99 -ffunction-sections \
	-fdata-sections -D$$(shell echo $$($(1)_FAMILY) | tr a-z A-Z)
$(1)_LIBRARY := $(BUILD)/$(1)/$$($(1)_CORE)-$(PROFILE)/liballaes.a
$(1)_OPENCM3 := $(if $(OPENCM3_DIR),$(abspath $(OPENCM3_DIR))/lib/libopencm3_$$($(1)_FAMILY).a)
$(1)_OBJECTS := $$(patsubst %,$(HARNESS_BUILD)/$(1)/objects/%.o,$(HARNESS_SOURCES) common/board/$$($(1)_FAMILY).c \
	common/board/$(BACKEND)/$$($(1)_FAMILY).c)

$$($(1)_LIBRARY): export BOARD_CFLAGS := $$($(1)_EXTRA)
$$($(1)_LIBRARY): $(HARNESS_BUILD)/$(1)/command FORCE
	@$$(MAKE) --no-print-directory -s lib CORE=$$($(1)_CORE) BUILD=$(BUILD)/$(1) CFLAGS="$$$$BOARD_CFLAGS"

$(HARNESS_BUILD)/$(1)/command: export TEXT := $$($(1)_CC) $(OPENCM3_FLAGS)
$(HARNESS_BUILD)/$(1)/command: FORCE
	@command -v $(ARM)gcc >/dev/null || { echo "$(ARM)gcc was not found: install Arm's GNU toolchain" \
		"(Debian: gcc-arm-none-eabi and libnewlib-arm-none-eabi)" >&2; exit 1; }
	@test -z '$$($(1)_OPENCM3)' -o -f '$$($(1)_OPENCM3)' || \
		{ echo "OPENCM3_DIR must name a built libopencm3, but $$($(1)_OPENCM3) is missing" >&2; exit 1; }
	@$$(call write_if_changed,$$$$TEXT)

$(HARNESS_BUILD)/$(1)/objects/%.o: % $(HARNESS_BUILD)/$(1)/command
	@mkdir -p $$(@D)
	@$$($(1)_CC) -O2 -g $(WARNINGS) $(OPENCM3_FLAGS) $$(PEER_FLAGS) -MMD -MP -c $$< -o $$@

$(HARNESS_BUILD)/$(1)/mbedtls/command: export TEXT := $(abspath $(MBEDTLS_DIR))
$(HARNESS_BUILD)/$(1)/mbedtls/command: FORCE
	@test -f '$(MBEDTLS_DIR)/library/aes.c' || \
		{ echo "MBEDTLS_DIR must name Mbed TLS 2.28 or 3.x, but $(MBEDTLS_DIR)/library/aes.c is missing" >&2; exit 1; }
	@$$(call write_if_changed,$$$$TEXT)

$(HARNESS_BUILD)/$(1)/mbedtls/%.o: $(HARNESS_BUILD)/$(1)/mbedtls/command $(HARNESS_BUILD)/$(1)/command common/harness/mbedtls/bench_config.h \
		common/firmware.mk $(wildcard $(MBEDTLS_DIR)/library/aes.c)
	@$$($(1)_CC) $$(MBEDTLS_OPTIMIZE) $$(MBEDTLS_FLAGS) -c $(MBEDTLS_DIR)/library/$$*.c -o $$@

$(HARNESS_BUILD)/$(1)/objects/common/harness/mbedtls/main.c.o: PEER_FLAGS = $$(MBEDTLS_FLAGS)
$(HARNESS_BUILD)/$(1)/objects/common/harness/mbedtls/main.c.o: $(HARNESS_BUILD)/$(1)/mbedtls/command
$(BUILD)/$(1)/mbedtls.elf: $(MBEDTLS_UNITS:%=$(HARNESS_BUILD)/$(1)/mbedtls/%.o)

-include $$(shell find $(HARNESS_BUILD)/$(1)/objects -name '*.d' 2>/dev/null)
endef

# $(1) is the board, $(2) the variant and $(3) its folder.
define IMAGE_RULES
$(BUILD)/$(1)/$(2).build.c: export TEXT = const char build_board[] = "$(1)", build_variant[] = "$(2)", \
	build_profile[] = "$(PROFILE)", build_memory[] = "$$($(1)_MEMORY)", build_tables[] = "$(TABLES)", \
	build_compiler[] = $$(call c_string,$$(COMPILER)), build_commit[] = $$(call c_string,$$(FIRMWARE_COMMIT)), \
	build_flags[] = $$(call c_string,$$($(1)_CPU) $(PROFILE_FLAGS_$(PROFILE)) $$($(1)_EXTRA)), \
	build_peer[] = $$(call c_string,$(if $(filter mbedtls,$(2)),$$(MBEDTLS_NAME)));
$(BUILD)/$(1)/$(2).build.c: FORCE
	@$$(call write_if_changed,$$$$TEXT)

$(BUILD)/$(1)/$(2).elf: $(HARNESS_BUILD)/$(1)/objects/$(3)/main.c.o $$($(1)_OBJECTS) $(BUILD)/$(1)/$(2).build.c \
		$$($(1)_LIBRARY) ld/$(1).ld ld/$$($(1)_MEMORY).ld ld/sections.ld common/firmware.mk
	@$$($(1)_CC) -nostartfiles -Wl,--gc-sections,--build-id=sha1 $$(addprefix -T,$$(filter %.ld,$$^)) \
		$$(filter %.o %.c,$$^) $$($(1)_LIBRARY) $$($(1)_OPENCM3) -o $$@
	@echo "built $$@" >&2
endef

# Each is worked out on first use, as `make lib` needs neither.
COMPILER = $(eval COMPILER := $(TOOLCHAIN) $(shell $(if $(filter gcc,$(TOOLCHAIN)),$(ARM)gcc,clang) -dumpversion 2>/dev/null))$(COMPILER)
FIRMWARE_COMMIT = $(eval FIRMWARE_COMMIT := $(COMMIT))$(FIRMWARE_COMMIT)

$(foreach board,$(BOARDS),$(eval $(call BOARD_RULES,$(board))) $(foreach variant,$(VARIANTS), \
	$(eval $(call IMAGE_RULES,$(board),$(variant),$(if $(filter mbedtls,$(variant)),common/harness/)$(variant)))))

$(BUILD)/%.bin: $(BUILD)/%.elf
	@$(ARM)objcopy -O binary $< $@

# ---- Through the host package ----

HOST = PYTHONPATH=host $(PYTHON) -m
option = $(if $(2),--$(1) '$(2)')

flash: setup-bench
	$(if $(and $(BOARD),$(VARIANT)),,$(error make flash needs BOARD= ($(BOARDS)) and VARIANT= ($(strip $(VARIANTS)))))
	@$(MAKE) --no-print-directory -s all
	@$(HOST) allaes.bench.flasher $(FLASHER) $(BOARD) $(BUILD)/$(BOARD)/$(VARIANT).bin

# The host reads OPENCM3_DIR and MBEDTLS_DIR from the environment, where Make puts its command line's variables.
bench: setup-bench
	@$(HOST) allaes bench $(call option,board,$(BOARD)) $(call option,variant,$(VARIANT)) $(call option,runs,$(RUNS)) \
		$(call option,port,$(PORT)) $(if $(PORT),--flash $(FLASHER)) $(call option,clock,$(CLOCK)) \
		$(call option,memory,$(MEMORY)) --profile $(PROFILE) --tables $(TABLES)

# Rewrites docs/results.md below its marker, and the README's chart. `make test` leaves Mbed TLS's source behind.
results: export MBEDTLS_DIR := $(or $(MBEDTLS_DIR),$(wildcard build/mbedtls/3.6))
results: setup-bench
	@test -n "$$MBEDTLS_DIR" || { echo "the page has Mbed TLS's columns: run make test first, or set MBEDTLS_DIR" >&2; exit 1; }
	@mkdir -p $(BUILD)
	@sed '/^<!-- `make results` writes/q' docs/results.md >$(BUILD)/results.md
	@echo >>$(BUILD)/results.md
	@$(HOST) allaes bench --all-builds --targets --format markdown --plot docs/results.svg >>$(BUILD)/results.md
	@mv $(BUILD)/results.md docs/results.md
