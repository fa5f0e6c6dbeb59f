#include "common/include/allaes.h"
