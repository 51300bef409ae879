// The box uses one core. Without threads, the interpreter takes no locks.
#define MICROPY_PY_THREAD (0)

// What the box never uses makes way for its firmware.
#define MICROPY_HW_ENABLE_USB_RUNTIME_DEVICE (0)
#define MICROPY_PY_ASYNCIO (0)
#define MICROPY_PY_BUILTINS_COMPLEX (0)
#define MICROPY_PY_CMATH (0)
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS (0)
#define MICROPY_PY_UCTYPES (0)

// With fewer, a collection loses its place and goes over the heap again.
#define MICROPY_ALLOC_GC_STACK_SIZE (256)

// Where each name was last found in a dict. With the usual 128, names keep displacing each other.
#define MICROPY_OPT_MAP_LOOKUP_CACHE_SIZE (2048)

// names.c has its own.
#ifndef ESCAPEMENT_NAMES_C
#pragma weak qstr_find_strn
#endif
