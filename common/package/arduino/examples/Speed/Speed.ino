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
volatile uint32_t &watchLock = *reinterpret_cast<volatile uint32_t *>(0xE0001FB0);    // DWT_LAR
#define MAY_HAVE_CYCLE_COUNTER
#endif

// Without a cycle counter, micros() serves. Not every platform says how fast its clock is.
#ifdef F_CPU
#define TICKS_A_MICROSECOND (F_CPU / 1000000)
#define ESTIMATE "cycles a block, estimated from micros()"
#else
#define TICKS_A_MICROSECOND 1000
#define ESTIMATE "nanoseconds a block"
#endif

void startCycleCounter()
{
#ifdef MAY_HAVE_CYCLE_COUNTER
    debugControl = debugControl | 1ul << 24;
    watchLock = 0xC5ACCE55; // an M7 may ignore the next write until it is unlocked
    watchControl = watchControl | 1;
    uint32_t before = cycleCounter;
    delayMicroseconds(10);
    hasCycleCounter = cycleCounter != before;
#endif
}

uint32_t ticks()
{
#ifdef MAY_HAVE_CYCLE_COUNTER
    if (hasCycleCounter)
        return cycleCounter;
#endif
    return micros() * TICKS_A_MICROSECOND;
}

void report(const char *name, uint32_t start, allaes_status status)
{
    uint32_t elapsed = ticks() - start;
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
                                   : "AES-128, " ESTIMATE ": no cycle counter is running");

    allaes::aes128 key(keyBytes); // allaes::aes128_table is faster, where there is no cache to leak through
    allaes::wiped<allaes_ctr> ctr;
    allaes::wiped<allaes_gcm> gcm;
    uint8_t iv[16] = {0};
    allaes_ctr_init(&ctr, key.as_ctr(), iv);
    allaes_gcm_init(&gcm, key.as_ctr());

    uint32_t start = ticks();
    report("CTR  ", start, allaes_ctr_xor(&ctr, text, text, sizeof text));
    start = ticks();
    report("CBC  ", start, allaes_cbc_encrypt(key.as_enc(), iv, text, text, sizeof text));
    start = ticks();
    report("CMAC ", start, allaes_cmac(key.as_enc(), tag, text, sizeof text));
    start = ticks();
    report("CCM  ", start, allaes_ccm_seal(key.as_enc(), text, tag, 16, nonce, 12, nullptr, 0, text, sizeof text));
    start = ticks();
    report("GCM  ", start, allaes_gcm_seal(&gcm, text, tag, 16, nonce, 12, nullptr, 0, text, sizeof text));
}

void loop() {}
