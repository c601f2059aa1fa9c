#include <stdint.h>
#include <stdio.h>

// MLIR's descriptor of a memref<?x?xf32>.
struct matrix {
  float *allocated, *aligned;
  int64_t offset, sizes[2], strides[2];
};

void _mlir_ciface_matmul(struct matrix *a, struct matrix *b, struct matrix *c);

static struct matrix describe(float *data, int64_t rows, int64_t columns) {
  return (struct matrix){data, data, 0, {rows, columns}, {columns, 1}};
}

int main(void) {
  float left[] = {1, 2, 3, 4, 5, 6}, right[] = {7, 8, 9, 10, 11, 12}, product[4];
  struct matrix a = describe(left, 2, 3), b = describe(right, 3, 2), c = describe(product, 2, 2);
  _mlir_ciface_matmul(&a, &b, &c);
  printf("%g %g\n%g %g\n", product[0], product[1], product[2], product[3]);
}
