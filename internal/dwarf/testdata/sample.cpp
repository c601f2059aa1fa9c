namespace shapes {
struct Base { int id = 7; };
template <class T> class Box : public Base {
public:
  explicit Box(T side) : side(side) {}
  T scaled(const T &by) const {
    return side * by; // method
  }
  static int made;
  T side;
};
template <class T> int Box<T>::made = 2;
}

int main() {
  shapes::Box<long> box(6);
  try {
    throw box.scaled(box.made); // call
  } catch (long caught) {
    return caught != 12; // handler
  }
}
