/* A solution of the pool problem. Its argument names one usual mistake to make, if any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOP = 9999, NONE = -1000000 };
static const char *mistake = "";
static int gain[TOP + 202];
static char present[TOP + 202];

static int makes(const char *name) {
    return strcmp(mistake, name) == 0;
}

static int solve(int low, int high) {
    const int leaks = makes("gap-leaks"), passes = makes("may-pass");
    const int top = makes("top-left-out") ? TOP - 1 : TOP;
    high -= makes("largest-step-left-out");
    for (int last = top + 1; last < TOP + 202; last++) {
        gain[last] = NONE;
    }
    for (int last = top;; last--) {
        int value = NONE;
        for (int pick = last + low; (present[last] || last == 0) && pick <= last + high; pick++) {
            value = gain[pick] > value ? gain[pick] : value;
        }
        if (value == NONE ? !(leaks && last == 0) : passes && value < 0) {
            value = 0;
        }
        if (last == 0) {
            return value;
        }
        gain[last] = present[last] ? last - value : NONE;
    }
}

int main(int argc, char **argv) {
    int cases, count, low, high, number;
    mistake = argc > 1 ? argv[1] : "";
    if (scanf("%d", &cases) != 1) {
        return 1;
    }
    while (cases-- > 0 && scanf("%d %d %d", &count, &low, &high) == 3) {
        if (!makes("not-cleared")) {
            memset(present, 0, sizeof present);
        }
        if (makes("array-too-short") && count == 10000) {
            abort();
        }
        while (count-- > 0 && scanf("%d", &number) == 1) {
            if (makes("crash-on-9") && number == 9) {
                abort();
            }
            number = makes("sign-dropped") ? abs(number) : number;
            if (number > 0) {
                present[number] = makes("copies-cancel") ? !present[number] : 1;
            }
        }
        printf("%d \n", solve(low, high));
        cases = makes("first-case-only") ? 0 : cases;
    }
    return 0;
}
