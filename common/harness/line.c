#include "line.h"

#include "../board/board.h"

#include <string.h>

enum { CHECKSUM_DIGITS = 8, BACKSPACE = '\b', DELETE = 0x7F };

static const char hex_digits[] = "0123456789abcdef";
static uint32_t reply_crc;

#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1u) * 0xEDB88320u)
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT((uint32_t)(n)))))
#define CRC_FOUR(n) CRC_NIBBLE(n), CRC_NIBBLE((n) + 1), CRC_NIBBLE((n) + 2), CRC_NIBBLE((n) + 3)

uint32_t line_crc32(uint32_t crc, const void *bytes, size_t length)
{
    static const uint32_t table[16] = {CRC_FOUR(0), CRC_FOUR(4), CRC_FOUR(8), CRC_FOUR(12)};
    crc = ~crc;
    for (const uint8_t *byte = bytes; length; length--) {
        crc ^= *byte++;
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
}

static void format_word(char digits[CHECKSUM_DIGITS + 1], uint32_t word)
{
    for (int place = CHECKSUM_DIGITS - 1; place >= 0; place--, word >>= 4)
        digits[place] = hex_digits[word & 15];
    digits[CHECKSUM_DIGITS] = '\0';
}

void line_print(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n')
            board_serial_put('\r');
        board_serial_put(*text);
    }
}

/* ---- Requests ---- */

static void remove_checksum(request_line *line)
{
    char *star = strrchr(line->text, '*');
    if (star && star > line->text) {
        char expected[CHECKSUM_DIGITS + 1];
        star[-1] = '\0';
        format_word(expected, line_crc32(0, line->text, strlen(line->text)));
        if (!strcmp(star + 1, expected))
            return;
    }
    line->fault = "damaged request";
}

void line_read(request_line *line)
{
    size_t length = 0;
    line->typed = true;
    line->fault = NULL;
    for (;;) {
        const char character = board_serial_get();
        if (character == '\r' || character == '\n') {
            if (length)
                break;
        } else if (character == '>') { /* the host's requests start afresh, whatever came before */
            length = 0;
            line->typed = false;
            line->fault = NULL;
        } else if (line->typed && (character == BACKSPACE || character == DELETE)) {
            if (length) {
                length--;
                line_print("\b \b");
            }
        } else if (length == LINE_CAPACITY - 1) {
            line->fault = "the line is too long";
        } else if (character >= ' ' && character <= '~') {
            line->text[length++] = character;
            if (line->typed)
                board_serial_put(character);
        }
    }
    line->text[length] = '\0';
    if (line->typed)
        line_print("\n");
    else
        remove_checksum(line);
    if (line->typed && strchr(line->text, '*')) /* the host's, with its start lost or cut off */
        line->fault = "damaged request";
}

/* ---- Replies ---- */

static void put_character(char character)
{
    reply_crc = line_crc32(reply_crc, &character, 1);
    board_serial_put(character);
}

static void put_text(const char *text)
{
    while (*text)
        put_character(*text++);
}

static void put_name(const char *name)
{
    put_character(' ');
    put_text(name);
    put_character('=');
}

static void put_decimal(uint32_t number)
{
    uint32_t place = 1;
    while (number / place >= 10)
        place *= 10;
    for (; place; place /= 10)
        put_character((char)('0' + number / place % 10));
}

void reply_begin(const char *kind)
{
    board_serial_put('@');
    reply_crc = 0;
    put_text(kind);
}

void reply_text(const char *name, const char *text)
{
    put_name(name);
    const char *quote = strchr(text, ' ') ? "\"" : "";
    put_text(quote);
    for (; *text; text++)
        put_character(*text == '"' ? '\'' : *text < ' ' || *text > '~' ? '?' : *text);
    put_text(quote);
}

void reply_number(const char *name, uint32_t number)
{
    put_name(name);
    put_decimal(number);
}

void reply_mean(const char *name, uint64_t total, uint32_t count)
{
    const uint64_t hundredths = (total * 100 + count / 2) / count;
    const uint32_t fraction = (uint32_t)(hundredths % 100);
    reply_number(name, (uint32_t)(hundredths / 100));
    put_text(fraction < 10 ? ".0" : ".");
    put_decimal(fraction);
}

void reply_word(const char *name, uint32_t word)
{
    char digits[CHECKSUM_DIGITS + 1];
    format_word(digits, word);
    reply_text(name, digits);
}

void reply_bytes(const char *name, const uint8_t *bytes, size_t length)
{
    put_name(name);
    for (; length; length--, bytes++) {
        put_character(hex_digits[*bytes >> 4]);
        put_character(hex_digits[*bytes & 15]);
    }
}

void reply_end(void)
{
    char digits[CHECKSUM_DIGITS + 1];
    format_word(digits, reply_crc);
    line_print(" *");
    line_print(digits);
    line_print("\n");
}
