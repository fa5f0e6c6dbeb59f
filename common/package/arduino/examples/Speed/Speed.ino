// Prints the cycles that each mode takes for a 16-byte block on this board, at its own clock and wait states.
#include <allaes.hpp>

const size_t BLOCKS = 64;
const uint8_t keyBytes[16] = {0}, nonce[12] = {0}; // for timing only: never reuse a nonce on real data
uint8_t text[16 * BLOCKS], tag[16];
bool hasCycleCounter = false;

#if defined(__ARM_ARCH_7M__) || defined(__ARM_ARCH_7EM__) || defined(__ARM_ARCH_8M_MAIN__)
volatile uint32_t &debugControl = *reinterpret_cast<volatile uint32_t *>(0xE000EDFC); // DEMCR
volatile uint32_t &watchControl = *reinterpret_cast<volatile uint32_t *>(0xE0001000); // DWT_CTRL
volatile uint32_t &cycleCounter = *reinterpret_cast<volatile uint32_t *>(0xE0001004); // DWT_CYCCNT
#define MAY_HAVE_CYCLE_COUNTER
#endif

void startCycleCounter()
{
#ifdef MAY_HAVE_CYCLE_COUNTER
    debugControl = debugControl | 1ul << 24;
    watchControl = watchControl | 1;
    uint32_t before = cycleCounter;
    delayMicroseconds(10);
    hasCycleCounter = cycleCounter != before;
#endif
}

uint32_t cycles()
{
#ifdef MAY_HAVE_CYCLE_COUNTER
    if (hasCycleCounter)
        return cycleCounter;
#endif
    return micros() * (F_CPU / 1000000);
}

void report(const char *name, uint32_t start, allaes_status status)
{
    uint32_t elapsed = cycles() - start;
    Serial.print(name);
    if (status == ALLAES_OK)
        Serial.println(elapsed / BLOCKS);
    else
        Serial.println("failed");
}

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
    }
    startCycleCounter();
    Serial.println(hasCycleCounter ? "AES-128, cycles a block, from the cycle counter"
                                   : "AES-128, cycles a block, estimated from micros(): no cycle counter is running");

    allaes::aes128 key(keyBytes); // allaes::aes128_table is faster, where there is no cache to leak through
    allaes::wiped<allaes_ctr> ctr;
    allaes::wiped<allaes_gcm> gcm;
    uint8_t iv[16] = {0};
    allaes_ctr_init(&ctr, key.as_ctr(), iv);
    allaes_gcm_init(&gcm, key.as_ctr());

    uint32_t start = cycles();
    report("CTR  ", start, allaes_ctr_xor(&ctr, text, text, sizeof text));
    start = cycles();
    report("CBC  ", start, allaes_cbc_encrypt(key.as_enc(), iv, text, text, sizeof text));
    start = cycles();
    report("CMAC ", start, allaes_cmac(key.as_enc(), tag, text, sizeof text));
    start = cycles();
    report("CCM  ", start, allaes_ccm_seal(key.as_enc(), text, tag, 16, nonce, 12, nullptr, 0, text, sizeof text));
    start = cycles();
    report("GCM  ", start, allaes_gcm_seal(&gcm, text, tag, 16, nonce, 12, nullptr, 0, text, sizeof text));
}

void loop() {}
