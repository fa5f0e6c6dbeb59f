// A user's C++ program. It prints tags, and whether each kind of object leaves its memory zeroed.
extern "C" {
#include "runtime.h"
}
#include <allaes.hpp>

inline void *operator new(size_t, void *place) noexcept { return place; }

static const uint8_t key_bytes[16] = {0x2b, 0x7e, 0x15, 0x16, 0x28, 0xae, 0xd2, 0xa6,
                                      0xab, 0xf7, 0x15, 0x88, 0x09, 0xcf, 0x4f, 0x3c};
alignas(8) static uint8_t place[sizeof(allaes_gcm_table)];

static bool is_zeroed()
{
    uint8_t any = 0;
    for (const volatile uint8_t &byte : place)
        any |= byte;
    return !any;
}

template <class T> static void destroy(T *object)
{
    bool held_a_secret = !is_zeroed();
    object->~T();
    print(held_a_secret && is_zeroed() ? "wiped" : "left behind");
}

int main()
{
    const allaes::aes128 key(key_bytes);
    uint8_t tag[16];
    allaes_cmac(key.as_enc(), tag, nullptr, 0);
    print_hex(tag, sizeof tag);

    destroy(new (place) allaes::aes128(key_bytes));
    destroy(new (place) allaes::aes128_table_dec(key_bytes));
    auto *gcm = new (place) allaes::wiped<allaes_gcm>;
    allaes_gcm_init(gcm, key.as_ctr());
    destroy(gcm);
    allaes::wiped<allaes_gcm> with_table;
    auto *table = new (place) allaes::wiped<allaes_gcm_table>;
    allaes_gcm_init_with_table(&with_table, key.as_ctr(), table);
    destroy(table);

    auto *any_size = new (place) allaes::wiped<allaes_key>;
    allaes::wiped<allaes_ccm_stream> ccm;
    const allaes_bytes parts[] = {allaes::part(key_bytes)};
    if (allaes_setkey(any_size, key_bytes, 16) || allaes_ccm_start(&ccm, allaes_as_enc(any_size), 8, tag, 13, 0, 0) ||
        allaes_siv_seal(key.as_enc(), allaes_as_ctr(any_size), nullptr, tag, parts, 1, nullptr, 0))
        return 1;
    destroy(any_size);
    print_hex(tag, sizeof tag);

    auto *plain = new (place) allaes128_key; // the control: C's own type does not wipe itself
    allaes128_setkey(plain, key_bytes);
    destroy(plain);
    return 0;
}
