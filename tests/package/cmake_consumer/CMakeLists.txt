# A user's project. It takes allaes from ALLAES_SOURCE, or from the git repository at ALLAES_URL, or as installed.
cmake_minimum_required(VERSION 3.15)
project(consumer C)
add_compile_options(${CORE_OPTIONS})
add_link_options(${CORE_OPTIONS})

if(ALLAES_SOURCE)
  add_subdirectory("${ALLAES_SOURCE}" allaes)
elseif(ALLAES_URL)
  include(FetchContent)
  FetchContent_Declare(allaes GIT_REPOSITORY "${ALLAES_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(allaes)
else()
  find_package(allaes 1.0 REQUIRED)
endif()

add_executable(consumer consumer.c runtime.c)
target_compile_options(consumer PRIVATE -ffreestanding -Wall -Wextra -Werror)
target_link_libraries(consumer PRIVATE allaes::allaes)
target_link_options(consumer PRIVATE -nostdlib -T "${PROJECT_SOURCE_DIR}/program.ld"
  "LINKER:--gc-sections,--defsym=FLASH_START=${FLASH_START},--defsym=RAM_START=${RAM_START}")
