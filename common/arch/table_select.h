/* Which form of the table engine this build has, if any. Included by C and by assembly. */
#ifndef ALLAES_TABLE_SELECT_H
#define ALLAES_TABLE_SELECT_H

#include "select.h"

#if defined(ALLAES_HAS_ARMV7M_TABLE) || defined(ALLAES_HAS_ARMV6M_TABLE) || defined(ALLAES_HAS_RV32E_TABLE)
#define ALLAES_HAS_TABLE 1
#endif

/* GHASH's table has the same weakness, but its C runs anywhere. */
#if defined(ALLAES_HAS_TABLE) || defined(ALLAES_TABLE_OPT_IN)
#define ALLAES_HAS_GHASH_TABLE 1
#endif

/* See armv7m/table_interleaved.inc. */
#if defined(ALLAES_HAS_ARMV7M_TABLE) && defined(ALLAES_PROFILE_FAST) &&                                                \
    (defined(ALLAES_TUNE_M7) || defined(ALLAES_TUNE_M33))
#define ALLAES_TABLE_INTERLEAVED 1
#endif

/* The tables are the two 256-byte S-boxes, and MixColumns is computed. RV32E chips have too little RAM for more. */
#if defined(ALLAES_PROFILE_TINY) || defined(ALLAES_HAS_RV32E_TABLE)
#define ALLAES_TABLE_BYTES 1
#endif

#endif
