// The members of std::exception_ptr that GCC 8's libstdc++ does not export, by
// way of two that it does. This is C because the C++ headers define those two
// inline.

// An exception_ptr is one pointer. Making a copy adds a reference.
void copyPointer(void **To, void **From) __asm__(
    "_ZNSt15__exception_ptr13exception_ptrC1ERKS0_");
void destroyPointer(void **Pointer) __asm__(
    "_ZNSt15__exception_ptr13exception_ptrD1Ev");

void addReference(void **Pointer) __asm__(
    "_ZNSt15__exception_ptr13exception_ptr9_M_addrefEv");
void addReference(void **Pointer) {
  void *Copy;
  copyPointer(&Copy, Pointer);
}

void release(void **Pointer) __asm__(
    "_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv");
void release(void **Pointer) { destroyPointer(Pointer); }
