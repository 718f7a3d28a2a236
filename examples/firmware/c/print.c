#include "print.h"

#include "board.h"

void print(const char *text) {
    while (*text != '\0') {
        board_put(*text++);
    }
}

void print_unsigned(char before, uint64_t number) {
    char digits[20];
    uint8_t count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    board_put(before);
    while (count != 0) {
        board_put(digits[--count]);
    }
}

void print_signed(char before, int32_t number) {
    if (number < 0) {
        board_put(before);
        print_unsigned('-', 0 - (uint32_t)number);
    } else {
        print_unsigned(before, (uint32_t)number);
    }
}

void require_at(uint16_t line, int32_t status) {
    if (status != 0) {
        print("\nfailed: line, status");
        print_unsigned(' ', line);
        print_signed(' ', status);
        print("\n");
        board_exit();
    }
}
