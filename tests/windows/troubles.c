/* A program that ends as a crash does, or that hangs and leaves a child behind. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int argc, char **argv) {
    const char *trouble = argc > 1 ? argv[1] : "";
    if (strcmp(trouble, "access") == 0) {
        ExitProcess(EXCEPTION_ACCESS_VIOLATION);
    } else if (strcmp(trouble, "stack") == 0) {
        ExitProcess(EXCEPTION_STACK_OVERFLOW);
    } else if (strcmp(trouble, "parent") == 0) {
        char command[] = "troubles.exe child";
        STARTUPINFOA startup = {.cb = sizeof startup};
        PROCESS_INFORMATION child;
        CreateProcessA(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child);
    } else {
        fclose(fopen("child-started", "w"));
    }
    Sleep(60000);
    return 0;
}
