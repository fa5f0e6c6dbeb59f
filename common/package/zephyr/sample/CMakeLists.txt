cmake_minimum_required(VERSION 3.20)

# An application whose west manifest lists allaes does not need these two lines.
get_filename_component(allaes_root "${CMAKE_CURRENT_SOURCE_DIR}/../../../.." ABSOLUTE)
list(APPEND EXTRA_ZEPHYR_MODULES "${allaes_root}")

find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(allaes_sample)
target_sources(app PRIVATE src/main.c)
