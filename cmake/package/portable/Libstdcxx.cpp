// What the tools use of GCC 12's libstdc++ that GCC 8's lacks. The emulator
// runs in the user's program, and so with the system's library.

#include <memory>
#include <new>
#include <sstream>
#include <typeinfo>

void std::__throw_bad_array_new_length() { throw std::bad_array_new_length(); }

bool std::_Sp_make_shared_tag::_S_eq(const std::type_info &Type) noexcept {
  return Type == typeid(std::_Sp_make_shared_tag);
}

// The headers define this constructor, so it goes by its symbol.
void constructStream(void *Stream) __asm__(
    "_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev");
void constructStream(void *Stream) {
  ::new (Stream) std::stringstream(std::ios::in | std::ios::out);
}
