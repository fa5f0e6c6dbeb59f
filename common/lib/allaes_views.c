/* The header's inline views, as symbols that other languages can bind to. Under C99's rules, an extern declaration
 * makes this file hold the definition. */
#define ALLAES_INLINE_ inline
#define ALLAES_DEFINING_VIEWS_
#include "../arch/table_select.h"
#include "../include/allaes.h"

extern allaes_ctr_view allaes128_as_ctr(const allaes128_key *key);
extern allaes_enc_view allaes128_as_enc(const allaes128_key *key);
extern allaes_dec_view allaes128_as_dec(const allaes128_dec_key *key);
extern allaes_ctr_view allaes192_as_ctr(const allaes192_key *key);
extern allaes_enc_view allaes192_as_enc(const allaes192_key *key);
extern allaes_dec_view allaes192_as_dec(const allaes192_dec_key *key);
extern allaes_ctr_view allaes256_as_ctr(const allaes256_key *key);
extern allaes_enc_view allaes256_as_enc(const allaes256_key *key);
extern allaes_dec_view allaes256_as_dec(const allaes256_dec_key *key);

#ifdef ALLAES_HAS_TABLE
extern allaes_ctr_view allaes128_table_as_ctr(const allaes128_table_key *key);
extern allaes_enc_view allaes128_table_as_enc(const allaes128_table_key *key);
extern allaes_dec_view allaes128_table_as_dec(const allaes128_table_dec_key *key);
extern allaes_ctr_view allaes192_table_as_ctr(const allaes192_table_key *key);
extern allaes_enc_view allaes192_table_as_enc(const allaes192_table_key *key);
extern allaes_dec_view allaes192_table_as_dec(const allaes192_table_dec_key *key);
extern allaes_ctr_view allaes256_table_as_ctr(const allaes256_table_key *key);
extern allaes_enc_view allaes256_table_as_enc(const allaes256_table_key *key);
extern allaes_dec_view allaes256_table_as_dec(const allaes256_table_dec_key *key);
#endif

#ifdef ALLAES_ARCH_ARMV7M
extern allaes_ctr_view allaes128_masked_as_ctr(allaes128_masked_key *key);
extern allaes_enc_view allaes128_masked_as_enc(allaes128_masked_key *key);
extern allaes_ctr_view allaes256_masked_as_ctr(allaes256_masked_key *key);
extern allaes_enc_view allaes256_masked_as_enc(allaes256_masked_key *key);
extern allaes_ctr_view allaes128_masked_order2_as_ctr(allaes128_masked_order2_key *key);
extern allaes_enc_view allaes128_masked_order2_as_enc(allaes128_masked_order2_key *key);
extern allaes_ctr_view allaes128_masked_lean_as_ctr(allaes128_masked_lean_key *key);
#endif
