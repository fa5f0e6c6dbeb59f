/** allaes.h, and the engine that Kconfig chose. */
#ifndef ALLAES_ZEPHYR_H
#define ALLAES_ZEPHYR_H

#include <allaes.h>

/** A type or function of that engine: ALLAES_ENGINE(128, setkey) is allaes128_setkey or allaes128_table_setkey. */
#ifdef CONFIG_ALLAES_ENGINE_TABLE
#define ALLAES_ENGINE(bits, name) allaes##bits##_table_##name
#else
#define ALLAES_ENGINE(bits, name) allaes##bits##_##name
#endif

#endif
