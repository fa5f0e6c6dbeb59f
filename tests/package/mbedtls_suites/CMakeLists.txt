# Mbed TLS in its default configuration, with the adapter and its own test suites, for the host.
cmake_minimum_required(VERSION 3.15)
project(suites C)
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
set(ENABLE_TESTING ON CACHE BOOL "")
add_compile_definitions(MBEDTLS_USER_CONFIG_FILE="${PROJECT_SOURCE_DIR}/no_host_aes.h")
add_subdirectory("${ALLAES_SOURCE}" allaes)
add_subdirectory("${MBEDTLS_SOURCE}" mbedtls)
allaes_add_to_mbedtls(mbedcrypto)
