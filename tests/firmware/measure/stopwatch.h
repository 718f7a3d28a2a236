/* A stopwatch in each board's own ticks. */
#ifndef STOPWATCH_H
#define STOPWATCH_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

#if defined(__AVR__)
#include <avr/io.h>
#define TICKS_MASK UINT32_C(0xFFFF)
static inline uint32_t ticks(void) {
    TCCR1B = _BV(CS12) | _BV(CS10); /* A tick for every 1,024 cycles. */
    return TCNT1;
}
#elif defined(__riscv)
#define TICKS_MASK UINT32_MAX
static inline uint32_t ticks(void) {
    uint32_t count;
    __asm__ volatile(".option arch, +zicsr\n\tcsrr %0, minstret" : "=r"(count));
    return count;
}
#elif defined(__ARM_ARCH_6M__)
#define TICKS_MASK UINT32_MAX
/* The nRF51 has no SysTick, so this is its TIMER0: 32 bits at 16 MHz. */
static inline uint32_t ticks(void) {
    static uint8_t is_running;
    if (!is_running) {
        REGISTER(0x40008508) = 3;
        REGISTER(0x40008510) = 0;
        REGISTER(0x40008000) = is_running = 1;
    }
    REGISTER(0x40008040) = 1; /* Capture */
    return REGISTER(0x40008540);
}
#else
#define TICKS_MASK UINT32_C(0xFFFFFF)
/* SysTick counts the processor's clock downwards. */
static inline uint32_t ticks(void) {
    REGISTER(0xE000E014) = TICKS_MASK;
    REGISTER(0xE000E010) = 5;
    return -REGISTER(0xE000E018);
}
#endif

static uint32_t stopwatch_start;

static inline void start_stopwatch(void) {
    stopwatch_start = ticks();
}

static inline uint32_t read_stopwatch(void) {
    return (ticks() - stopwatch_start) & TICKS_MASK;
}

#endif
