// Constructors run by priority before main, and destructors after it in reverse.
#include "../test.h"

__attribute__((constructor(300))) static void second(void) { puts("second"); }

__attribute__((constructor)) static void third(void) { puts("third"); }

__attribute__((constructor(200))) static void first(void) { puts("first"); }

__attribute__((destructor(200))) static void last(void) { puts("last"); }

__attribute__((destructor(300))) static void after(void) { puts("after"); }

int main(void) { puts("main"); }
