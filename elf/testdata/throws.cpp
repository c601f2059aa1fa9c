// Compiled twice, so that the link sees two copies of every inline function and its tables.
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>

struct Noisy { ~Noisy() { std::puts("unwound"); } };

inline int &calls() { static int count; return count; }

inline int look_up(const std::string &key) {
  Noisy noisy;
  std::map<std::string, int> numbers{{"one", ++calls()}};
  return numbers.at(key);
}

#ifdef OTHER
int other(const char *key) { return look_up(key); }
#else
int other(const char *key);
int main() try {
  std::printf("%d\n", look_up("one") + other("one"));
  other("two");
} catch (const std::out_of_range &) {
  std::printf("caught after %d\n", calls());
}
#endif
