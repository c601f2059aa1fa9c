// Each thread gets its own variables of a library that is opened late.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

int main(void) {
  void *library = dlopen("libsample.so", RTLD_NOW);
  if (!library) return puts(dlerror());
  void *(*report)(void *) = dlsym(library, "report");
  pthread_t thread;
  report(0), report(0);
  pthread_create(&thread, 0, report, 0), pthread_join(thread, 0);
  report(0);
  dlclose(library);
  puts("closed");
}
