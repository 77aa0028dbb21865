// Stands in for the functions of libraries that a compile never calls, and loads
// such a library at the first call. For x86-64 only.

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define HIDDEN __attribute__((visibility("hidden")))

// Empty in a library of nothing but stand-ins, which exports them.
#ifndef VISIBILITY
#define VISIBILITY HIDDEN
#endif

struct Import {
  void *Address; // Where the stand-in jumps: waveforkFirstCall, until it is bound.
  const char *Library;
  const char *Name;
};

static void *lookUp(const char *Library, const char *Name) {
  void *Handle = dlopen(Library, RTLD_LAZY);
  void *Address = Handle ? dlsym(Handle, Name) : NULL;
  if (!Address) {
    fprintf(stderr, "LLVM ERROR: cannot call %s: %s\n", Name, dlerror());
    exit(1);
  }
  return Address;
}

HIDDEN void waveforkBind(struct Import *Import) {
  __atomic_store_n(&Import->Address, lookUp(Import->Library, Import->Name),
                   __ATOMIC_RELEASE);
}

// Binds the import that r11 points to, and calls it with the arguments intact.
HIDDEN __attribute__((naked)) void waveforkFirstCall(void) {
  __asm__(".irp r, rax, rdi, rsi, rdx, rcx, r8, r9, r11\n"
          "push %\\r\n"
          ".endr\n"
          "sub $136, %rsp\n"
          ".cfi_adjust_cfa_offset 200\n"
          ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
          "movups %xmm\\n, 16 * \\n(%rsp)\n"
          ".endr\n"
          "mov %r11, %rdi\n"
          "call waveforkBind\n"
          ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
          "movups 16 * \\n(%rsp), %xmm\\n\n"
          ".endr\n"
          "add $136, %rsp\n"
          ".irp r, r11, r9, r8, rcx, rdx, rsi, rdi, rax\n"
          "pop %\\r\n"
          ".endr\n"
          ".cfi_adjust_cfa_offset -200\n"
          "jmp *(%r11)");
}

#define FUNCTION(Library, Name)                                                \
  HIDDEN struct Import wavefork_##Name = {waveforkFirstCall, Library, #Name};  \
  VISIBILITY __attribute__((naked)) void Name(void) {                          \
    __asm__("lea wavefork_" #Name "(%rip), %r11\n"                             \
            "jmp *(%r11)");                                                    \
  }

// A variable that points to a function like free.
#define DEALLOCATOR(Library, Name)                                             \
  static void wavefork_##Name(void *Pointer) {                                 \
    (*(void (**)(void *))lookUp(Library, #Name))(Pointer);                     \
  }                                                                            \
  HIDDEN void (*Name)(void *) = wavefork_##Name;

#include "LazyImports.inc"
