if(NOT CONFIG_ALLAES)
  return()
endif()

set(root "${ZEPHYR_CURRENT_MODULE_DIR}")
zephyr_include_directories("${root}/common/include" include)

zephyr_library_named(allaes)
file(GLOB sources CONFIGURE_DEPENDS
  "${root}/common/lib/*.c" "${root}/common/arch/*.[cS]" "${root}/common/arch/*/*.[cS]"
  "${root}/aes128/*.S" "${root}/aes???ctr/*.S" "${root}/aes128ctrbs/*.S" "${root}/aes128ctrbs_masked/*.S")
zephyr_library_sources(${sources})

foreach(option PROFILE_SMALL PROFILE_TINY PORTABLE TABLE_OPT_IN TABLES_IN_FLASH)
  zephyr_library_compile_definitions_ifdef(CONFIG_ALLAES_${option} ALLAES_${option})
endforeach()
# Any Thumb-2 core with a data cache is treated as an M7 is: naming the table engine fails to link.
zephyr_library_compile_definitions_ifdef(CONFIG_ALLAES_TABLE_ENGINE_LEAKS ALLAES_CORTEX_M7)

# Optimised whatever the image's level: these are the levels at which speed and constant time are checked.
if(CONFIG_ALLAES_PROFILE_FAST)
  zephyr_library_compile_options(-O2 -ffreestanding)
else()
  zephyr_library_compile_options(-Os -ffreestanding)
endif()
zephyr_library_compile_options_ifdef(CONFIG_TRAP_UNALIGNED_ACCESS -mno-unaligned-access)

if(CONFIG_ALLAES_MBEDTLS)
  # For the whole image, since they change the layout of Mbed TLS's contexts.
  zephyr_compile_definitions(MBEDTLS_AES_ALT MBEDTLS_GCM_ALT MBEDTLS_CCM_ALT MBEDTLS_CMAC_ALT)
  zephyr_include_directories("${root}/common/package/mbedtls")

  file(GLOB adapter CONFIGURE_DEPENDS "${root}/common/package/mbedtls/*.c")
  zephyr_library_sources(${adapter})
  zephyr_library_compile_definitions_ifdef(CONFIG_ALLAES_ENGINE_TABLE ALLAES_MBEDTLS_TABLE)
  zephyr_library_link_libraries(mbedTLS)
endif()
