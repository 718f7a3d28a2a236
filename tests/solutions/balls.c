/* A solution of the ball problem. Its argument names one usual mistake to make, if any. */
#include <stdio.h>
#include <string.h>

static const char *mistake = "";
static int value[1000][2][2];

static int makes(const char *name) {
    return strcmp(mistake, name) == 0;
}

static int solve(const int takes[3], int pile, int mine, int theirs) {
    int best = -2;
    const int has_ended = makes("first-take-is-smallest") && pile < takes[0];
    for (int i = 0; i < 3 && !has_ended; i++) {
        if (takes[i] <= pile - makes("last-ball-stays")) {
            int after = -value[pile - takes[i]][theirs][(mine + takes[i]) % 2];
            best = after > best ? after : best;
        }
    }
    if (best > -2) {
        return best;
    }
    return makes("both-even-loses") && !mine && !theirs ? -1 : mine - theirs;
}

int main(int argc, char **argv) {
    int takes[3], pile;
    mistake = argc > 1 ? argv[1] : "";
    if (scanf("%d %d %d", takes, takes + 1, takes + 2) != 3) {
        return 1;
    }
    for (pile = 0; pile < 1000 - makes("pile-999-left-out"); pile++) {
        for (int held = 0; held < 4; held++) {
            value[pile][held / 2][held % 2] = solve(takes, pile, held / 2, held % 2);
        }
    }
    while (scanf("%d", &pile) == 1) {
        printf("%c ", "-0+"[value[pile][0][0] + 1]);
    }
    return 0;
}
