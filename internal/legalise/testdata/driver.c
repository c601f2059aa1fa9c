// Runs the trials of the cross test. Each request is a trial's number, the sizes of its operands and
// of its result, and the operands. Each reply is a byte that says whether it crashed, and the result.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

extern void (*const trials[])(void *operands, void *result);

static sigjmp_buf crashed;
static _Alignas(64) unsigned char operands[1 << 16], result[1 << 16];

static void on_crash(int signal) { siglongjmp(crashed, signal); }

int main(void) {
  struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_NODEFER};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGFPE, &action, NULL);
  sigaction(SIGILL, &action, NULL);
  static struct { uint32_t trial, operands, result; } request;
  while (fread(&request, sizeof request, 1, stdin) == 1 && fread(operands, request.operands, 1, stdin) == 1) {
    memset(result, 0xa5, request.result);
    if (sigsetjmp(crashed, 0) == 0) {
      trials[request.trial](operands, result);
      putchar(0);
    } else {
      putchar(1);
    }
    fwrite(result, request.result, 1, stdout);
  }
}
