/* Measuring a call's stack by painting it. */
#ifndef PAINT_H
#define PAINT_H

#include <stdint.h>

/* The linker's end of the static data. The stack grows down towards it. */
extern uint8_t _end[];

enum { PAINT = 0xC5 };

/* The lowest byte of the stack that is in use. */
static inline __attribute__((always_inline)) volatile uint8_t *stack_top(void) {
    volatile uint8_t *top;
#if defined(__AVR__)
    __asm__ volatile("in %A0, __SP_L__\n\tin %B0, __SP_H__" : "=r"(top));
    top++;
#elif defined(__riscv)
    __asm__ volatile("mv %0, sp" : "=r"(top));
#else
    __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
    return top;
}

/* Both are inlined, so that they use none of the stack that they measure. */
static inline __attribute__((always_inline)) void paint_stack(void) {
    for (volatile uint8_t *byte = _end, *top = stack_top(); byte != top; byte++) {
        *byte = PAINT;
    }
}

static inline __attribute__((always_inline)) uint16_t stack_used(void) {
    volatile uint8_t *byte = _end;
    while (*byte == PAINT) {
        byte++;
    }
    return (uint16_t)(stack_top() - byte);
}

#endif
