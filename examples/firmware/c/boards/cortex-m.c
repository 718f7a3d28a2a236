/* Start-up and the exit of any Cortex-M. */
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define RESET_CONTROL REGISTER(0xE000ED0C)
#define COPROCESSOR_ACCESS REGISTER(0xE000ED88)

extern uint32_t _data_image[], _data[], _bss[], _end[], _stack[];
int main(void);
void reset(void);

void reset(void) {
    const uint32_t *from = _data_image;
    for (volatile uint32_t *word = _data; word != _end; word++) {
        *word = word < _bss ? *from++ : 0;
    }
#ifdef __ARM_FP
    COPROCESSOR_ACCESS |= UINT32_C(0xF) << 20;
#endif
    main();
}

/* A fault ends the program. */
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {_stack, {reset, board_exit, board_exit}};

/* A reset, which QEMU's -no-reboot turns into an exit. */
void board_exit(void) {
    RESET_CONTROL = 0x05FA0004;
    for (;;) {
    }
}
