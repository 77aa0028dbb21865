// What the tools use of glibc 2.36 that 2.28 lacks. For x86-64 only.

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// "There may be other threads" is always a safe answer.
char __libc_single_threaded = 0;

typedef void Constructor(int, char **, char **);

static void runConstructors(int Count, char **Arguments, char **Environment) {
  const struct link_map *Program = _r_debug.r_map;
  Constructor **Array = NULL;
  size_t Size = 0;
  for (const ElfW(Dyn) *Entry = Program->l_ld; Entry->d_tag != DT_NULL;
       ++Entry) {
    ElfW(Addr) Address = Program->l_addr + Entry->d_un.d_ptr;
    if (Entry->d_tag == DT_INIT)
      ((Constructor *)Address)(Count, Arguments, Environment);
    else if (Entry->d_tag == DT_INIT_ARRAY)
      Array = (Constructor **)Address;
    else if (Entry->d_tag == DT_INIT_ARRAYSZ)
      Size = Entry->d_un.d_val / sizeof(*Array);
  }
  for (size_t I = 0; I != Size; ++I)
    Array[I](Count, Arguments, Environment);
}

// Since 2.34, a program passes no Init, and leaves its constructors to glibc.
int __libc_start_main(void *Main, int Count, char **Arguments,
                      Constructor *Init, void *Fini, void *LoaderFini,
                      void *StackEnd) {
  __typeof__(__libc_start_main) *Start =
      dlvsym(RTLD_NEXT, "__libc_start_main", "GLIBC_2.2.5");
  return Start(Main, Count, Arguments, Init ? Init : runConstructors, Fini,
               LoaderFini, StackEnd);
}

// These were inline functions. The kernel's structure is the same as glibc's.
#define STAT_FUNCTIONS(Stat)                                                   \
  int Stat(const char *Path, struct Stat *Result) {                            \
    return syscall(SYS_newfstatat, AT_FDCWD, Path, Result, 0);                 \
  }                                                                            \
  int l##Stat(const char *Path, struct Stat *Result) {                         \
    return syscall(SYS_newfstatat, AT_FDCWD, Path, Result,                     \
                   AT_SYMLINK_NOFOLLOW);                                       \
  }                                                                            \
  int f##Stat(int File, struct Stat *Result) {                                 \
    return syscall(SYS_fstat, File, Result);                                   \
  }
STAT_FUNCTIONS(stat)
STAT_FUNCTIONS(stat64)

int mknod(const char *Path, mode_t Mode, dev_t Device) {
  return syscall(SYS_mknodat, AT_FDCWD, Path, Mode, Device);
}

uint32_t arc4random(void) {
  uint32_t Value;
  while (getrandom(&Value, sizeof(Value), 0) != sizeof(Value))
    if (errno != EINTR)
      abort();
  return Value;
}

// LLVM reads only the bytes in use, for -track-memory. They wrap at 4 GiB.
struct mallinfo2 mallinfo2(void) {
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return (struct mallinfo2){.uordblks = (unsigned)mallinfo().uordblks};
}

struct Search {
  ElfW(Addr) Address;
  void *Frames;
};

static int findFrames(struct dl_phdr_info *Object, size_t Size, void *Data) {
  (void)Size;
  struct Search *Search = Data;
  int Found = 0;
  Search->Frames = NULL;
  for (int I = 0; I != Object->dlpi_phnum; ++I) {
    const ElfW(Phdr) *Segment = &Object->dlpi_phdr[I];
    ElfW(Addr) Start = Object->dlpi_addr + Segment->p_vaddr;
    if (Segment->p_type == PT_GNU_EH_FRAME)
      Search->Frames = (void *)Start;
    else if (Segment->p_type == PT_LOAD)
      Found |= Search->Address - Start < Segment->p_memsz;
  }
  return Found;
}

// libgcc's unwinder reads only where the object's frame table is.
int _dl_find_object(void *Address, struct dl_find_object *Result) {
  struct Search Search = {(ElfW(Addr))Address, NULL};
  if (!dl_iterate_phdr(findFrames, &Search))
    return -1;
  *Result = (struct dl_find_object){.dlfo_eh_frame = Search.Frames};
  return 0;
}
