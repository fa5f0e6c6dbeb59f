/* Compiled, but never linked: build.rs reads each type's name, size and alignment from the object file. */
#include "../../../arch/table_select.h"
#include "../../../include/allaes.h"

#define DIGITS(n)                                                                                                      \
    {                                                                                                                  \
        '0' + (n) / 1000, '0' + (n) / 100 % 10, '0' + (n) / 10 % 10, '0' + (n) % 10, '>'                               \
    }
#define LAYOUT(type)                                                                                                   \
    _Static_assert(sizeof(type) < 10000, "a record has four digits");                                                  \
    const struct {                                                                                                     \
        char name[48], size[5], align[5];                                                                              \
    } layout_of_##type = {"<layout " #type, DIGITS(sizeof(type)), DIGITS(_Alignof(type))}

LAYOUT(allaes_enc_view);
LAYOUT(allaes_dec_view);
LAYOUT(allaes_ctr_view);
LAYOUT(allaes_ctr);
LAYOUT(allaes_cmac_stream);
LAYOUT(allaes_gcm);

LAYOUT(allaes128_key);
LAYOUT(allaes192_key);
LAYOUT(allaes256_key);
LAYOUT(allaes128_dec_key);
LAYOUT(allaes192_dec_key);
LAYOUT(allaes256_dec_key);

#ifdef ALLAES_HAS_TABLE
LAYOUT(allaes128_table_key);
LAYOUT(allaes192_table_key);
LAYOUT(allaes256_table_key);
LAYOUT(allaes128_table_dec_key);
LAYOUT(allaes192_table_dec_key);
LAYOUT(allaes256_table_dec_key);
#endif
