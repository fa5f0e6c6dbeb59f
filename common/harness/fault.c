/* Reports a hard fault over the serial line, at once and again for each later request. */
#include "../board/board.h"
#include "line.h"

#define CFSR (*(volatile uint32_t *)0xE000ED28u)
#define HFSR (*(volatile uint32_t *)0xE000ED2Cu)

/* Called by fault_entry.S. lr and pc are zero if the stack had no room for the exception frame. */
__attribute__((noreturn)) void harness_report_fault(uint32_t lr, uint32_t pc, uint32_t sp);

void harness_report_fault(uint32_t lr, uint32_t pc, uint32_t sp)
{
    board_serial_start();
    for (;;) {
        request_line line;
        line_print("\n");
        reply_begin("fault");
        reply_word("pc", pc);
        reply_word("lr", lr);
        reply_word("sp", sp);
        reply_word("cfsr", CFSR);
        reply_word("hfsr", HFSR);
        reply_end();
        line_read(&line);
    }
}
