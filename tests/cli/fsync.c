/* An fsync for LD_PRELOAD, which prints the size of the file. If FULL_FROM is set, it fails from that call
 * on, as NFS does when a quota is full. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int fsync(int file) {
    static int calls;
    const char *full_from = getenv("FULL_FROM");
    struct stat facts;
    if (fstat(file, &facts) != 0) {
        return -1;
    }
    fprintf(stderr, "synced %ld\n", (long)facts.st_size);
    if (full_from && ++calls >= atoi(full_from)) {
        errno = EDQUOT;
        return -1;
    }
    return 0;
}
