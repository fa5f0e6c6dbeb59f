# A user's project with Mbed TLS, for QEMU's Cortex-M4. ENGINE is empty, or TABLE.
cmake_minimum_required(VERSION 3.15)
project(tls C)
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
set(ENABLE_TESTING OFF CACHE BOOL "")
add_compile_definitions(MBEDTLS_CONFIG_FILE="${PROJECT_SOURCE_DIR}/small_config.h")
add_subdirectory("${ALLAES_SOURCE}" allaes)
add_subdirectory("${MBEDTLS_SOURCE}" mbedtls EXCLUDE_FROM_ALL)
allaes_add_to_mbedtls(mbedcrypto ${ENGINE})

add_executable(tls tls.c "${ALLAES_SOURCE}/examples/decrypt_image/vectors.c")
target_link_libraries(tls PRIVATE mbedtls)
target_link_options(tls PRIVATE --specs=rdimon.specs
  "LINKER:--section-start=.vectors=0,--wrap=allaes_gcm_open,--wrap=allaes_ccm_open")
