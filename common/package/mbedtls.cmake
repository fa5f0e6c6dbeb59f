# Two ways into an Mbed TLS that is built in the same project. Each takes its `mbedcrypto` or `tfpsacrypto` target.

# Replaces the AES, GCM, CCM and CMAC of Mbed TLS 2.28 or 3.6.
function(allaes_add_to_mbedtls target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "TABLE" "" "")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "allaes_add_to_mbedtls takes a target and optionally TABLE, not ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_target_property(sources ${target} SOURCES)
  if(sources MATCHES "tf_psa_crypto_")
    message(FATAL_ERROR "Mbed TLS 4 has no _ALT hooks: use allaes_add_to_psa(${target})")
  endif()
  _allaes_add_folder(${target} mbedtls ${arg_TABLE})
  # Empty, so that a configuration file may define them too.
  target_compile_definitions(${target} PUBLIC MBEDTLS_AES_ALT= MBEDTLS_GCM_ALT= MBEDTLS_CCM_ALT= MBEDTLS_CMAC_ALT=)
endfunction()

# Adds the PSA driver to Mbed TLS 3.6 or TF-PSA-Crypto. They expect a driver's contexts and calls to be written into four
# of their files, so this builds from edited copies of those, and leaves their tree alone.
function(allaes_add_to_psa target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "TABLE;ONLY" "" "")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "allaes_add_to_psa takes a target and optionally TABLE and ONLY, not ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_target_property(root allaes SOURCE_DIR)
  get_target_property(core ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  set(headers "${core}/../include/psa")
  if(NOT "psa_crypto.c" IN_LIST sources OR NOT EXISTS "${headers}/crypto_driver_contexts_key_derivation.h")
    message(FATAL_ERROR "allaes_add_to_psa needs, once, the crypto target of Mbed TLS 3.6 or of TF-PSA-Crypto")
  endif()

  set(copies "${CMAKE_CURRENT_BINARY_DIR}/allaes_psa_${target}")
  set(types "\n#include \"${root}/common/package/psa/allaes_psa_types.h\"\ntypedef union")
  _allaes_copy_with("${headers}/crypto_driver_contexts_primitives.h" "${copies}/allaes_contexts_primitives.h"
    "\ntypedef union" "${types}"
    "} psa_driver_cipher_context_t" "    allaes_cipher_operation_t allaes_ctx;\n\\0")
  _allaes_copy_with("${headers}/crypto_driver_contexts_composites.h" "${copies}/allaes_contexts_composites.h"
    "} psa_driver_(mac|aead)_context_t" "    allaes_\\1_operation_t allaes_ctx;\n\\0")
  _allaes_copy_with("${headers}/crypto_struct.h" "${copies}/allaes_crypto_struct.h"
    "psa/crypto_driver_contexts_(primitives|composites)" "allaes_contexts_\\1")
  _allaes_copy_with("${core}/psa_crypto.c" "${copies}/psa_crypto.c"
    "#include \"psa_crypto_driver_wrappers.h\"" "\\0\n#include \"allaes_psa_dispatch.h\"")

  list(TRANSFORM sources REPLACE "^psa_crypto\\.c$" "${copies}/psa_crypto.c")
  set_target_properties(${target} PROPERTIES SOURCES "${sources}")
  _allaes_add_folder(${target} psa ${arg_TABLE})

  # A macro, where an include path would depend on its order. Whatever includes psa/crypto.h must see it.
  set(definitions "MBEDTLS_PSA_CRYPTO_STRUCT_FILE=\"${copies}/allaes_crypto_struct.h\"")
  if(arg_ONLY)
    foreach(name KEY_TYPE_AES ALG_ECB_NO_PADDING ALG_CBC_NO_PADDING ALG_CBC_PKCS7 ALG_CTR ALG_CCM_STAR_NO_TAG ALG_CFB
                 ALG_OFB ALG_CMAC ALG_CCM ALG_GCM)
      list(APPEND definitions MBEDTLS_PSA_ACCEL_${name}=)
    endforeach()
  endif()
  target_compile_definitions(${target} PUBLIC ${definitions})
  foreach(source IN LISTS sources)
    if(source MATCHES "^\\$<TARGET_OBJECTS:(.*)>$")
      target_compile_definitions(${CMAKE_MATCH_1} PRIVATE ${definitions})
    endif()
  endforeach()
endfunction()

function(_allaes_add_folder target folder with_table)
  get_target_property(root allaes SOURCE_DIR)
  file(GLOB sources CONFIGURE_DEPENDS "${root}/common/package/${folder}/*.c")
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}/common/package/${folder}>")
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${with_table}>:ALLAES_MBEDTLS_TABLE>)
  target_link_libraries(${target} PUBLIC $<BUILD_INTERFACE:allaes>)
endfunction()

# After the two paths come pairs of a regular expression and its replacement.
function(_allaes_copy_with original copy)
  file(READ "${original}" text)
  foreach(pattern RANGE 2 ${ARGC} 2)
    math(EXPR replacement "${pattern} + 1")
    if(replacement LESS ARGC)
      if(NOT text MATCHES "${ARGV${pattern}}")
        message(FATAL_ERROR "allaes does not know this version of ${original}: it lacks `${ARGV${pattern}}`")
      endif()
      string(REGEX REPLACE "${ARGV${pattern}}" "${ARGV${replacement}}" text "${text}")
    endif()
  endforeach()
  file(WRITE "${copy}.new" "${text}")
  configure_file("${copy}.new" "${copy}" COPYONLY) # which leaves an unchanged file's time alone
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${original}")
endfunction()
