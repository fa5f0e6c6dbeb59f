/* AES-128 single blocks and the modes, table engine. */
#include "../common/harness/harness.h"

static allaes128_table_key key;
static allaes128_table_dec_key dec_key;

static void set_key(harness_job *job) { TIMED(allaes128_table_setkey)(&key, job->key); }

static void set_dec_key(harness_job *job) { TIMED(allaes128_table_dec_setkey)(&dec_key, job->key); }

int main(void)
{
    const harness_engine engine = {HARNESS_ENGINE(allaes128_table, 128, key, set_key),
                                   HARNESS_BLOCK_MODES(allaes128_table, key, dec_key, set_dec_key)};
    board_init();
    harness_run(&engine, 1);
}
