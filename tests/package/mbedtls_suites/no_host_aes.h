/* Mbed TLS's code for desktop processors' AES instructions reads its own context's members. */
#undef MBEDTLS_AESCE_C
#undef MBEDTLS_AESNI_C
#undef MBEDTLS_PADLOCK_C
