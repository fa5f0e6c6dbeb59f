/* SIV (RFC 5297). */
#include "cmac.h"
#include "modes.h"

#define MAX_PARTS 126 /* the text is the 127th */

DEFINE_SCRUBBED(scrubbed, 416)

typedef struct {
    const allaes_enc_view *mac_key;
    const allaes_ctr_view *ctr_key;
    const allaes_bytes *parts;
    size_t part_count;
} siv_call;

/* S2V: one tag for the parts and the text. A masked engine's failure stays with the stream, up to the last tag. */
ALLAES_NOINLINE static allaes_status make_tag(const siv_call *call, uint8_t tag[16], const uint8_t *text, size_t len)
{
    allaes_cmac_stream mac;
    uint32_t sum[4];
    allaes_cmac_start(&mac, *call->mac_key);
    zero_block(sum);
    allaes_cmac_absorb(&mac, (const uint8_t *)sum, 16);
    allaes_cmac_tag(&mac, (uint8_t *)sum);
    for (size_t i = 0; i < call->part_count; i++) {
        allaes_cmac_absorb(&mac, call->parts[i].data, call->parts[i].len);
        allaes_cmac_tag(&mac, tag);
        double_block(sum, sum);
        xor_block(sum, sum, tag);
    }
    if (len >= 16) {
        allaes_cmac_absorb(&mac, text, len - 16);
        xor_block(sum, sum, text + len - 16);
    } else {
        double_block(sum, sum);
        allaes_xor_bytes(sum, sum, text, len);
        ((uint8_t *)sum)[len] ^= 0x80;
    }
    allaes_cmac_absorb(&mac, (const uint8_t *)sum, 16);
    return allaes_cmac_tag(&mac, tag);
}

/* The tag travels with the message, so it is public, as the CTR kernels need their counter to be. */
ALLAES_NOINLINE static allaes_status crypt_text(const siv_call *call, const uint8_t tag[16], uint8_t *out,
                                                const uint8_t *in, size_t len)
{
    allaes_ctr ctr;
    uint32_t iv[4];
    for (unsigned i = 0; i < 4; i++)
        iv[i] = allaes_declassify(load_word(tag + 4 * i));
    iv[2] &= big_endian(0x7fffffff);
    iv[3] &= big_endian(0x7fffffff);
    allaes_ctr_init(&ctr, *call->ctr_key, (const uint8_t *)iv);
    return allaes_ctr_xor(&ctr, out, in, len);
}

ALLAES_NOINLINE static allaes_status seal(const siv_call *call, uint8_t *out, uint8_t tag[16], const uint8_t *in,
                                          size_t len)
{
    uint8_t made[16];
    allaes_status status = make_tag(call, made, in, len);
    if (status == ALLAES_OK)
        status = crypt_text(call, made, out, in, len);
    else
        allaes_wipe(out, len);
    if (status == ALLAES_OK)
        allaes_copy_bytes(tag, made, 16);
    else
        allaes_wipe(tag, 16);
    return status;
}

ALLAES_NOINLINE static allaes_status unseal(const siv_call *call, uint8_t *out, const uint8_t tag[16],
                                            const uint8_t *in, size_t len)
{
    uint8_t made[16];
    allaes_status status = crypt_text(call, tag, out, in, len);
    if (status != ALLAES_OK)
        return status;
    status = make_tag(call, made, out, len);
    if (status == ALLAES_OK)
        status = allaes_compare_tags(tag, made, 16);
    if (status != ALLAES_OK)
        allaes_wipe(out, len);
    return status;
}

allaes_status allaes_siv_seal(allaes_enc_view mac_key, allaes_ctr_view ctr_key, uint8_t *out, uint8_t tag[16],
                              const allaes_bytes *parts, size_t part_count, const uint8_t *in, size_t len)
{
    siv_call call = {&mac_key, &ctr_key, parts, part_count};
    return part_count > MAX_PARTS ? ALLAES_ERR_LENGTH : scrubbed(seal(&call, out, tag, in, len));
}

allaes_status allaes_siv_open(allaes_enc_view mac_key, allaes_ctr_view ctr_key, uint8_t *out, const uint8_t tag[16],
                              const allaes_bytes *parts, size_t part_count, const uint8_t *in, size_t len)
{
    siv_call call = {&mac_key, &ctr_key, parts, part_count};
    return part_count > MAX_PARTS ? ALLAES_ERR_LENGTH : scrubbed(unseal(&call, out, tag, in, len));
}
