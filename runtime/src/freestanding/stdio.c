// Buffered input and output. As in glibc, output to a terminal goes out line by line.
#include "stream.h"

struct stream __mlirc_input = {0}, __mlirc_output = {1, UNDECIDED}, __mlirc_errors = {2, UNBUFFERED};
FILE *stdin = &__mlirc_input, *stdout = &__mlirc_output, *stderr = &__mlirc_errors;

static NOINLINE void write_all(FILE *file, const char *data, size_t size) {
  while (size) {
    long written = system_call(SYS_write, file->descriptor, (long)data, size);
    if (written >= 0) {
      data += written, size -= written;
    } else if (written != -EINTR) {
      file->failed = true, __mlirc_errno = -written;
      return;
    }
  }
}

static NOINLINE int flush(FILE *file) {
  if (!file) return flush(&__mlirc_output) | flush(&__mlirc_errors);
  if (file->descriptor) write_all(file, file->buffer, file->used), file->used = 0;
  return file->failed ? EOF : 0;
}

int fflush(FILE *file) { return flush(file); }

void __mlirc_append(FILE *file, const char *data, size_t size) {
  if (size > sizeof file->buffer - file->used) flush(file);
  if (size > sizeof file->buffer) return write_all(file, data, size);
  memcpy(file->buffer + file->used, data, size);
  file->used += size;
  for (size_t i = 0; file->buffering != FULLY && i < size; i++) file->ended |= data[i] == '\n';
}

int __mlirc_settle(FILE *file) {
  __mlirc_flush_at_exit = flush;
  if (file->buffering == UNDECIDED) {
    enum { TCGETS = 0x5401 };
    char settings[64];
    file->buffering = system_call(SYS_ioctl, file->descriptor, TCGETS, (long)settings) ? FULLY : BY_LINE;
  }
  if (file->buffering == UNBUFFERED || (file->buffering == BY_LINE && file->ended)) flush(file);
  file->ended = false;
  return file->failed ? EOF : 0;
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *file) {
  __mlirc_append(file, data, size * count);
  return __mlirc_settle(file) || !size ? 0 : count;
}

int fputc(int c, FILE *file) {
  char byte = c;
  __mlirc_append(file, &byte, 1);
  return __mlirc_settle(file) ?: (unsigned char)c;
}

int putc(int c, FILE *file) { return fputc(c, file); }
int putchar(int c) { return fputc(c, stdout); }

int fputs(const char *text, FILE *file) {
  __mlirc_append(file, text, strlen(text));
  return __mlirc_settle(file) ?: 1;
}

int puts(const char *text) {
  size_t length = strlen(text);
  __mlirc_append(stdout, text, length);
  __mlirc_append(stdout, "\n", 1);
  return __mlirc_settle(stdout) ?: length + 1;
}

int setvbuf(FILE *file, char *buffer, int buffering, size_t size) {
  if ((unsigned)buffering > UNBUFFERED) return EOF;
  file->buffering = buffering;
  return flush(file);
}

void setbuf(FILE *file, char *buffer) { setvbuf(file, buffer, buffer ? FULLY : UNBUFFERED, 0); }
int fileno(FILE *file) { return file->descriptor; }
int ferror(FILE *file) { return file->failed; }
int feof(FILE *file) { return file->ended; }

int fgetc(FILE *file) {
  while (file->taken == file->used) {
    if (file->ended) return EOF;
    if (__mlirc_output.buffering == BY_LINE) flush(&__mlirc_output);
    long size = system_call(SYS_read, file->descriptor, (long)file->buffer, sizeof file->buffer);
    if (size < 0 && size != -EINTR) return file->failed = true, __mlirc_errno = -size, EOF;
    if (size >= 0) file->taken = 0, file->used = size, file->ended = !size;
  }
  return (unsigned char)file->buffer[file->taken++];
}

int getc(FILE *file) { return fgetc(file); }
int getchar(void) { return fgetc(stdin); }

int ungetc(int c, FILE *file) {
  if (c != EOF && !file->used) file->taken = file->used = 1;
  if (c == EOF || !file->taken) return EOF;
  file->ended = false;
  return (unsigned char)(file->buffer[--file->taken] = c);
}

char *fgets(char *line, int size, FILE *file) {
  int length = 0;
  for (int c = 0; length < size - 1 && c != '\n' && (c = fgetc(file)) != EOF;) line[length++] = c;
  if (!length && size != 1) return NULL;
  line[length] = 0;
  return line;
}

size_t fread(void *data, size_t size, size_t count, FILE *file) {
  size_t done = 0;
  for (int c; done < size * count && (c = fgetc(file)) != EOF;) ((char *)data)[done++] = c;
  return size ? done / size : 0;
}
