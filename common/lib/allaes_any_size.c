/* The default engine with a key size that is chosen at run time. */
#include "any_size.h"

DEFINE_SETKEY(allaes_setkey, allaes_key, allaes128_setkey, allaes192_setkey, allaes256_setkey)
DEFINE_SETKEY(allaes_dec_setkey, allaes_dec_key, allaes128_dec_setkey, allaes192_dec_setkey, allaes256_dec_setkey)
DEFINE_VIEW(allaes_ctr_view, allaes_as_ctr, allaes_key, allaes128_as_ctr, allaes192_as_ctr, allaes256_as_ctr)
DEFINE_VIEW(allaes_enc_view, allaes_as_enc, allaes_key, allaes128_as_enc, allaes192_as_enc, allaes256_as_enc)
DEFINE_VIEW(allaes_dec_view, allaes_as_dec, allaes_dec_key, allaes128_as_dec, allaes192_as_dec, allaes256_as_dec)
