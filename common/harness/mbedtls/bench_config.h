/* Mbed TLS 2.28 or 3.6 with AES and its modes alone, otherwise as it comes. */
#define MBEDTLS_HAVE_ASM
#define MBEDTLS_AES_C
#define MBEDTLS_CIPHER_C
#define MBEDTLS_CIPHER_MODE_CBC
#define MBEDTLS_CIPHER_MODE_CTR
#define MBEDTLS_CIPHER_MODE_XTS
#define MBEDTLS_CMAC_C
#define MBEDTLS_CCM_C
#define MBEDTLS_GCM_C
#define MBEDTLS_NIST_KW_C

/* The firmware has no heap, and the cipher layer allocates its contexts. */
#define MBEDTLS_PLATFORM_C
#define MBEDTLS_PLATFORM_MEMORY
#define MBEDTLS_PLATFORM_NO_STD_FUNCTIONS
#define MBEDTLS_MEMORY_BUFFER_ALLOC_C
#define MBEDTLS_PLATFORM_EXIT_MACRO(status) __builtin_trap()

/* Its tables take 8.5 KiB, which the STM32L100's RAM cannot spare beside two 4 KiB buffers. */
#ifdef STM32L1
#define MBEDTLS_AES_ROM_TABLES
#endif
