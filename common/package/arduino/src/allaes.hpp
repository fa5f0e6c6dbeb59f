#include "common/include/allaes.hpp"
