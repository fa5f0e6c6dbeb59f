# make                 firmware (BOARD=, VARIANT=)       make bench   the paper's tables
# make lib             liballaes.a (CORE=, PROFILE=)     make test    every test, linter and type check
# make flash           BOARD= VARIANT= [FLASHER=]        make dist    the Arduino and PlatformIO archive
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: lib test test-all lint format targets results ports pages clean setup-bench setup-test FORCE

BUILD ?= build
CORE ?= cortex-m4
PROFILE ?= fast
TOOLCHAIN ?= gcc

include common/targets.gen.mk

# $(call require,VARIABLE,choices) stops unless the variable holds one of the choices.
require = $(if $(filter-out 1,$(words $($(1))))$(filter-out $(2),$($(1))),$(error $(1)=$($(1)) is not one of: $(2)))

$(call require,CORE,$(CORES) host)
$(call require,PROFILE,fast small tiny)
$(call require,TOOLCHAIN,gcc clang)

# ---- The library ----

# A folder with a kernel.toml holds someone's own kernel, which is no part of it.
VARIANT_FOLDERS := $(filter-out $(subst /kernel.toml,,$(wildcard aes*/kernel.toml)),$(subst /main.c,,$(sort $(wildcard aes*/main.c))))
LIB_SOURCES := $(sort $(wildcard common/lib/*.c common/arch/*.[cS] common/arch/*/*.[cS] $(VARIANT_FOLDERS:=/*.S)))
WARNINGS := -Wall -Wextra -Werror
PROFILE_FLAGS_fast := -O2
PROFILE_FLAGS_small := -Os -DALLAES_PROFILE_SMALL
PROFILE_FLAGS_tiny := -Os -DALLAES_PROFILE_TINY

TRIPLE := $($(CORE).triple)
CROSS_COMPILE ?= $(TRIPLE:%=%-)
LIB_CC_gcc := $(if $(TRIPLE),$(CROSS_COMPILE)gcc,$(CC))
CLANG ?= clang
LIB_CC_clang := $(CLANG) $(patsubst %,--target=%,$(subst riscv64,riscv32,$(TRIPLE))) $($(CORE).clang_flags)
LIB_AR_gcc := $(if $(TRIPLE),$(CROSS_COMPILE)gcc-ar,$(AR))
LIB_AR_clang := llvm-ar
LIB_COMPILE := $(LIB_CC_$(TOOLCHAIN)) $($(CORE).flags) -std=c99 -g -ffreestanding \
	-ffunction-sections -fdata-sections -include common/arch/any_float_abi.h \
	$(WARNINGS) $(PROFILE_FLAGS_$(PROFILE)) $(CFLAGS)
LIB_DIR := $(BUILD)/$(CORE)-$(PROFILE)
LIB_OBJECTS := $(LIB_SOURCES:%=$(LIB_DIR)/%.o)

lib: $(LIB_DIR)/liballaes.a

$(LIB_DIR)/liballaes.a: $(LIB_OBJECTS)
	@rm -f $@
	@$(LIB_AR_$(TOOLCHAIN)) rcs $@ $^
	@echo "built $@" >&2

$(LIB_DIR)/%.o: % $(LIB_DIR)/command
	@mkdir -p $(@D)
	@$(LIB_COMPILE) -MMD -MP -c $< -o $@

# Rewritten only when it changes, so that new flags rebuild everything and the same flags nothing.
$(LIB_DIR)/command: export COMMAND := $(LIB_COMPILE) $(LIB_SOURCES)
$(LIB_DIR)/command: FORCE
	@command -v $(firstword $(LIB_COMPILE)) >/dev/null || \
		{ echo "$(firstword $(LIB_COMPILE)) was not found: install the compiler for $(CORE)" >&2; exit 1; }
	@mkdir -p $(@D)
	@echo "$$COMMAND" | cmp -s - $@ || echo "$$COMMAND" >$@

-include $(LIB_OBJECTS:.o=.d)

# ---- Set-up. NO_SETUP=1 leaves the machine alone. ----

VENV ?= $(BUILD)/venv
PYTHON := $(VENV)/bin/python
HOST := PYTHONPATH=host $(PYTHON) -m

setup-bench setup-test: setup-%:
	@$(if $(NO_SETUP),:,sh tools/setup.sh $* $(VENV))

# Rewrites the files that derive from common/targets.toml.
targets: setup-bench
	@$(HOST) allaes.target.derived

include $(filter-out %.gen.mk,$(sort $(wildcard common/*.mk common/package/*.mk)))

# ---- Tests ----

C_FILES = $(shell find $(VARIANT_FOLDERS) common examples host tests -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.ino' 2>/dev/null \
	| grep -v '\.gen\.')
PYTEST = OPENCM3_DIR='$(abspath $(OPENCM3_DIR))' $(PYTHON) -m pytest -q -n auto --dist worksteal

test: lint
	$(PYTEST)

test-all: lint
	$(PYTEST) -m ''

lint: setup-test
	$(PYTHON) -m ruff check examples host tests
	$(PYTHON) -m ruff format --check examples host tests
	$(PYTHON) -m mypy
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	@echo cppcheck; cppcheck --quiet --error-exitcode=1 --enable=warning,portability,performance --inline-suppr \
		-D__GNUC__ $(filter %.c,$(C_FILES))

format: setup-test
	$(PYTHON) -m ruff format examples host tests
	clang-format -i $(C_FILES)

# ---- The recorded figures, and the pages that are drawn from them. ACCEPT=1 lets a figure get worse. ----

results: setup-test
	@$(HOST) allaes.record results --write $(if $(filter-out 0,$(ACCEPT)),--accept)

# Prints the figures of docs/ports.md. WRITE=1 records them.
ports: setup-test
	@$(HOST) allaes.record ports $(if $(WRITE),--write) $(if $(filter-out 0,$(ACCEPT)),--accept)

pages: setup-bench
	@$(HOST) allaes.record pages --write

clean:
	rm -rf $(BUILD)
