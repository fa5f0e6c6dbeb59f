/** allaes for C++11: keys and contexts that wipe themselves. The modes are the C functions of allaes.h.
 *
 *     allaes::aes128 key(bytes);                 // bytes must be a uint8_t[16]
 *     allaes::wiped<allaes_gcm> gcm;
 *     allaes_gcm_init(&gcm, key.as_ctr());
 *
 * It needs no C++ library, exceptions or RTTI. */
#ifndef ALLAES_HPP
#define ALLAES_HPP

#include "allaes.h"

namespace allaes
{

/** Any key, context or table of allaes.h, zeroed when it is made and when it is destroyed. Its address converts to that
 * of the C type. It cannot be copied or moved, since that would spread secrets and leave views behind. */
template <class T> struct wiped : T {
    wiped() noexcept { allaes_wipe(static_cast<T *>(this), sizeof(T)); }
    ~wiped() { allaes_wipe(static_cast<T *>(this), sizeof(T)); }
    wiped(const wiped &) = delete;
    wiped &operator=(const wiped &) = delete;
};

/* A view of a temporary would outlive its key, so it does not compile. */
#define ALLAES_CLASSES_(name, E, key_bytes)                                                                            \
    class name                                                                                                         \
    {                                                                                                                  \
        wiped<E##_key> key_;                                                                                           \
                                                                                                                       \
      public:                                                                                                          \
        explicit name(const uint8_t (&bytes)[key_bytes]) noexcept { E##_setkey(&key_, bytes); }                        \
        allaes_ctr_view as_ctr() const &noexcept { return E##_as_ctr(&key_); }                                         \
        allaes_enc_view as_enc() const &noexcept { return E##_as_enc(&key_); }                                         \
        allaes_ctr_view as_ctr() const && = delete;                                                                    \
        allaes_enc_view as_enc() const && = delete;                                                                    \
    };                                                                                                                 \
    class name##_dec                                                                                                   \
    {                                                                                                                  \
        wiped<E##_dec_key> key_;                                                                                       \
                                                                                                                       \
      public:                                                                                                          \
        explicit name##_dec(const uint8_t (&bytes)[key_bytes]) noexcept { E##_dec_setkey(&key_, bytes); }              \
        allaes_dec_view as_dec() const &noexcept { return E##_as_dec(&key_); }                                         \
        allaes_dec_view as_dec() const && = delete;                                                                    \
    };

/** aes128, aes128_dec, aes128_table, aes128_table_dec, and likewise for 192 and 256. Setting a masked key can fail,
 * so declare a wiped<allaes128_masked_key> and check allaes128_masked_setkey. Do the same with wiped<allaes_key> and
 * allaes_setkey when a key's size is known only at run time. */
ALLAES_CLASSES_(aes128, allaes128, 16)
ALLAES_CLASSES_(aes192, allaes192, 24)
ALLAES_CLASSES_(aes256, allaes256, 32)
ALLAES_CLASSES_(aes128_table, allaes128_table, 16)
ALLAES_CLASSES_(aes192_table, allaes192_table, 24)
ALLAES_CLASSES_(aes256_table, allaes256_table, 32)
#undef ALLAES_CLASSES_

/** One associated part for SIV, from an array. */
template <size_t len> constexpr allaes_bytes part(const uint8_t (&bytes)[len]) noexcept { return {bytes, len}; }

} // namespace allaes

#endif
