/* Seals and opens a message with GCM. It is test case 2 of the GCM specification, in which every input is zeros: a real
 * key is random, and a real nonce never repeats. */
#include <allaes_zephyr.h>
#include <zephyr/kernel.h>

enum { TEXT_LEN = 16, TAG_LEN = 16 };

static const uint8_t key_bytes[16], nonce[12], message[TEXT_LEN];
static ALLAES_ENGINE(128, key) key;
static allaes_gcm gcm;

static allaes_status open_packet(uint8_t *text, const uint8_t *packet)
{
    return allaes_gcm_open(&gcm, text, packet + TEXT_LEN, TAG_LEN, nonce, sizeof nonce, NULL, 0, packet, TEXT_LEN);
}

int main(void)
{
    uint8_t packet[TEXT_LEN + TAG_LEN], text[TEXT_LEN];
    ALLAES_ENGINE(128, setkey)(&key, key_bytes);
    allaes_gcm_init(&gcm, ALLAES_ENGINE(128, as_ctr)(&key));

    allaes_status status =
        allaes_gcm_seal(&gcm, packet, packet + TEXT_LEN, TAG_LEN, nonce, sizeof nonce, NULL, 0, message, TEXT_LEN);
    if (status == ALLAES_OK) {
        printk("sealed: ");
        for (size_t i = 0; i < sizeof packet; i++)
            printk("%02x", packet[i]);
        printk("\nthe message %s\n", open_packet(text, packet) == ALLAES_OK ? "opens" : "DOES NOT OPEN");
        packet[0] ^= 1;
        printk("a forgery is %s\n", open_packet(text, packet) == ALLAES_ERR_AUTH ? "refused" : "ACCEPTED");
    } else {
        printk("sealing failed: %d\n", status);
    }

    allaes_wipe(&gcm, sizeof gcm);
    allaes_wipe(&key, sizeof key);
    return 0;
}
