# make dist: one archive for Arduino and PlatformIO. The sources go in unchanged and in their own folders, so their
# relative includes hold; two one-line headers at the top of src/ are what a sketch includes.
# DIST_URL is the library's home page, without which Arduino's Library Manager and arduino-lint refuse it.
.PHONY: dist

DIST_VERSION = $(eval DIST_VERSION := $(shell python3 -c \
	'import tomllib; print(tomllib.load(open("pyproject.toml", "rb"))["project"]["version"])'))$(DIST_VERSION)
DIST_TREE := $(BUILD)/dist/allaes
DIST_ARCHIVE = $(BUILD)/allaes-$(DIST_VERSION).zip
DIST_FILES = $(LIB_SOURCES) $(shell find common/include common/lib common/arch $(VARIANT_FOLDERS) -name '*.h*' -o -name '*.inc')

dist: export ADDRESS := $(value DIST_URL)
dist:
	$(if $(DIST_VERSION),,$(error make dist could not read the version in pyproject.toml: it needs Python 3.11 or later))
	@case $$ADDRESS in http://?* | https://?*) ;; \
		'') echo "no DIST_URL: the archive will install, but arduino-lint will refuse its empty url" >&2 ;; \
		*) echo "DIST_URL must start with http:// or https://" >&2; exit 1 ;; esac
	@rm -rf $(DIST_TREE) $(DIST_ARCHIVE)
	@mkdir -p $(dir $(DIST_TREE))
	@cp -R common/package/arduino $(DIST_TREE)
	@cp LICENSE $(DIST_TREE)
	@tar -cf - $(DIST_FILES) | tar -xf - -C $(DIST_TREE)/src
	@for template in $(DIST_TREE)/*.in; do \
		sed 's/@VERSION@/$(DIST_VERSION)/' $$template >$${template%.in} && rm $$template || exit; done
	@printf 'url=%s\n' "$$ADDRESS" >>$(DIST_TREE)/library.properties
	@python3 -m zipfile -c $(DIST_ARCHIVE) $(DIST_TREE)
	@echo "built $(DIST_ARCHIVE)" >&2
