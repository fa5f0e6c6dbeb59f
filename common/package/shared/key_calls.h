/* What is done with an allaes_mbedtls_key_. ALLAES_MBEDTLS_TABLE picks the table engine over the constant-time one. */
#ifndef ALLAES_SHARED_KEY_CALLS_H
#define ALLAES_SHARED_KEY_CALLS_H

#include "key.h"

#ifdef ALLAES_MBEDTLS_TABLE
#define ENGINE(bits, function) allaes##bits##_table_##function
#define SCHEDULE(direction, bits) (&key->schedule.table_##direction##bits)
#else
#define ENGINE(bits, function) allaes##bits##_##function
#define SCHEDULE(direction, bits) (&key->schedule.direction##bits)
#endif

/* Runs STATEMENT(n) if `bits` is a supported key size n. */
#ifdef MBEDTLS_AES_ONLY_128_BIT_KEY_LENGTH
#define FOR_KEY_SIZE(bits, STATEMENT)                                                                                  \
    if ((bits) == 128)                                                                                                 \
    STATEMENT(128)
#else
#define FOR_KEY_SIZE(bits, STATEMENT)                                                                                  \
    if ((bits) == 128)                                                                                                 \
        STATEMENT(128);                                                                                                \
    else if ((bits) == 192)                                                                                            \
        STATEMENT(192);                                                                                                \
    else if ((bits) == 256)                                                                                            \
    STATEMENT(256)
#endif

#define SET_ENC_KEY(n) (ENGINE(n, setkey)(SCHEDULE(enc, n), bytes), key->enc_bits = n)
#define SET_DEC_KEY(n) (ENGINE(n, dec_setkey)(SCHEDULE(dec, n), bytes), key->dec_bits = n)
#define WIPE_ENC_KEY(n) allaes_wipe(SCHEDULE(enc, n), sizeof *SCHEDULE(enc, n))
#define WIPE_DEC_KEY(n) allaes_wipe(SCHEDULE(dec, n), sizeof *SCHEDULE(dec, n))
#define GET_CTR_VIEW(n) view = ENGINE(n, as_ctr)(SCHEDULE(enc, n))
#define GET_ENC_VIEW(n) view = ENGINE(n, as_enc)(SCHEDULE(enc, n))
#define GET_DEC_VIEW(n) view = ENGINE(n, as_dec)(SCHEDULE(dec, n))

/* Short jobs set a key up each time, so only the bytes that a schedule has used are ever wiped. */
static inline void init_key(allaes_mbedtls_key_ *key) { key->enc_bits = key->dec_bits = 0; }

static inline void wipe_key(allaes_mbedtls_key_ *key)
{
    FOR_KEY_SIZE(key->enc_bits, WIPE_ENC_KEY);
    FOR_KEY_SIZE(key->dec_bits, WIPE_DEC_KEY);
    init_key(key);
}

/* Each returns whether the size is supported. A schedule of the same kind is overwritten, and any other is wiped. */
static inline int set_enc_key(allaes_mbedtls_key_ *key, const uint8_t *bytes, size_t bits)
{
    if (key->enc_bits != bits || key->dec_bits)
        wipe_key(key);
    key->enc_bits = 0;
    FOR_KEY_SIZE(bits, SET_ENC_KEY);
    return key->enc_bits != 0;
}

static inline int set_dec_key(allaes_mbedtls_key_ *key, const uint8_t *bytes, size_t bits)
{
    if (key->dec_bits != bits || key->enc_bits)
        wipe_key(key);
    key->dec_bits = 0;
    FOR_KEY_SIZE(bits, SET_DEC_KEY);
    return key->dec_bits != 0;
}

/* A view has a null kernel if there is no key for that direction. */
static inline allaes_ctr_view ctr_view(const allaes_mbedtls_key_ *key)
{
    allaes_ctr_view view = {NULL, NULL};
    FOR_KEY_SIZE(key->enc_bits, GET_CTR_VIEW);
    return view;
}

static inline allaes_enc_view enc_view(const allaes_mbedtls_key_ *key)
{
    allaes_enc_view view = {NULL, NULL};
    FOR_KEY_SIZE(key->enc_bits, GET_ENC_VIEW);
    return view;
}

static inline allaes_dec_view dec_view(const allaes_mbedtls_key_ *key)
{
    allaes_dec_view view = {NULL, NULL};
    FOR_KEY_SIZE(key->dec_bits, GET_DEC_VIEW);
    return view;
}

#endif
