/* AES-256-CTR, table engine. */
#include "../common/harness/harness.h"

static allaes256_table_key key;

static void set_key(harness_job *job) { TIMED(allaes256_table_setkey)(&key, job->key); }

int main(void)
{
    const harness_engine engine = {HARNESS_ENGINE(allaes256_table, 256, key, set_key)};
    board_init();
    harness_run(&engine, 1);
}
