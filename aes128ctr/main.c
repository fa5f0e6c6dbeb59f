/* AES-128-CTR, table engine. */
#include "../common/harness/harness.h"

static allaes128_table_key key;

static void set_key(harness_job *job) { TIMED(allaes128_table_setkey)(&key, job->key); }

int main(void)
{
    const harness_engine engine = {HARNESS_ENGINE(allaes128_table, 128, key, set_key)};
    board_init();
    harness_run(&engine, 1);
}
