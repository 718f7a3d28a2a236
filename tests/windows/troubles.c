/* A program that ends as a crash does, or hangs, or starts a child and then prints for ever. */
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
        while (GetFileAttributesA("child-started") == INVALID_FILE_ATTRIBUTES) {
            Sleep(10);
        }
        while (puts("and more") >= 0) {
        }
    } else if (strcmp(trouble, "child") == 0) {
        fclose(fopen("child-started", "w"));
    }
    Sleep(INFINITE);
    return 0;
}
