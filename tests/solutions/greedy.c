/* greedy MIB [stay|recurse|array]: fills that much memory, and then ends, stays, or overflows its
 * stack in one of two ways. */
#include <stdlib.h>
#include <string.h>

static volatile int deepest = -1;

static int recurse(int depth) {
    volatile char frame[256];
    frame[0] = 1;
    return depth == deepest ? 0 : recurse(depth + 1) + frame[0];
}

static __attribute__((noinline)) int with_a_huge_array(void) {
    volatile char array[16 << 20];
    array[0] = 0;
    return array[0];
}

int main(int argc, char **argv) {
    const size_t bytes = (size_t)atoi(argv[1]) << 20;
    const char *then = argc > 2 ? argv[2] : "";
    volatile char *memory = malloc(bytes + 1);
    for (size_t at = 0; at < bytes; at += 1024) {
        memory[at] = 1;
    }
    while (strcmp(then, "stay") == 0) {
        memory[0] = 1;
    }
    if (strcmp(then, "array") == 0) {
        return with_a_huge_array();
    }
    return strcmp(then, "recurse") == 0 ? recurse(0) : 0;
}
