/* What a figure depends on: the image, how it was built, and the chip's settings as they read back. */
#ifndef HARNESS_CONDITIONS_H
#define HARNESS_CONDITIONS_H

/* Sends the whole `info` reply. */
void reply_conditions(void);

/* Adds the fields that tie a reply to its `info` line, so that a capture that lost one cannot be mislabelled. */
void reply_image_and_clock(void);

/* Defined in a file that common/firmware.mk writes. */
extern const char build_board[], build_variant[], build_profile[], build_memory[], build_tables[], build_compiler[],
    build_flags[], build_commit[], build_peer[];

#endif
