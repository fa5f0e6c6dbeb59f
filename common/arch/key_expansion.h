/* FIPS 197's key expansion (section 5.2), for the ports that have an S-box on words. They are little-endian. */
#ifndef ALLAES_KEY_EXPANSION_H
#define ALLAES_KEY_EXPANSION_H

#include "columns.h"

/* `length` is the key's, in words. */
ALLAES_INLINE void expand_key(uint32_t *words, const uint8_t *bytes, unsigned length, uint32_t (*sub_word)(uint32_t))
{
    uint32_t *const end = words + 4 * (length + 7), *next = words, word = 0, round_constant = 1;
    for (; next != words + length; bytes += 4)
        *next++ = word = load_word(bytes);
    for (unsigned column = 0; next != end;) {
        word = sub_word(word);
        if (column == 0) {
            word = rotate_right(word, 8) ^ round_constant;
            round_constant = round_constant == 0x80 ? 0x1b : round_constant << 1;
        }
        const uint32_t *const stop = next + (length == 6 && next + 4 != end ? 6 : 4);
        do
            *next++ = word ^= *words++;
        while (next != stop);
        column ^= length / 8 * 4;
    }
}

#endif
