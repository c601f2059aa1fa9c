// Frame pointers chain from callee to caller.
// clang: -fno-omit-frame-pointer
#include "../test.h"

NOINLINE int linked(void *caller) {
  return *(void **)__builtin_frame_address(0) == caller && __builtin_return_address(0);
}

int main(void) { printf("%d\n", linked(__builtin_frame_address(0))); }
