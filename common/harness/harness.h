/* What a variant's main.c uses: it binds its engines, and the harness does the vectors, timing and protocol. */
#ifndef HARNESS_H
#define HARNESS_H

#include "../board/board.h"
#include "../include/allaes.h"
#include "timer.h"

enum { HARNESS_MAX_LENGTH = 4096, HARNESS_MAX_AAD = 32, HARNESS_BLOCK = 16, HARNESS_OPERATION_GROUPS = 5 };
enum { HARNESS_GCM_NONCE = 12, HARNESS_CCM_NONCE = 13, HARNESS_FELICS_BYTES = 128, HARNESS_MAX_PAYLOAD = 242 };
enum { HARNESS_MAX_SECTOR = 2048, HARNESS_MAX_WRAPPED = 64, HARNESS_SEMIBLOCK = 8 };

typedef struct harness_engine harness_engine;

/* The inputs and outputs of one run. */
typedef struct {
    const harness_engine *engine;
    uint8_t key[32], iv[HARNESS_BLOCK], aad[HARNESS_MAX_AAD];
    const uint8_t *in;
    uint8_t *out;                     /* has room for a tag after the message */
    size_t length, piece, aad_length; /* CTR gets the message in calls of `piece` bytes */
    size_t tag_length;                /* of GCM and CCM */
    size_t produced;                  /* bytes of `out` that the host checks; starts as `length` */
    size_t second_key_bytes;          /* RAM that a mode with two keys takes for the other */
    int status;                       /* of the last call that failed, or 0 */
} harness_job;

typedef void harness_step(harness_job *job);

/* The calls that `run` makes through TIMED are the result. `finish` turns a key schedule into output to check. */
typedef struct {
    const char *name;
    harness_step *prepare, *run, *finish;
    uint16_t max_length;    /* also the default */
    uint16_t length_unit;   /* the length is a multiple of this */
    uint16_t context_bytes; /* RAM that the caller provides beside the key schedule and the message */
} harness_operation;

struct harness_engine {
    const char *name;
    size_t key_bytes, schedule_bytes;
    harness_step *set_key, *set_dec_key;
    allaes_ctr_view ctr;
    allaes_enc_view enc;
    allaes_dec_view dec;
    const harness_operation *operations[HARNESS_OPERATION_GROUPS]; /* each list ends with an entry without a name */
};

extern const harness_operation harness_ctr_operations[], harness_encrypting_operations[], harness_block_operations[],
    harness_mode_operations[], harness_storage_operations[];

/* Members of a harness_engine for the library's engine E, with key set-up and CTR. */
#define HARNESS_ENGINE(E, bits, schedule, set_schedule)                                                                \
    .name = #E, .key_bytes = (bits) / 8, .schedule_bytes = sizeof(schedule), .set_key = (set_schedule),                \
    .ctr = E##_as_ctr(&(schedule)), .operations[0] = harness_ctr_operations

/* Further members, for one block, CMAC and CCM. */
#define HARNESS_ENCRYPTING_MODES(E, schedule)                                                                          \
    .enc = E##_as_enc(&(schedule)), .operations[1] = harness_encrypting_operations

/* Or for those and all the other modes. */
#define HARNESS_BLOCK_MODES(E, schedule, dec_schedule, set_dec_schedule)                                               \
    HARNESS_ENCRYPTING_MODES(E, schedule), .set_dec_key = (set_dec_schedule), .dec = E##_as_dec(&(dec_schedule)),      \
                                           .operations[2] = harness_block_operations,                                  \
                                           .operations[3] = harness_mode_operations,                                   \
                                           .operations[4] = harness_storage_operations

void harness_set_key(harness_job *job);
void harness_set_dec_key(harness_job *job);

/* The L100 has no RAM to spare, so operations borrow from the message's buffers. This is word-aligned room for a key
 * schedule or a frame, which a message of at most HARNESS_MAX_SECTOR bytes leaves free. */
void *harness_scratch(void);

/* Moves the message to `out`, to be worked on in place, and returns the 4100 bytes that held it. */
void *harness_borrow_input(harness_job *job);

/* What LoRaWAN's MAC covers, word-aligned: the job's associated data, then its ciphertext. */
const uint8_t *harness_frame(const harness_job *job);

static inline void harness_note_status(harness_job *job, int status)
{
    if (status)
        job->status = status;
}

/* The chip's generator. Where there is none, one that the host seeds, which is for measurement only. */
allaes_rng harness_rng(void);

/* A new allaes_prg over that, which is held to the pace of the F407's generator at 168 MHz: a word in 147 cycles. */
allaes_rng harness_prg(void);

/* Answers commands on the serial port for ever. */
__attribute__((noreturn)) void harness_run(const harness_engine *engines, size_t count);

#endif
