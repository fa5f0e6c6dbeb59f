/* With its own AES gone, nothing can pass by falling back to it. Camellia, ARIA and DES do fall back. */
#define MBEDTLS_PSA_CRYPTO_CONFIG
#undef MBEDTLS_AES_C
#undef MBEDTLS_AESCE_C
#undef MBEDTLS_AESNI_C
#undef MBEDTLS_PADLOCK_C
#undef MBEDTLS_NIST_KW_C

/* The core then hands the driver the caller's own buffers. */
#define MBEDTLS_PSA_ASSUME_EXCLUSIVE_BUFFERS

/* Mbed TLS drops its ECB for every cipher when a driver has it for one. */
#define MBEDTLS_PSA_BUILTIN_ALG_ECB_NO_PADDING 1

/* Lets a suite's cases for AES run. */
#define HAVE_CONSTANT_TIME_AES
