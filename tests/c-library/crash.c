/* Crashes inside the archive, and prints a backtrace from the signal handler. */
#include <execinfo.h>
#include <plywise.h>
#include <signal.h>
#include <unistd.h>

static void print_backtrace(int signal_number) {
    void *frames[32];
    (void)signal_number;
    backtrace_symbols_fd(frames, backtrace(frames, 32), STDOUT_FILENO);
    _exit(0);
}

plywise_status caller(void) {
    const int32_t *unreadable = (const int32_t *)64;
    plywise_pool_answer answer;
    return plywise_pool_solve(1, 2, unreadable, 4, &answer);
}

int main(void) {
    signal(SIGSEGV, print_backtrace);
    return caller();
}
