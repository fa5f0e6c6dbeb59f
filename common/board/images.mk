# The images of the one board that ONE_BOARD names. common/firmware.mk runs Make once for each board.

ARM := $(or $(if $(filter cortex-%,$(CORE)),$(CROSS_COMPILE)),arm-none-eabi-)
BACKEND := $(if $(OPENCM3_DIR),opencm3,builtin)
BOARD_CORE := $($(ONE_BOARD).core)
FAMILY := $($(ONE_BOARD).family)
# A chip without CCM uses its SRAM whatever MEMORY says.
DATA_MEMORY := $(or $(filter sram,$(MEMORY)),$($(ONE_BOARD).memory))

# The harness is the same in every profile, so builds may share its objects.
HARNESS_BUILD ?= $(BUILD)
IMAGE_DIR := $(BUILD)/$(ONE_BOARD)
HARNESS_DIR := $(HARNESS_BUILD)/$(ONE_BOARD)

OPENCM3_ARCHIVE := $(if $(OPENCM3_DIR),$(abspath $(OPENCM3_DIR))/lib/libopencm3_$(FAMILY).a)
OPENCM3_FLAGS := $(if $(OPENCM3_DIR),-isystem $(abspath $(OPENCM3_DIR))/include)
LIBRARY_FLAGS := $(strip $(if $(OPENCM3_DIR),$($(ONE_BOARD).opencm3_flags)) $($(ONE_BOARD).library_flags) \
	$(if $(filter flash,$(TABLES)),-DALLAES_TABLES_IN_FLASH) $(CFLAGS))
BOARD_CC := $(ARM)gcc $($(BOARD_CORE).flags) $(filter -mfloat-abi=% -mfpu=%,$(LIBRARY_FLAGS)) -std=c99 \
	-ffunction-sections -fdata-sections $($(ONE_BOARD).macros)

# Keeps the file's date when $TEXT is what it holds, so that nothing rebuilds.
WRITE_IF_CHANGED = mkdir -p $(@D); printf '%s\n' "$$TEXT" | cmp -s - $@ || printf '%s\n' "$$TEXT" >$@

# ---- The library and the harness ----

LIBRARY := $(IMAGE_DIR)/$(BOARD_CORE)-$(PROFILE)/liballaes.a
BOARD_SOURCES := $(foreach folder,common/board common/board/$(BACKEND), \
	$(filter-out $(folder)/stm32%,$(sort $(wildcard $(folder)/*.c))) $(folder)/$($(ONE_BOARD).code).c)
HARNESS_SOURCES := $(sort $(wildcard common/harness/*.[cS])) $(BOARD_SOURCES)
HARNESS_OBJECTS := $(HARNESS_SOURCES:%=$(HARNESS_DIR)/objects/%.o)

$(LIBRARY): export BOARD_CFLAGS := $(LIBRARY_FLAGS)
$(LIBRARY): $(HARNESS_DIR)/command FORCE
	@$(MAKE) --no-print-directory -s lib ONE_BOARD= CORE=$(BOARD_CORE) BUILD=$(IMAGE_DIR) CFLAGS="$$BOARD_CFLAGS"

$(HARNESS_DIR)/command: export TEXT := $(BOARD_CC) $(OPENCM3_FLAGS)
$(HARNESS_DIR)/command: FORCE
	@command -v $(ARM)gcc >/dev/null || { echo "$(ARM)gcc was not found: install Arm's GNU toolchain" \
		"(Debian: gcc-arm-none-eabi and libnewlib-arm-none-eabi)" >&2; exit 1; }
	@test -z '$(OPENCM3_ARCHIVE)' -o -f '$(OPENCM3_ARCHIVE)' || \
		{ echo "OPENCM3_DIR must name a built libopencm3, but $(OPENCM3_ARCHIVE) is missing" >&2; exit 1; }
	@$(WRITE_IF_CHANGED)

$(HARNESS_DIR)/objects/%.o: % $(HARNESS_DIR)/command
	@mkdir -p $(@D)
	@$(BOARD_CC) -O2 -g $(WARNINGS) $(OPENCM3_FLAGS) $(PEER_FLAGS) -MMD -MP -c $< -o $@

-include $(shell find $(HARNESS_DIR)/objects -name '*.d' 2>/dev/null)

# ---- Mbed TLS, as a peer ----

MBEDTLS_FLAGS := -isystem $(abspath $(MBEDTLS_DIR))/include -iquote common/harness/mbedtls \
	-DMBEDTLS_CONFIG_FILE='"bench_config.h"'
MBEDTLS_UNITS := aes ccm cipher cipher_wrap cmac constant_time gcm memory_buffer_alloc nist_kw \
	platform platform_util
MBEDTLS_MAIN := $(HARNESS_DIR)/objects/common/harness/mbedtls/main.c.o

$(HARNESS_DIR)/mbedtls/command: export TEXT := $(abspath $(MBEDTLS_DIR))
$(HARNESS_DIR)/mbedtls/command: FORCE
	@test -f '$(MBEDTLS_DIR)/library/aes.c' || \
		{ echo "MBEDTLS_DIR must name Mbed TLS 2.28 or 3.x, but $(MBEDTLS_DIR)/library/aes.c is missing" >&2; exit 1; }
	@$(WRITE_IF_CHANGED)

# Of -O2, -O3 and -Os, these are the fastest for it on the M4.
$(HARNESS_DIR)/mbedtls/%.o: $(HARNESS_DIR)/mbedtls/command $(HARNESS_DIR)/command \
		common/harness/mbedtls/bench_config.h common/board/images.mk $(wildcard $(MBEDTLS_DIR)/library/aes.c)
	@$(BOARD_CC) $(if $(filter aes,$*),-Os,-O3) $(MBEDTLS_FLAGS) -c $(MBEDTLS_DIR)/library/$*.c -o $@

$(MBEDTLS_MAIN): PEER_FLAGS := $(MBEDTLS_FLAGS)
$(MBEDTLS_MAIN): $(HARNESS_DIR)/mbedtls/command
$(IMAGE_DIR)/mbedtls.elf: $(MBEDTLS_MAIN) $(MBEDTLS_UNITS:%=$(HARNESS_DIR)/mbedtls/%.o)
$(IMAGE_DIR)/mbedtls.build.c: PEER = $(shell sed -n 's/^.define MBEDTLS_VERSION_STRING_FULL *"\(.*\)"/\1/p' \
	$(MBEDTLS_DIR)/include/mbedtls/*.h) (aes.c -Os, the rest -O3)

# ---- Someone's own kernels, which the host has compiled ----

OWN_IMAGES := $(OWN_KERNELS:%=$(IMAGE_DIR)/%)
$(OWN_IMAGES:=.elf): %.elf: %/main.c.o %/kernel.o %/libkernel.a
$(OWN_IMAGES:=.build.c): PEER = $(shell cat $(@:.build.c=)/identity)

# ---- The images, each with a record of how it was built ----

# The last commit to the firmware's sources, so that a commit to anything else leaves a flashed image current.
FIRMWARE_PATHS := Makefile common ld $(VARIANT_FOLDERS)
COMMIT ?= $(or $(if $(wildcard .git),$(shell git log -1 --format=%h --abbrev=10 -- $(FIRMWARE_PATHS) 2>/dev/null)$(if \
	$(shell git --no-optional-locks status --porcelain -- $(FIRMWARE_PATHS) 2>/dev/null),-modified)),unknown)
FIRMWARE_COMMIT := $(COMMIT)
COMPILER := $(TOOLCHAIN) $(shell $(if $(filter gcc,$(TOOLCHAIN)),$(ARM)gcc,clang) -dumpversion 2>/dev/null)

c_string = "$(subst ",\",$(subst \,\\,$(strip $(1))))"

$(IMAGE_DIR)/%.build.c: export TEXT = const char build_board[] = "$(ONE_BOARD)", build_variant[] = "$*", \
	build_profile[] = "$(PROFILE)", build_memory[] = "$(DATA_MEMORY)", build_tables[] = "$(TABLES)", \
	build_compiler[] = $(call c_string,$(COMPILER)), build_commit[] = $(call c_string,$(FIRMWARE_COMMIT)), \
	build_flags[] = $(call c_string,$($(BOARD_CORE).flags) $(PROFILE_FLAGS_$(PROFILE)) $(LIBRARY_FLAGS)), \
	build_peer[] = $(call c_string,$(PEER));
$(IMAGE_DIR)/%.build.c: PEER :=
$(IMAGE_DIR)/%.build.c: FORCE
	@$(WRITE_IF_CHANGED)

$(VARIANT_FOLDERS:%=$(IMAGE_DIR)/%.elf): $(IMAGE_DIR)/%.elf: $(HARNESS_DIR)/objects/%/main.c.o

$(IMAGE_DIR)/calibration.elf: $(HARNESS_DIR)/objects/common/harness/calibration/main.c.o

$(VARIANTS:%=$(IMAGE_DIR)/%.elf) $(IMAGE_DIR)/calibration.elf: %.elf: $(HARNESS_OBJECTS) %.build.c $(LIBRARY) \
		ld/$(ONE_BOARD).ld ld/$(DATA_MEMORY).ld ld/sections.ld common/board/images.mk
	@$(BOARD_CC) -nostartfiles -Wl,--gc-sections,--build-id=sha1 $(addprefix -T,$(filter %.ld,$^)) \
		$(filter %/main.c.o,$^) $(filter-out %/main.c.o,$(filter %.o %.c,$^)) $(filter %/libkernel.a,$^) $(LIBRARY) \
		$(OPENCM3_ARCHIVE) -o $@
	@echo "built $@" >&2

$(IMAGE_DIR)/%.bin: $(IMAGE_DIR)/%.elf
	@$(ARM)objcopy -O binary $< $@
