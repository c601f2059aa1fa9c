// Runs each kernel of a table on seeded bytes, and prints a hash of what it wrote.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

extern struct kernel {
  const char *name;
  void (*run)(void *out, void *a, void *b, void *c);
} kernels[];

static uint64_t state;

static uint64_t next(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 33;
}

static void fill(unsigned char *bytes, int round) {
  static const unsigned char edges[] = {0, 0, 0, 0xff, 0xff, 0x80, 0x7f, 1};
  for (int i = 0; i < 64; i++)
    bytes[i] = round % 4 == 0 ? next() : edges[next() % 8];
  for (int i = 0; round % 8 == 2 && i < 16; i++)
    memcpy(bytes + 4 * i, &(float){(int)(next() % 41 - 20) / 4.0f}, 4);
  for (int i = 0; round % 8 == 6 && i < 8; i++)
    memcpy(bytes + 8 * i, &(double){(int)(next() % 41 - 20) / 4.0}, 8);
}

int main(void) {
  for (struct kernel *k = kernels; k->name; k++) {
    uint64_t hash = state = 0;
    for (int round = 0; round < 64; round++) {
      _Alignas(64) unsigned char out[64] = {0}, in[3][64];
      for (int i = 0; i < 3; i++)
        fill(in[i], round);
      if (round % 4 == 3) // equal lanes, and lanes that differ in one half
        memcpy(in[1] + round / 4, in[0] + round / 4, 12);
      k->run(out, in[0], in[1], in[2]);
      for (int i = 0; i < 64; i++)
        hash = (hash ^ out[i]) * 1099511628211u;
    }
    printf("%s %lx\n", k->name, hash);
    fflush(stdout);
  }
}
