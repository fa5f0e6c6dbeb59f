# make dist: one archive for Arduino and PlatformIO. The sources go in unchanged and in their own folders, so their
# relative includes hold; two one-line headers at the top of src/ are what a sketch includes.
.PHONY: dist

DIST_VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
DIST_TREE := $(BUILD)/dist/allaes
DIST_ARCHIVE = $(BUILD)/allaes-$(DIST_VERSION).zip
DIST_FILES = $(LIB_SOURCES) $(shell find common/include common/lib common/arch aes* -name '*.h*' -o -name '*.inc')

dist:
	@rm -rf $(DIST_TREE) $(DIST_ARCHIVE)
	@mkdir -p $(dir $(DIST_TREE))
	@cp -R common/package/arduino $(DIST_TREE)
	@cp LICENSE $(DIST_TREE)
	@tar -cf - $(DIST_FILES) | tar -xf - -C $(DIST_TREE)/src
	@for template in $(DIST_TREE)/*.in; do \
		sed 's/@VERSION@/$(DIST_VERSION)/' $$template >$${template%.in} && rm $$template || exit; done
	@python3 -m zipfile -c $(DIST_ARCHIVE) $(DIST_TREE)
	@echo "built $(DIST_ARCHIVE)" >&2
