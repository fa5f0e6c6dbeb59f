/* The protocol's lines. docs/boards.md describes them. */
#ifndef HARNESS_LINE_H
#define HARNESS_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINE_CAPACITY = 192 };

typedef struct {
    char text[LINE_CAPACITY]; /* without the leading '>' and the checksum */
    bool typed;               /* by a person: echoed, and with no checksum */
    const char *fault;        /* why the line is refused, or NULL */
} request_line;

/* Waits for a line that is not empty. */
void line_read(request_line *line);

/* A reply is `@kind name=value ... *checksum`. */
void reply_begin(const char *kind);
void reply_text(const char *name, const char *text);
void reply_number(const char *name, uint32_t number);
void reply_mean(const char *name, uint64_t total, uint32_t count);
void reply_word(const char *name, uint32_t word);
void reply_bytes(const char *name, const uint8_t *bytes, size_t length);
void reply_end(void);

/* Text for people, outside any reply. */
void line_print(const char *text);

/* CRC-32 as in zlib: start from 0, and pass the result back in to continue. */
uint32_t line_crc32(uint32_t crc, const void *bytes, size_t length);

#endif
