/* The table engine with a key size that is chosen at run time. */
#include "../arch/table_select.h"
#include "any_size.h"

#ifdef ALLAES_HAS_TABLE

DEFINE_SETKEY(allaes_table_setkey, allaes_table_key, allaes128_table_setkey, allaes192_table_setkey,
              allaes256_table_setkey)
DEFINE_SETKEY(allaes_table_dec_setkey, allaes_table_dec_key, allaes128_table_dec_setkey, allaes192_table_dec_setkey,
              allaes256_table_dec_setkey)
DEFINE_VIEW(allaes_ctr_view, allaes_table_as_ctr, allaes_table_key, allaes128_table_as_ctr, allaes192_table_as_ctr,
            allaes256_table_as_ctr)
DEFINE_VIEW(allaes_enc_view, allaes_table_as_enc, allaes_table_key, allaes128_table_as_enc, allaes192_table_as_enc,
            allaes256_table_as_enc)
DEFINE_VIEW(allaes_dec_view, allaes_table_as_dec, allaes_table_dec_key, allaes128_table_as_dec, allaes192_table_as_dec,
            allaes256_table_as_dec)

#endif
