#include "agreement.inc"
