/* CMAC in steps, for SIV. The caller scrubs. */
#ifndef ALLAES_CMAC_H
#define ALLAES_CMAC_H

#include "../include/allaes.h"
#include "declassify.h"

allaes_status allaes_cmac_absorb(allaes_cmac_stream *stream, const uint8_t *in, size_t len);

/* Ends a message. The stream is ready for another, and may keep its subkey. It also keeps a failure. */
allaes_status allaes_cmac_tag(allaes_cmac_stream *stream, uint8_t tag[16]);

/* Multiplies by x in CMAC's field, whose blocks are big-endian. */
ALLAES_INLINE void double_block(uint32_t out[4], const uint32_t in[4])
{
    uint32_t a = big_endian(in[0]), b = big_endian(in[1]), c = big_endian(in[2]), d = big_endian(in[3]);
    out[0] = big_endian(a << 1 | b >> 31);
    out[1] = big_endian(b << 1 | c >> 31);
    out[2] = big_endian(c << 1 | d >> 31);
    out[3] = big_endian(d << 1 ^ (opaque(0 - (a >> 31)) & 0x87));
}

#endif
