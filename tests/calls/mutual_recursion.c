// Two functions call each other, so neither can be finished first.
#include "../test.h"

static int male(int n);

static int female(int n) { return n ? n - male(female(n - 1)) : 1; }

static int male(int n) { return n ? n - female(male(n - 1)) : 0; }

int main(void) { printf("%d %d\n", female(hide(20)), male(hide(20))); }
