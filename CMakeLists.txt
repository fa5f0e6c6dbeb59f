# The library alone. The compiler's own macros pick the port, so the only input is your toolchain's flags.
cmake_minimum_required(VERSION 3.15...3.31)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/pyproject.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9]+(\\.[0-9]+)*" version "${version}")
project(allaes VERSION ${version} DESCRIPTION "AES for microcontrollers" LANGUAGES C)

set(profiles fast small tiny)
if(NOT DEFINED ALLAES_PROFILE)
  set(ALLAES_PROFILE fast CACHE STRING "Speed against size: fast, small or tiny")
endif()
if(NOT ALLAES_PROFILE IN_LIST profiles)
  message(FATAL_ERROR "ALLAES_PROFILE is \"${ALLAES_PROFILE}\": it must be fast, small or tiny")
endif()
option(ALLAES_PORTABLE "Use the portable C even on a core that has assembly" OFF)
option(ALLAES_TABLE_OPT_IN "Build the table engine on cores where it is not constant-time" OFF)
option(ALLAES_TABLES_IN_FLASH "Leave the tables in flash, where a cache leaks the key through time" OFF)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(ALLAES_INSTALL "Add install rules and a package for find_package" ${is_top_level})

file(GLOB c_sources CONFIGURE_DEPENDS common/lib/*.c common/arch/*.c common/arch/*/*.c)
add_library(allaes STATIC ${c_sources})
add_library(allaes::allaes ALIAS allaes)
target_include_directories(allaes PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common/include>")
target_compile_features(allaes PRIVATE c_std_99)

string(TOUPPER "${ALLAES_PROFILE}" profile)
target_compile_definitions(allaes PRIVATE
  $<$<NOT:$<STREQUAL:${profile},FAST>>:ALLAES_PROFILE_${profile}>
  $<$<BOOL:${ALLAES_PORTABLE}>:ALLAES_PORTABLE>
  $<$<BOOL:${ALLAES_TABLE_OPT_IN}>:ALLAES_TABLE_OPT_IN>
  $<$<BOOL:${ALLAES_TABLES_IN_FLASH}>:ALLAES_TABLES_IN_FLASH>)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # The C compiler assembles these, because toolchain files often name the core in CMAKE_C_FLAGS alone.
  file(GLOB assembly_sources CONFIGURE_DEPENDS common/arch/*.S common/arch/*/*.S
    aes128/*.S aes???ctr/*.S aes128ctrbs/*.S aes128ctrbs_masked/*.S)
  set_source_files_properties(${assembly_sources} PROPERTIES
    LANGUAGE C COMPILE_OPTIONS "-xassembler-with-cpp;$<$<C_COMPILER_ID:Clang,AppleClang>:-Qunused-arguments>")
  target_sources(allaes PRIVATE ${assembly_sources})

  # Optimised in every build type: these are the levels at which speed and constant time are checked.
  target_compile_options(allaes PRIVATE $<IF:$<STREQUAL:${profile},FAST>,-O2,-Os>
    -ffreestanding -ffunction-sections -fdata-sections)

  # No macro tells an M7 from an M4, so look for such a core's name wherever flags come from.
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  include(common/targets.gen.cmake)
  foreach(core IN LISTS cores_with_macros)
    string(REGEX MATCH "${core}" in_global "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}")
    set(in_target "$<FILTER:$<TARGET_PROPERTY:allaes,COMPILE_OPTIONS>,INCLUDE,${core}>")
    target_compile_definitions(allaes PRIVATE "$<$<BOOL:${in_global}${in_target}>:${macros_of_${core}}>")
  endforeach()
endif()

include(common/package/mbedtls.cmake)

if(ALLAES_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/allaes")
  install(TARGETS allaes EXPORT allaes
    ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}" INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY common/include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT allaes NAMESPACE allaes:: FILE allaes-config.cmake DESTINATION "${package_dir}")
  write_basic_package_version_file(allaes-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(FILES "${PROJECT_BINARY_DIR}/allaes-config-version.cmake" DESTINATION "${package_dir}")
endif()
