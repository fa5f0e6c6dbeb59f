/* The functions of a key whose size is chosen at run time, from those of its three sizes. Each engine has a file of
 * its own, so that a link without --gc-sections takes only the one that it names. */
#ifndef ALLAES_ANY_SIZE_H
#define ALLAES_ANY_SIZE_H

#define ALLAES_DEFINING_VIEWS_
#include "../include/allaes.h"

/* A key must leave nothing of an earlier one of another size, and no port need fill its whole struct. */
#define DEFINE_SETKEY(name, key_type, set128, set192, set256)                                                          \
    allaes_status name(key_type *key, const uint8_t *bytes, size_t len)                                                \
    {                                                                                                                  \
        if (len != 16 && len != 24 && len != 32)                                                                       \
            return ALLAES_ERR_LENGTH;                                                                                  \
        allaes_wipe(&key->sized, sizeof key->sized);                                                                   \
        key->len = (uint32_t)len;                                                                                      \
        if (len == 16)                                                                                                 \
            set128(&key->sized.aes128, bytes);                                                                         \
        else if (len == 24)                                                                                            \
            set192(&key->sized.aes192, bytes);                                                                         \
        else                                                                                                           \
            set256(&key->sized.aes256, bytes);                                                                         \
        return ALLAES_OK;                                                                                              \
    }

#define DEFINE_VIEW(view_type, name, key_type, view128, view192, view256)                                              \
    view_type name(const key_type *key)                                                                                \
    {                                                                                                                  \
        if (key->len == 32)                                                                                            \
            return view256(&key->sized.aes256);                                                                        \
        if (key->len == 24)                                                                                            \
            return view192(&key->sized.aes192);                                                                        \
        return view128(&key->sized.aes128);                                                                            \
    }

#endif
