// Each index of a three-dimensional array has its own stride.
#include "../test.h"

short cube[3][5][7];

int main(void) {
  for (int i = 0; i < 105; i++) ((short *)cube)[i] = i;
  int i = hide(2), j = hide(3), k = hide(4);
  short (*plane)[7] = cube[i - 1];
  printf("%d %d %d\n", cube[i][j][k], plane[k][j], **cube[i]);
}
