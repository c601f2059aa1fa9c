// An atomic load is not hoisted out of a waiting loop.
#include "../test.h"

#include <pthread.h>
static int ready, message;

static void *send(void *unused) {
  message = 42;
  __atomic_store_n(&ready, 1, __ATOMIC_RELEASE);
  return 0;
}

int main(void) {
  pthread_t t;
  pthread_create(&t, 0, send, 0);
  while (!__atomic_load_n(&ready, __ATOMIC_ACQUIRE)) {
  }
  printf("%d\n", message);
  pthread_join(t, 0);
}
