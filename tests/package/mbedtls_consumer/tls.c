/* Mbed TLS's own self-tests on the adapter, then a client that sends a server one good record and one damaged. */
#include "mbedtls/aes.h"
#include "mbedtls/ccm.h"
#include "mbedtls/cmac.h"
#include "mbedtls/ctr_drbg.h"
#include "mbedtls/gcm.h"
#include "mbedtls/nist_kw.h"
#include "mbedtls/ssl.h"

#include <stdio.h>
#include <string.h>

/* The linker sends these two calls through counters, to show that records reach our modes. */
static unsigned aead_calls;
#define PARAMETERS                                                                                                     \
    void *out, void *tag, size_t tag_len, void *iv, size_t iv_len, void *aad, size_t aad_len, void *in, size_t len
#define COUNT_CALLS(function, key_type)                                                                                \
    allaes_status __real_##function(key_type key, PARAMETERS);                                                         \
    allaes_status __wrap_##function(key_type key, PARAMETERS)                                                          \
    {                                                                                                                  \
        aead_calls++;                                                                                                  \
        return __real_##function(key, out, tag, tag_len, iv, iv_len, aad, aad_len, in, len);                           \
    }
COUNT_CALLS(allaes_gcm_open, const allaes_gcm *)
COUNT_CALLS(allaes_ccm_open, allaes_enc_view)

typedef struct endpoint {
    mbedtls_ssl_context ssl;
    mbedtls_ssl_config config;
    struct endpoint *peer;
    unsigned char inbox[1024];
    size_t waiting;
} endpoint;

static int send_to_peer(void *context, const unsigned char *data, size_t len)
{
    endpoint *peer = ((endpoint *)context)->peer;
    memcpy(peer->inbox + peer->waiting, data, len);
    peer->waiting += len;
    return (int)len;
}

static int receive(void *context, unsigned char *data, size_t len)
{
    endpoint *self = context;
    if (len > self->waiting)
        return MBEDTLS_ERR_SSL_WANT_READ;
    memcpy(data, self->inbox, len);
    memmove(self->inbox, self->inbox + len, self->waiting -= len);
    return (int)len;
}

static int counting_bytes(void *context, unsigned char *out, size_t len)
{
    static unsigned char next;
    (void)context;
    while (len--)
        *out++ = next++;
    return 0;
}

static int set_up(endpoint *self, endpoint *peer, int role, const int *suites)
{
    static const unsigned char psk[] = "a shared secret", identity[] = "client";
    self->peer = peer;
    self->waiting = 0;
    mbedtls_ssl_init(&self->ssl);
    mbedtls_ssl_config_init(&self->config);
    if (mbedtls_ssl_config_defaults(&self->config, role, MBEDTLS_SSL_TRANSPORT_STREAM, MBEDTLS_SSL_PRESET_DEFAULT))
        return 1;
    mbedtls_ssl_conf_rng(&self->config, counting_bytes, NULL);
    mbedtls_ssl_conf_ciphersuites(&self->config, suites);
    mbedtls_ssl_set_bio(&self->ssl, self, send_to_peer, receive, NULL);
    return mbedtls_ssl_conf_psk(&self->config, psk, sizeof psk, identity, sizeof identity) ||
           mbedtls_ssl_setup(&self->ssl, &self->config);
}

static const char *talk(int suite)
{
    static const unsigned char message[] = "a record of more than two blocks of text";
    static endpoint client, server;
    static int suites[2];
    unsigned char received[sizeof message];
    suites[0] = suite;
    if (set_up(&client, &server, MBEDTLS_SSL_IS_CLIENT, suites) ||
        set_up(&server, &client, MBEDTLS_SSL_IS_SERVER, suites))
        return "no set-up";
    for (int flights = 0; mbedtls_ssl_handshake(&client.ssl) | mbedtls_ssl_handshake(&server.ssl); flights++)
        if (flights == 10)
            return "no handshake";

    aead_calls = 0;
    mbedtls_ssl_write(&client.ssl, message, sizeof message);
    if (mbedtls_ssl_read(&server.ssl, received, sizeof received) != sizeof message ||
        memcmp(received, message, sizeof message))
        return "record lost";
    mbedtls_ssl_write(&client.ssl, message, sizeof message);
    server.inbox[30] ^= 1;
    if (mbedtls_ssl_read(&server.ssl, received, sizeof received) != MBEDTLS_ERR_SSL_INVALID_MAC)
        return "damage missed";
    return aead_calls == 2 ? "ok through our AEAD" : "ok";
}

/* What Mbed TLS allows and our own calls do not: a 5-byte tag, output that trails the input, and a moved context. */
static int gcm_corners(void)
{
    static const unsigned char key[16] = {1}, iv[12] = {2}, text[40] = "forty bytes of text, or thereabouts";
    static mbedtls_gcm_context first, moved;
    unsigned char buffer[8 + sizeof text], *sealed = buffer + 8, tag[16];
    mbedtls_gcm_init(&first);
    if (mbedtls_gcm_setkey(&first, MBEDTLS_CIPHER_ID_AES, key, 128) ||
        mbedtls_gcm_crypt_and_tag(&first, MBEDTLS_GCM_ENCRYPT, sizeof text, iv, 12, NULL, 0, text, sealed, 16, tag))
        return 1;
    moved = first;
    mbedtls_gcm_free(&first);
    if (mbedtls_gcm_auth_decrypt(&moved, sizeof text, iv, 12, NULL, 0, tag, 5, sealed, buffer) ||
        memcmp(buffer, text, sizeof text))
        return 1;
    return mbedtls_gcm_auth_decrypt(&moved, sizeof text, iv, 12, NULL, 0, tag, 5, text, buffer) !=
               MBEDTLS_ERR_GCM_AUTH_FAILED ||
           buffer[0] || memcmp(buffer, buffer + 1, sizeof text - 1);
}

/* Only the bytes that a key used are wiped, so each change of size, direction or cipher must wipe the key before. */
static int leaves_a_key(void)
{
    static const unsigned char key[64] = "some key";
    static struct {
        mbedtls_aes_context aes;
        mbedtls_aes_xts_context xts;
        mbedtls_gcm_context gcm;
        mbedtls_ccm_context ccm;
    } all, zeros;
    int failed = mbedtls_aes_setkey_dec(&all.aes, key, 256) || mbedtls_aes_setkey_enc(&all.aes, key, 192) ||
                 mbedtls_aes_setkey_enc(&all.aes, key, 128) || mbedtls_aes_xts_setkey_dec(&all.xts, key, 512) ||
                 mbedtls_gcm_setkey(&all.gcm, MBEDTLS_CIPHER_ID_AES, key, 256) ||
                 mbedtls_gcm_setkey(&all.gcm, MBEDTLS_CIPHER_ID_CAMELLIA, key, 256) ||
                 mbedtls_gcm_setkey(&all.gcm, MBEDTLS_CIPHER_ID_AES, key, 128) ||
                 mbedtls_ccm_setkey(&all.ccm, MBEDTLS_CIPHER_ID_AES, key, 256) ||
                 !mbedtls_ccm_setkey(&all.ccm, MBEDTLS_CIPHER_ID_AES, key, 100);
    mbedtls_aes_free(&all.aes);
    mbedtls_aes_xts_free(&all.xts);
    mbedtls_gcm_free(&all.gcm);
    mbedtls_ccm_free(&all.ccm);
    return failed || memcmp(&all, &zeros, sizeof all);
}

int main(void)
{
    int failed = mbedtls_aes_self_test(1) || mbedtls_gcm_self_test(1) || mbedtls_ccm_self_test(1) ||
                 mbedtls_cmac_self_test(1) || mbedtls_ctr_drbg_self_test(1) || mbedtls_nist_kw_self_test(1);
    printf("TLS GCM: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_128_GCM_SHA256));
    printf("TLS CCM: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_256_CCM_8));
    printf("TLS CBC: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_128_CBC_SHA256));
    printf("TLS Camellia: %s\n", talk(MBEDTLS_TLS_PSK_WITH_CAMELLIA_128_GCM_SHA256));
    return failed || gcm_corners() || leaves_a_key();
}
