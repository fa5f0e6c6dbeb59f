# A user's project with Mbed TLS, for a Cortex-M4. ENGINE is empty, TABLE, or OWN for Mbed TLS without allaes.
# WITH_PSA, for 3.6, adds PSA Crypto and its driver.
cmake_minimum_required(VERSION 3.18)
project(tls C)
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
set(ENABLE_TESTING OFF CACHE BOOL "")
add_compile_definitions(MBEDTLS_CONFIG_FILE="${PROJECT_SOURCE_DIR}/small_config.h" $<$<BOOL:${WITH_PSA}>:WITH_PSA>)
add_subdirectory("${MBEDTLS_SOURCE}" mbedtls EXCLUDE_FROM_ALL)
if(ENGINE STREQUAL "OWN")
  # Where the rest is at -O3, this is the level at which its AES is fastest.
  set_source_files_properties("${MBEDTLS_SOURCE}/library/aes.c" TARGET_DIRECTORY mbedcrypto
    PROPERTIES COMPILE_OPTIONS -Os)
else()
  add_subdirectory("${ALLAES_SOURCE}" allaes)
  allaes_add_to_mbedtls(mbedcrypto ${ENGINE})
  if(WITH_PSA)
    allaes_add_to_psa(mbedcrypto ${ENGINE})
  endif()
endif()

set(vectors "${ALLAES_SOURCE}/examples/decrypt_image/vectors.c")
set(for_qemu --specs=rdimon.specs "LINKER:--section-start=.vectors=0")

add_executable(tls tls.c no_random.c "${vectors}")
target_link_libraries(tls PRIVATE mbedtls)
target_link_options(tls PRIVATE ${for_qemu} "LINKER:--wrap=allaes_gcm_open,--wrap=allaes_ccm_open")

add_executable(psa psa.c no_random.c "${vectors}")
target_link_libraries(psa PRIVATE mbedcrypto)
target_link_options(psa PRIVATE ${for_qemu})

add_executable(jobs jobs.c no_random.c)
target_link_libraries(jobs PRIVATE mbedcrypto)
target_link_options(jobs PRIVATE --specs=nosys.specs)
