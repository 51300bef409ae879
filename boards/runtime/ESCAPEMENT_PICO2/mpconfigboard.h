// `escapement` knows the model by the end of this name, and the runtime by its start.
#define MICROPY_HW_BOARD_NAME "Escapement on Raspberry Pi Pico2"

#include "../common.h"
