// Every parameter that is called after a number always has that value.
volatile long sink;

__attribute__((noinline)) void fill(int *cells) { cells[1] = cells[0] + sink; }

__attribute__((noinline)) long work(int is11, long is22, double is33, int changes, short is44) {
  sink = 0;
  const int is55 = 55;
  int cells[2];
  cells[0] = 66;
  cells[1] = 0;
  for (int i = 0; i < 3; i++) {
    changes += is11 * is55;
    switch (sink++) {
    case 0: sink += is22 / changes; break;
    case 1: fill(cells); break;
    case 2: sink = is33 * is44; break;
    case 3: sink = is11 << changes; break;
    default: sink = cells[1];
    }
  }
  return is22 + changes;
}

int main(void) {
  volatile int one = 1;
  return work(11 * one, 22 * one, 33 * one, one, 44 * one) == 0;
}
