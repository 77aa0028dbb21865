// A stand-in for ROCm's library SONAME, with the functions that FUNCTIONS lists.
//
// Programs find it by their RUNPATH, which the loader tries before the system's
// folders. So it looks for ROCm's own library, and hands every call to that.
// If there is none, the program still starts, and its calls fail.

#define _GNU_SOURCE

#include "Forward.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Each function is a jump through a pointer, which serves every prototype.
#if defined(__x86_64__)
#define JUMP(Target) "endbr64\njmp *" Target "(%rip)\n"
#elif defined(__aarch64__)
#define JUMP(Target)                                                           \
  "hint #34\nadrp x16, " Target "\nldr x16, [x16, :lo12:" Target "]\nbr x16\n"
#else
#error "HIP needs x86-64 or AArch64; set WAVEFORK_NO_HIP=1 to build without it"
#endif

#define HIP_FUNCTION(Name, Version)                                            \
  __attribute__((used)) static Function Name##Target;                          \
  __asm__(".pushsection .text\n.p2align 4\n.globl " #Name "\n.type " #Name     \
          ", %function\n" #Name ":\n" JUMP(#Name "Target") ".popsection");
#define HIP_OTHER_FUNCTION HIP_FUNCTION
#include FUNCTIONS

static const struct Entry {
  const char *Name;
  Function *Target;
  int ReturnsStatus;
} Entries[] = {
#define HIP_FUNCTION(Name, Version) {#Name, &Name##Target, 1},
#define HIP_OTHER_FUNCTION(Name, Version) {#Name, &Name##Target, 0},
#include FUNCTIONS
};

/// Tells this library, and its copies in other installations, from ROCm's.
const char __wavefork_stand_in = 1;

/// ROCm's library from the file at Path, or null.
static void *openFile(const char *Path) {
  if (access(Path, F_OK) != 0)
    return NULL;
  void *Library = dlopen(Path, RTLD_LAZY);
  if (!Library) {
    fprintf(stderr, SONAME ": cannot load ROCm's library: %s\n", dlerror());
    return NULL;
  }
  if (!dlsym(Library, "__wavefork_stand_in"))
    return Library;
  dlclose(Library);
  return NULL;
}

static void *openIn(const char *Folder, const char *Subfolder) {
  char Path[PATH_MAX];
  int Size = snprintf(Path, sizeof(Path), "%s%s/" SONAME, Folder, Subfolder);
  return Size < (int)sizeof(Path) ? openFile(Path) : NULL;
}

/// Tries LD_LIBRARY_PATH, the program's RUNPATH and the system's folders. To
/// ask the loader for SONAME would only give this library again.
static void *openFromSearchPath(void) {
  void *Program = dlopen(NULL, RTLD_LAZY), *Library = NULL;
  Dl_serinfo Size, *Search;
  if (dlinfo(Program, RTLD_DI_SERINFOSIZE, &Size) != 0 ||
      !(Search = malloc(Size.dls_size)))
    return NULL;
  *Search = Size;
  if (dlinfo(Program, RTLD_DI_SERINFO, Search) == 0)
    for (unsigned I = 0; I != Search->dls_cnt && !Library; ++I)
      Library = openIn(Search->dls_serpath[I].dls_name, "");
  free(Search);
  return Library;
}

/// Tries what ldconfig has found. Every format of its cache has the paths as C
/// strings.
static void *openFromCache(void) {
  FILE *Cache = fopen("/etc/ld.so.cache", "re");
  if (!Cache)
    return NULL;
  void *Library = NULL;
  char *Path = NULL;
  size_t Capacity = 0;
  while (!Library && getdelim(&Path, &Capacity, '\0', Cache) > 0)
    if (Path[0] == '/' && strcmp(strrchr(Path, '/') + 1, SONAME) == 0)
      Library = openFile(Path);
  free(Path);
  fclose(Cache);
  return Library;
}

static void *openROCm(void) {
  // An RPATH leads a program here, past the folder that hip-emulate has named.
  const char *Emulator = secure_getenv("HIP_EMULATE_LIBRARY");
  const char *Slash = Emulator ? strrchr(Emulator, '/') : NULL;
  if (Slash && strcmp(Slash + 1, SONAME) == 0)
    return openFile(Emulator);
  const char *Named = secure_getenv("ROCM_PATH");
  void *Library = Named && *Named ? openIn(Named, "/lib") : NULL;
  if (!Library)
    Library = openFromSearchPath();
  if (!Library)
    Library = openFromCache();
  return Library ? Library : openIn("/opt/rocm", "/lib");
}

static int failWithoutROCm(void) { return StatusWithoutROCm; }
static int failAsMissing(void) { return StatusIfMissing; }
static void *giveNothing(void) { return NULL; }

static Function findTarget(const struct Entry *E, void *ROCm) {
  Function Found =
      ROCm ? (Function)dlsym(ROCm, E->Name) : findWithoutROCm(E->Name);
  if (Found)
    return Found;
  if (!E->ReturnsStatus)
    return (Function)giveNothing;
  return (Function)(ROCm ? failAsMissing : failWithoutROCm);
}

__attribute__((constructor)) static void bindFunctions(void) {
  void *ROCm = openROCm();
  for (size_t I = 0; I != sizeof(Entries) / sizeof(*Entries); ++I)
    *Entries[I].Target = findTarget(&Entries[I], ROCm);
  // The program has not made the errors of our search.
  dlerror();
}
