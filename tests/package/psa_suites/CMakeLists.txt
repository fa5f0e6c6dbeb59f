# Mbed TLS 3.6 with the PSA driver as its only AES, and its own test suites, for the host.
cmake_minimum_required(VERSION 3.15)
project(suites C)
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
set(ENABLE_TESTING ON CACHE BOOL "")
add_compile_definitions(MBEDTLS_USER_CONFIG_FILE="${PROJECT_SOURCE_DIR}/no_own_aes.h")
add_compile_options(-Wno-error=unused-function) # its cipher_wrap.c has two in this configuration
add_subdirectory("${ALLAES_SOURCE}" allaes)
add_subdirectory("${MBEDTLS_SOURCE}" mbedtls)
allaes_add_to_psa(mbedcrypto ONLY)

# The suites' helpers include PSA's headers without linking to it.
foreach(helpers mbedtls_test mbedtls_test_helpers)
  target_link_libraries(${helpers} PRIVATE mbedcrypto)
endforeach()
