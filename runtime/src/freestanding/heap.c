// The heap: blocks with boundary tags, merged when freed, in free lists by size. A block starts with a
// word that holds its size and flags; a free one also has list links, and its size again in its last
// word. No two free blocks are neighbours. Very large blocks are mappings of their own.
#include "system.h"

struct block { size_t head; struct block *next, **link; };
enum { IN_USE = 1, AFTER_FREE = 2, MAPPED = 4, FLAGS = 15 };
enum { WORD = 8, SMALLEST = 32, FIRST_REGION = 1 << 20, MAPPED_FROM = 1 << 25, LISTS = 256 };
#define LARGEST ((size_t)1 << 47)

struct {
  struct block *lists[LISTS];
  uint64_t maybe_filled[LISTS / 64];
  char *first_region; // mapped by platform_init, and not yet in a list
  size_t total;
  void *untouched; // the newest mapped block, for as long as it is known to hold zeros
} __mlirc_heap;
#define heap __mlirc_heap

void platform_init(int argc, char **argv, char **envp) { heap.first_region = map_pages(FIRST_REGION); }

static size_t size_of(const struct block *b) { return b->head & ~FLAGS; }
static struct block *past(void *start, size_t distance) { return (struct block *)((char *)start + distance); }
static struct block *block_of(void *memory) { return past(memory, -WORD); }
static size_t block_size_for(size_t request) { return request <= SMALLEST - WORD ? SMALLEST : round_up(request + WORD, 16); }

// Sizes below 512 have a list each; from there, every doubling has four.
static unsigned list_for(size_t size) {
  unsigned top = 63 - __builtin_clzl(size);
  return size < 512 ? size / 16 : 4 * top + (size >> (top - 2) & 3);
}

static void unlist(struct block *b) {
  if ((*b->link = b->next)) b->next->link = b->link;
}

static NOINLINE void release(struct block *b) {
  size_t size = size_of(b);
  struct block *after = past(b, size);
  if (!(after->head & IN_USE)) unlist(after), size += size_of(after);
  if (b->head & AFTER_FREE) {
    size_t before = ((size_t *)b)[-1];
    b = past(b, -before), size += before;
    unlist(b);
  }
  b->head = past(b, size - WORD)->head = size;
  past(b, size)->head |= AFTER_FREE;
  unsigned list = list_for(size);
  b->link = &heap.lists[list];
  if ((b->next = *b->link)) b->next->link = &b->next;
  *b->link = b;
  heap.maybe_filled[list / 64] |= 1ul << list % 64;
}

// Frees what a block in use has beyond size.
static void *trim(struct block *b, size_t size) {
  size_t spare = size_of(b) - size;
  if (spare >= SMALLEST) {
    b->head -= spare;
    past(b, size)->head = spare;
    release(past(b, size));
  }
  return &b->next;
}

static struct block *find(size_t size) {
  unsigned list = list_for(size);
  if (heap.lists[list] && size_of(heap.lists[list]) >= size) return heap.lists[list];
  for (list++; list < LISTS;) {
    uint64_t candidates = heap.maybe_filled[list / 64] >> list % 64;
    if (!candidates) {
      list = round_up(list + 1, 64);
      continue;
    }
    list += __builtin_ctzl(candidates);
    if (heap.lists[list]) return heap.lists[list];
    heap.maybe_filled[list / 64] &= ~(1ul << list % 64);
  }
  return NULL;
}

static bool grow(size_t wanted) {
  char *region = heap.first_region;
  size_t size = FIRST_REGION;
  heap.first_region = NULL;
  if (!region && !(region = map_pages(size = round_up(wanted + FIRST_REGION + heap.total / 4, PAGE)))) return false;
  heap.total += size;
  past(region, size - WORD)->head = IN_USE;
  past(region, WORD)->head = size - 2 * WORD;
  release(past(region, WORD));
  return true;
}

static void *out_of_memory(void) {
  __mlirc_errno = ENOMEM;
  return NULL;
}

static NOINLINE void *allocate(size_t size) {
  struct block *b;
  while (!(b = find(size)))
    if (!grow(size)) return out_of_memory();
  unlist(b);
  b->head |= IN_USE;
  past(b, size_of(b))->head &= ~AFTER_FREE;
  return trim(b, size);
}

static void *mark_mapping(char *start, size_t size) {
  past(start, WORD)->head = size | MAPPED;
  return start + 2 * WORD;
}

void *malloc(size_t request) {
  if (request < MAPPED_FROM) return allocate(block_size_for(request));
  size_t size = round_up(request + 2 * WORD, PAGE);
  char *start = request < LARGEST ? map_pages(size) : NULL;
  return start ? heap.untouched = mark_mapping(start, size) : out_of_memory();
}

void free(void *memory) {
  if (!memory) return;
  struct block *b = block_of(memory);
  if (b->head & MAPPED) system_call(SYS_munmap, (long)b - WORD, size_of(b), 0);
  else release(b);
}

void *calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) return out_of_memory();
  heap.untouched = NULL;
  void *memory = malloc(size);
  return memory && memory != heap.untouched ? memset(memory, 0, size) : memory;
}

void *realloc(void *memory, size_t request) {
  if (!memory) return malloc(request);
  if (!request) return free(memory), NULL;
  if (request >= LARGEST) return out_of_memory();
  struct block *b = block_of(memory), *after = past(b, size_of(b));
  if (b->head & MAPPED) {
    enum { MAY_MOVE = 1 };
    size_t size = round_up(request + 2 * WORD, PAGE);
    long start = __tinyc_syscall6(SYS_mremap, (long)b - WORD, size_of(b), size, MAY_MOVE, 0, 0);
    return start < 0 ? out_of_memory() : mark_mapping((char *)start, size);
  }
  size_t size = block_size_for(request);
  if (size > size_of(b) && !(after->head & IN_USE) && size <= size_of(b) + size_of(after)) {
    unlist(after);
    b->head += size_of(after);
    past(b, size_of(b))->head &= ~AFTER_FREE;
  }
  if (size <= size_of(b)) return trim(b, size);
  void *larger = malloc(request);
  if (larger) memcpy(larger, memory, size_of(b) - WORD), free(memory);
  return larger;
}

void *aligned_alloc(size_t align, size_t request) {
  if (align & (align - 1)) return __mlirc_errno = EINVAL, NULL;
  if (align <= 16) return malloc(request);
  if (request >= LARGEST || align >= LARGEST) return out_of_memory();
  size_t size = block_size_for(request);
  char *memory = allocate(size + align + SMALLEST);
  if (!memory) return NULL;
  size_t lead = round_up((uintptr_t)memory + SMALLEST, align) - (uintptr_t)memory;
  struct block *front = block_of(memory), *b = past(front, lead);
  b->head = (size_of(front) - lead) | IN_USE;
  front->head = lead | (front->head & AFTER_FREE);
  release(front);
  return trim(b, size);
}

int posix_memalign(void **result, size_t align, size_t request) {
  if (align < WORD || align & (align - 1)) return EINVAL;
  void *memory = aligned_alloc(align, request);
  if (!memory) return ENOMEM;
  *result = memory;
  return 0;
}
