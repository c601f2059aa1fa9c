// An initialiser holds an address as an integer.
#include "../test.h"

int v[4] = {1, 2, 3, 4};
long where = (long)&v[1] + 4;

int main(void) { printf("%d\n", *(int *)where); }
