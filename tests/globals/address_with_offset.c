// Initialisers point into the middle of other globals, and one past the end.
#include "../test.h"

struct {
  int a;
  short b[4];
} record = {1, {2, 3, 4, 5}};

int v[3] = {6, 7, 8};
short *inner = &record.b[2];
int *end = v + 3;

int main(void) { printf("%d %d %ld\n", *inner, end[-1], end - v); }
