/* AES-192-CTR, table engine. */
#include "../common/harness/harness.h"

static allaes192_table_key key;

static void set_key(harness_job *job) { TIMED(allaes192_table_setkey)(&key, job->key); }

int main(void)
{
    const harness_engine engine = {HARNESS_ENGINE(allaes192_table, 192, key, set_key)};
    board_init();
    harness_run(&engine, 1);
}
