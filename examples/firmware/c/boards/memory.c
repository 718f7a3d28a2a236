/* The two functions that C code needs when the compiler comes without a C library. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t count) {
    while (count-- != 0) {
        ((volatile char *)to)[count] = ((const char *)from)[count];
    }
    return to;
}

void *memset(void *to, int byte, size_t count) {
    while (count-- != 0) {
        ((volatile char *)to)[count] = (char)byte;
    }
    return to;
}
