// The life of a freestanding program. Until its relocations are applied, start-up may use no pointer
// that is stored in a global.
#include "system.h"

struct file_header { char identity[16]; uint32_t kind, version; uint64_t entry, segments, sections; uint32_t flags; uint16_t size, segment_size, segment_count; };
struct segment { uint32_t kind, flags; uint64_t offset, address, physical, file_size, size, align; };
struct relocation { uint64_t offset, kind; int64_t addend; };
struct tagged { uint64_t tag, value; };
enum { PT_LOAD = 1, PT_DYNAMIC = 2, PT_TLS = 7, PT_GNU_RELRO = 0x6474e552, DT_RELA = 7, DT_RELASZ = 8, DT_JMPREL = 23, DT_PLTRELSZ = 2 };
enum { R_RELATIVE = 8, R_IRELATIVE = 37, AT_RANDOM = 25, ARCH_SET_FS = 0x1002, PROT_READ = 1 };

typedef void initialiser(int argc, char **argv, char **envp);
#define LINKER_DEFINED extern __attribute__((visibility("hidden")))
LINKER_DEFINED struct file_header __ehdr_start;
LINKER_DEFINED initialiser *__preinit_array_start[], *__preinit_array_end[], *__init_array_start[], *__init_array_end[];
LINKER_DEFINED void (*__fini_array_start[])(void), (*__fini_array_end[])(void);

// The system linker defines these for a program at a fixed address, which has no dynamic section.
extern const struct relocation __rela_iplt_start[] __attribute__((weak)), __rela_iplt_end[] __attribute__((weak));

// The thread pointer leads here, and the thread-local variables lie just below.
struct thread { struct thread *self; uint64_t reserved[4], stack_guard; };

struct thread __mlirc_thread;
int __mlirc_errno;
char **environ;
int (*__mlirc_flush_at_exit)(FILE *);
void (*__mlirc_run_exit_handlers)(void);

static NOINLINE const struct segment *find_segment(uint32_t kind) {
  const struct segment *s = (const void *)((char *)&__ehdr_start + __ehdr_start.segments);
  for (int left = __ehdr_start.segment_count; left; left--, s++)
    if (s->kind == kind) return s;
  return NULL;
}

static NOINLINE uint64_t find_tag(const struct tagged *list, uint64_t tag) {
  while (list->tag && list->tag != tag) list++;
  return list->tag ? list->value : 0;
}

static NOINLINE void apply(uintptr_t base, uint64_t kind, const struct relocation *r, size_t size) {
  for (; size; size -= sizeof *r, r++) {
    uintptr_t value = base + r->addend;
    if (r->kind == kind) *(uintptr_t *)(base + r->offset) = kind == R_IRELATIVE ? ((uintptr_t (*)(void))value)() : value;
  }
}

static NOINLINE void relocate(uintptr_t base, uint64_t kind, uint64_t table_tag, uint64_t size_tag) {
  const struct segment *segment = find_segment(PT_DYNAMIC);
  if (!segment) return;
  const struct tagged *dynamic = (const void *)(base + segment->address);
  apply(base, kind, (const void *)(base + find_tag(dynamic, table_tag)), find_tag(dynamic, size_tag));
}

static void start_thread(uintptr_t base, const uint64_t *random) {
  struct thread *thread = &__mlirc_thread;
  const struct segment *tls = find_segment(PT_TLS);
  if (tls) {
    size_t align = tls->align | !tls->align, size = round_up(tls->size, align);
    char *memory = map_pages(size + align + 8 + sizeof *thread);
    if (!memory) system_call(SYS_exit_group, 127, 0, 0);
    thread = (struct thread *)round_up((uintptr_t)memory + size, align < 8 ? 8 : align);
    for (size_t i = 0; i < tls->file_size; i++) ((char *)thread - size)[i] = ((char *)base + tls->address)[i];
  }
  thread->self = thread;
  thread->stack_guard = *random << 8; // a zero byte stops string overruns
  system_call(SYS_arch_prctl, ARCH_SET_FS, (long)thread, 0);
}

_Noreturn void __mlirc_start(long *stack, int (*main)(int, char **, char **)) {
  int argc = stack[0];
  char **argv = (char **)stack + 1, **envp = argv + argc + 1, **end = envp;
  while (*end) end++;
  uintptr_t base = (uintptr_t)&__ehdr_start - find_segment(PT_LOAD)->address;
  relocate(base, R_RELATIVE, DT_RELA, DT_RELASZ);
  start_thread(base, (const uint64_t *)find_tag((const void *)(end + 1), AT_RANDOM));
  relocate(base, R_IRELATIVE, DT_RELA, DT_RELASZ);
  relocate(base, R_IRELATIVE, DT_JMPREL, DT_PLTRELSZ);
  if (!base) apply(0, R_IRELATIVE, __rela_iplt_start, (char *)__rela_iplt_end - (char *)__rela_iplt_start);
  const struct segment *relro = find_segment(PT_GNU_RELRO);
  if (relro) {
    uintptr_t first = (base + relro->address) & -PAGE;
    system_call(SYS_mprotect, first, ((base + relro->address + relro->size) & -PAGE) - first, PROT_READ);
  }
  environ = envp;
  platform_init(argc, argv, envp);
  for (initialiser **f = __preinit_array_start; f < __preinit_array_end; f++) (*f)(argc, argv, envp);
  for (initialiser **f = __init_array_start; f < __init_array_end; f++) (*f)(argc, argv, envp);
  exit(main(argc, argv, envp));
}

void exit(int status) {
  if (__mlirc_run_exit_handlers) __mlirc_run_exit_handlers();
  for (void (**f)(void) = __fini_array_end; f > __fini_array_start;) (*--f)();
  if (__mlirc_flush_at_exit) __mlirc_flush_at_exit(NULL);
  for (;;) system_call(SYS_exit_group, status, 0, 0);
}

// Exit handlers are a stack of pages.
struct handlers {
  struct handlers *older;
  long count;
  struct { void (*run)(void *), *argument; } list[PAGE / 16 - 1];
} *__mlirc_exit_handlers;

static void run_exit_handlers(void) {
  for (struct handlers *page; (page = __mlirc_exit_handlers);) {
    if (page->count) page->count--, page->list[page->count].run(page->list[page->count].argument);
    else __mlirc_exit_handlers = page->older;
  }
}

int __cxa_atexit(void (*handler)(void *), void *argument, void *module) {
  struct handlers *page = __mlirc_exit_handlers;
  if (!page || page->count == sizeof page->list / sizeof *page->list) {
    if (!(page = map_pages(PAGE))) return -1;
    page->older = __mlirc_exit_handlers;
    __mlirc_exit_handlers = page;
  }
  page->list[page->count].run = handler;
  page->list[page->count++].argument = argument;
  __mlirc_run_exit_handlers = run_exit_handlers;
  return 0;
}
