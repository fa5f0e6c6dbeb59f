# The least of Zephyr's build that the module and its sample need. The test reads module.yml and runs Kconfig, and
# passes MODULE_CMAKE, AUTOCONF and each CONFIG_ value.
enable_language(C ASM)
add_library(zephyr_interface INTERFACE)
target_include_directories(zephyr_interface INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")
target_compile_options(zephyr_interface INTERFACE ${CORE_FLAGS} -DKERNEL -Wall -Wextra -Werror -ffunction-sections
  "SHELL:-imacros ${AUTOCONF}")

add_executable(app "${EXTRA_ZEPHYR_MODULES}/examples/decrypt_image/vectors.c")
target_link_libraries(app PRIVATE zephyr_interface)
target_link_options(app PRIVATE ${CORE_FLAGS} --specs=rdimon.specs "LINKER:--section-start=.vectors=0")

function(zephyr_include_directories)
  target_include_directories(zephyr_interface INTERFACE ${ARGN})
endfunction()

macro(zephyr_library_named name)
  set(library ${name})
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC zephyr_interface)
  target_link_libraries(app PRIVATE ${name})
endmacro()

function(zephyr_library_sources)
  target_sources(${library} PRIVATE ${ARGN})
endfunction()

function(zephyr_library_compile_options)
  target_compile_options(${library} PRIVATE ${ARGN})
endfunction()

function(zephyr_library_compile_options_ifdef option)
  if(${option})
    zephyr_library_compile_options(${ARGN})
  endif()
endfunction()

function(zephyr_library_compile_definitions_ifdef option)
  if(${option})
    target_compile_definitions(${library} PRIVATE ${ARGN})
  endif()
endfunction()

set(ZEPHYR_CURRENT_MODULE_DIR "${EXTRA_ZEPHYR_MODULES}")
add_subdirectory("${ZEPHYR_CURRENT_MODULE_DIR}/${MODULE_CMAKE}" module)
