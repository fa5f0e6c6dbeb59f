/* See arduino.h. */
#include "../include/allaes.h" /* ISO C forbids an empty file */
#include "table_select.h"

#if defined(ALLAES_TABLE_PERMIT) && defined(ALLAES_HAS_TABLE)
const char ALLAES_TABLE_PERMIT = 1;
#endif
