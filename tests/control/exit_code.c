// The result of main is the exit status.
#include "../test.h"

int main(void) { return hide(6) * 7; }
