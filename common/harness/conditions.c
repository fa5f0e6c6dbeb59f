#include "conditions.h"

#include "../board/board.h"
#include "line.h"

enum { PROTOCOL = 1, NOTE_HEADER_BYTES = 16, IMAGE_ID_BYTES = 8 };

/* The linker's build ID, a hash of the whole image. */
extern const uint8_t harness_build_note[];

void reply_image_and_clock(void)
{
    reply_bytes("image", harness_build_note + NOTE_HEADER_BYTES, IMAGE_ID_BYTES);
    reply_text("clock", board_get_clock()->clock == BOARD_CLOCK_MAX ? "max" : "zero-wait");
}

void reply_conditions(void)
{
    const board_flash_state flash = board_get_flash();
    reply_begin("info");
    reply_number("protocol", PROTOCOL);
    reply_text("board", build_board);
    reply_text("variant", build_variant);
    reply_image_and_clock();
    reply_number("hz", board_get_clock()->core_hz);
    reply_text("oscillator", board_get_clock()->oscillator);
    reply_word("chip_id", board_chip_id());
    reply_word("flash_acr", flash.acr);
    reply_number("wait_states", flash.wait_states);
    reply_number("prefetch", flash.prefetch);
    reply_number("instruction_cache", flash.instruction_cache);
    reply_number("data_cache", flash.data_cache);
    reply_text("rng", board_has_rng() ? "hardware" : "seeded");
    reply_text("memory", build_memory);
    reply_text("tables", build_tables);
    reply_text("profile", build_profile);
    reply_text("backend", board_backend_name());
    reply_text("compiler", build_compiler);
    reply_text("flags", build_flags);
    reply_text("commit", build_commit);
    reply_text("peer", build_peer);
    reply_end();
}
