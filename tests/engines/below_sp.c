/* Shows that the interrupts destroy a temporary kept below sp. */
#include "runtime.h"

uint32_t keeps_a_word_below_sp(uint32_t word);

int main(void)
{
    print(keeps_a_word_below_sp(12345) == 12345 ? "kept" : "lost");
    start_interrupts();
    print(keeps_a_word_below_sp(12345) == 12345 ? "kept" : "lost");
    return 0;
}
