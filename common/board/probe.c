#include "probe.h"

#include "facts.gen.h"

/* OpenOCD 0.12 drops input that does not fit, so the buffer holds the longest request. */
enum { RING_BYTES = 256 };

/* Equal positions mean empty. The probe moves one of them. */
typedef struct {
    const char *name;
    volatile uint8_t *bytes;
    uint32_t size, write_at, read_at, flags;
} ring;

typedef struct {
    char id[16];
    uint32_t up_rings, down_rings;
    ring up, down;
    uint32_t busy; /* from taking a byte until giving one: it tells the host if it has looked during a timed run */
    uint8_t up_bytes[RING_BYTES], down_bytes[RING_BYTES];
} control_block;

typedef char control_block_fits[sizeof(control_block) <= BOARD_PROBE_BLOCK_BYTES ? 1 : -1];

/* A reset does not clear RAM. The linker map gives every image the same place, so no older block can be found. */
extern volatile control_block board_probe_block;
static volatile control_block *const block = &board_probe_block;

/* The probe must see the bytes before the position that announces them. */
static void keep_order(void) { __asm__ volatile("dmb" ::: "memory"); }

void probe_start(void)
{
    static const char id[sizeof block->id] = "SEGGER RTT";
    static bool is_started;
    if (is_started)
        return;
    is_started = true;

    block->id[0] = '\0';
    keep_order();
    block->up_rings = block->down_rings = 1;
    block->up = (ring){.name = "allaes", .bytes = block->up_bytes, .size = RING_BYTES};
    block->down = (ring){.name = "allaes", .bytes = block->down_bytes, .size = RING_BYTES};
    block->busy = false;
    keep_order();
    for (uint32_t place = sizeof id; place--;)
        block->id[place] = id[place];
}

bool probe_put(uint8_t byte)
{
    const uint32_t at = block->up.write_at, next = (at + 1) % RING_BYTES;
    block->busy = false;
    if (next == block->up.read_at)
        return false;
    block->up_bytes[at] = byte;
    keep_order();
    block->up.write_at = next;
    return true;
}

bool probe_get(uint8_t *byte)
{
    const uint32_t at = block->down.read_at;
    if (at == block->down.write_at)
        return false;
    keep_order();
    *byte = block->down_bytes[at];
    block->busy = true;
    keep_order();
    block->down.read_at = (at + 1) % RING_BYTES;
    return true;
}
