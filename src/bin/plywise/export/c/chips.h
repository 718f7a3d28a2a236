/* cc65 has no `inline`, and SDCC 4.2 gives wrong moves with it. */
#if defined(__SDCC) || defined(__CC65__)
#define @name@_FUNCTION_ static
#else
#define @name@_FUNCTION_ static inline
#endif

/* In C++ this is a template, since a cast that one chip needs is warned about as useless on another. */
#ifdef __cplusplus
extern "C++" {
template <typename To, typename From> static inline To @name@_cast_(From value) {
    return static_cast<To>(value);
}
}
#define @name@_CAST_(type, value) @name@_cast_<type>(value)
#define @name@_PUN_(type, value) reinterpret_cast<type>(value)
#else
#define @name@_CAST_(type, value) ((type)(value))
#define @name@_PUN_(type, value) ((type)(value))
#endif

/* Most compilers leave constants in flash. These chips would copy them to RAM. */
#if defined(__AVR_TINY__)
/* The ATtiny10 and its kin see their flash from address 0x4000, which older compilers do not add. */
#define @name@_IN_FLASH_ __attribute__((__progmem__))
#define @name@_READ_(type, width, table, index) \
    (*@name@_PUN_(const type *, @name@_PUN_(uintptr_t, &table[index]) | 0x4000))
#elif defined(__AVR__)
#include <avr/pgmspace.h>
#define @name@_IN_FLASH_ PROGMEM
#ifdef __AVR_HAVE_ELPM__
#define @name@_READ_(type, width, table, index) \
    @name@_CAST_(type, pgm_read_##width##_far(pgm_get_far_address(table) + (index) * sizeof(type)))
#else
#define @name@_READ_(type, width, table, index) @name@_CAST_(type, pgm_read_##width(&table[index]))
#endif
#elif defined(ESP8266) || defined(__XTENSA_CALL0_ABI__)
/* The ESP8266 reads its flash only in whole, aligned words. */
#define @name@_IN_FLASH_ __attribute__((section(".irom.text"), aligned(4)))
#define @name@_READ_(type, width, table, index) @name@_CAST_(type, @name@_word_at_(&table[index]))
static inline uint32_t @name@_word_at_(const void *item) {
    typedef const volatile uint32_t __attribute__((may_alias)) *word_pointer;
    const uintptr_t address = @name@_PUN_(uintptr_t, item);
    return *@name@_PUN_(word_pointer, address - (address & 3)) >> (8 * (address & 3));
}
#else
#define @name@_IN_FLASH_
#define @name@_READ_(type, width, table, index) table[index]
#endif
