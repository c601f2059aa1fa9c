// The three standard streams are the only ones.
#pragma once
#include "system.h"

enum buffering { FULLY, BY_LINE, UNBUFFERED, UNDECIDED }; // the first three as setvbuf numbers them

struct stream {
  int descriptor;
  enum buffering buffering;
  bool failed;
  bool ended; // input has reached its end, or output the end of a line
  unsigned used, taken;
  char buffer[4096];
};

// Buffers bytes without regard to the stream's buffering, which __mlirc_settle then applies.
void __mlirc_append(FILE *file, const char *data, size_t size);
int __mlirc_settle(FILE *file);
