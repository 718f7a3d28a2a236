/* Faults inside the archive. The handler prints the address of each frame that libgcc's unwinder finds. */
#include <plywise.h>
#include <stdlib.h>
#include <unwind.h>

#include "board.h"
#include "print.h"

#define VECTOR_TABLE_OFFSET (*(volatile uint32_t *)0xE000ED08)
enum { HARD_FAULT = 3, FRAME_POINTER = 7, SP = 13, LR = 14 };

/* How libgcc takes the registers to start from. */
struct registers {
    uint32_t flags, core[16];
};
_Unwind_Reason_Code __gnu_Unwind_Backtrace(_Unwind_Trace_Fn trace, void *argument,
                                           struct registers *start);

static _Unwind_Reason_Code print_frame(_Unwind_Context *context, void *unused) {
    (void)unused;
    print_unsigned(' ', _Unwind_GetIP(context));
    return _URC_NO_REASON;
}

/* The processor has stacked eight words, of which the last three are LR, PC and the status. */
void unwind_from(const uint32_t *stacked, uint32_t frame_pointer) {
    const uint32_t padding_words = stacked[7] >> 9 & 1;
    struct registers start = {0, {0}};
    start.core[FRAME_POINTER] = frame_pointer;
    start.core[SP] = (uint32_t)(stacked + 8 + padding_words);
    start.core[LR] = stacked[6]; /* It starts from there, as from a return address. */
    __gnu_Unwind_Backtrace(print_frame, NULL, &start);
    print("\ndone\n");
    board_exit();
}

__attribute__((naked)) static void on_fault(void) {
    __asm__("mov r0, sp\n mov r1, r7\n b unwind_from");
}

/* The unwinder refers to this, and newlib's would need system calls. */
void abort(void) {
    for (;;) {
        board_exit();
    }
}

__attribute__((noinline)) int caller(void) {
    const int32_t *unreadable = (const int32_t *)0xF0000000;
    plywise_pool_answer answer;
    return plywise_pool_solve(1, 2, unreadable, 4, &answer) == PLYWISE_OK;
}

int main(void) {
    static void (*volatile vectors[16])(void) __attribute__((aligned(256)));
    board_init();
    vectors[HARD_FAULT] = on_fault;
    VECTOR_TABLE_OFFSET = (uint32_t)vectors;
    caller();
    board_exit();
    return 0;
}
