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
#define COUNT_CALLS(function, parameters, arguments)                                                                   \
    allaes_status __real_##function parameters;                                                                        \
    allaes_status __wrap_##function parameters                                                                         \
    {                                                                                                                  \
        aead_calls++;                                                                                                  \
        return __real_##function arguments;                                                                            \
    }
COUNT_CALLS(allaes_gcm_decrypt, (void *stream, void *out, void *in, size_t len), (stream, out, in, len))
COUNT_CALLS(allaes_ccm_open,
            (allaes_enc_view key, void *out, void *tag, size_t tag_len, void *nonce, size_t nonce_len, void *aad,
             size_t aad_len, void *in, size_t len),
            (key, out, tag, tag_len, nonce, nonce_len, aad, aad_len, in, len))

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

int main(void)
{
    int failed = mbedtls_aes_self_test(1) || mbedtls_gcm_self_test(1) || mbedtls_ccm_self_test(1) ||
                 mbedtls_cmac_self_test(1) || mbedtls_ctr_drbg_self_test(1) || mbedtls_nist_kw_self_test(1);
    printf("TLS GCM: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_128_GCM_SHA256));
    printf("TLS CCM: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_256_CCM_8));
    printf("TLS CBC: %s\n", talk(MBEDTLS_TLS_PSK_WITH_AES_128_CBC_SHA256));
    printf("TLS Camellia: %s\n", talk(MBEDTLS_TLS_PSK_WITH_CAMELLIA_128_GCM_SHA256));
    return failed;
}
