/* Stands in for all that wide_remainder.c and the archive may need of macOS. Nothing runs it. */
void __modti3(void) {}
void bzero(void) {}
void memset(void) {}
void binder(void) __asm__("dyld_stub_binder");
void binder(void) {}
