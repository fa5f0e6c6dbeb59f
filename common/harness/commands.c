/* The command loop. Each request ends with one `ok` or `error` reply. */
#include "conditions.h"
#include "line.h"
#include "measure.h"

#include <string.h>

enum { MAX_WORDS = 3 };

static const char help[] = "info                        the board, its clock and how the image was built\n"
                           "test                        the FIPS 197 and SP 800-38A vectors\n"
                           "clock zero-wait|max\n"
                           "time [ENGINE [OPERATION]]   cycles for each call; without names, everything\n"
                           "     [runs=10] [seed=1] [length=N] [piece=N] [offset=0..3] [aad=0..32]\n"
                           "     [tag=4..16] [any_counter=1] [fixed_input=1]\n";

typedef struct {
    const harness_engine *engines, *engines_end;
    const char *words[MAX_WORDS]; /* the command and its arguments; NULL where there is none */
    uint32_t options[OPTION_COUNT];
} request;

static bool parse_number(uint32_t *number, const char *text)
{
    uint64_t value = 0;
    do {
        if (*text < '0' || *text > '9')
            return false;
        value = value * 10 + (uint64_t)(*text - '0');
    } while (value <= UINT32_MAX && *++text);
    *number = (uint32_t)value;
    return value <= UINT32_MAX;
}

static const char *parse_option(request *asked, const char *name, const char *text)
{
    for (measure_option option = 0; option < OPTION_COUNT; option++) {
        const option_rule *rule = &option_rules[option];
        uint32_t *value = &asked->options[option];
        if (!strcmp(name, rule->name))
            return parse_number(value, text) && *value >= rule->min && *value <= rule->max
                       ? NULL
                       : "an option is not a number in its range; try help";
    }
    return "unknown option; try help";
}

static const char *parse(request *asked, char *text)
{
    size_t count = 0;
    for (measure_option option = 0; option < OPTION_COUNT; option++)
        asked->options[option] = option_rules[option].initial;
    while (*(text += strspn(text, " "))) {
        char *word = text;
        text += strcspn(text, " ");
        if (*text)
            *text++ = '\0';
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
            const char *fault = parse_option(asked, word, equals + 1);
            if (fault)
                return fault;
        } else if (count < MAX_WORDS) {
            asked->words[count++] = word;
        } else {
            return "too many words; try help";
        }
    }
    return NULL;
}

static bool is(const char *word, const char *name) { return word && !strcmp(word, name); }

static bool selects(const char *word, const char *name) { return !word || is(word, name); }

static const char *test_command(const request *asked)
{
    for (const harness_engine *engine = asked->engines; engine < asked->engines_end; engine++) {
        uint32_t passed;
        const char *fault = check_vectors(engine, &passed);
        if (fault)
            return fault;
        reply_begin("test");
        reply_text("engine", engine->name);
        reply_number("passed", passed);
        reply_end();
    }
    return NULL;
}

static const char *time_engine(const request *asked, const harness_engine *engine, bool *found)
{
    uint32_t passed;
    const char *fault = check_vectors(engine, &passed);
    for (size_t group = 0; group < HARNESS_OPERATION_GROUPS && engine->operations[group]; group++) {
        for (const harness_operation *operation = engine->operations[group]; operation->name && !fault; operation++) {
            if (selects(asked->words[2], operation->name)) {
                *found = true;
                fault = measure(engine, operation, asked->options);
            }
        }
    }
    return fault;
}

static const char *time_command(const request *asked)
{
    const char *fault = NULL;
    bool found = false;
    for (const harness_engine *engine = asked->engines; engine < asked->engines_end && !fault; engine++)
        if (selects(asked->words[1], engine->name))
            fault = time_engine(asked, engine, &found);
    return fault || found ? fault : "this image has no such engine or operation; time alone shows them all";
}

static const char *clock_command(const request *asked)
{
    if (!is(asked->words[1], "zero-wait") && !is(asked->words[1], "max"))
        return "the clock is zero-wait or max";
    board_set_clock(is(asked->words[1], "max") ? BOARD_CLOCK_MAX : BOARD_CLOCK_ZERO_WAIT);
    reply_conditions();
    return board_get_clock()->fault;
}

static const char *execute(const request *asked, bool typed)
{
    const char *command = asked->words[0];
    if (is(command, "help")) {
        line_print(help);
        return NULL;
    }
    if (is(command, "clock"))
        return clock_command(asked);
    if (is(command, "test"))
        return test_command(asked);
    if (!is(command, "info") && !is(command, "time"))
        return "unknown command; try help";
    if (typed || is(command, "info")) /* a terminal's capture must state its conditions */
        reply_conditions();
    if (board_get_clock()->fault || is(command, "info"))
        return board_get_clock()->fault;
    return time_command(asked);
}

void harness_run(const harness_engine *engines, size_t count)
{
    line_print("\nallaes benchmark; type help\n");
    for (;;) {
        request_line line;
        request asked = {.engines = engines, .engines_end = engines + count};
        line_read(&line);
        const char *fault = line.fault ? line.fault : parse(&asked, line.text);
        if (!fault)
            fault = execute(&asked, line.typed);
        reply_begin(fault ? "error" : "ok");
        if (asked.options[OPTION_ID])
            reply_number("id", asked.options[OPTION_ID]);
        if (fault)
            reply_text("message", fault);
        reply_end();
    }
}
