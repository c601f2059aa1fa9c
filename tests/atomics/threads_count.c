// Four threads lose no increment, by atomics or under a spin lock.
#include "../test.h"

#include <pthread.h>
static long counted, guarded;
static char lock;

static void *work(void *unused) {
  for (int i = 0; i < 5000; i++) {
    __atomic_fetch_add(&counted, 1, __ATOMIC_RELAXED);
    while (__atomic_exchange_n(&lock, 1, __ATOMIC_ACQUIRE)) sched_yield();
    guarded++;
    __atomic_store_n(&lock, 0, __ATOMIC_RELEASE);
  }
  return 0;
}

int main(void) {
  pthread_t t[4];
  for (int i = 0; i < 4; i++) pthread_create(t + i, 0, work, 0);
  for (int i = 0; i < 4; i++) pthread_join(t[i], 0);
  printf("%ld %ld\n", counted, guarded);
}
