// Preloaded into a tool, this notes where it is at each tick of its CPU time. It
// appends the offset from each library, as a 64-bit word, to that library's file in
// the folder $WAVEFORK_SAMPLES.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

static struct Library {
  const char *Name, *Symbol;
  uintptr_t Base;
  int File;
} Libraries[] = {
    {.Name = "LLVM", .Symbol = "LLVMContextCreate"},
    {.Name = "clang-cpp", .Symbol = "_ZN5clang4Stmt10PrintStatsEv"},
    {.Name = NULL}};

static void sample(int Signal, siginfo_t *Info, void *Context) {
  const mcontext_t *Registers = &((ucontext_t *)Context)->uc_mcontext;
#if defined(__x86_64__)
  uint64_t Place = Registers->gregs[REG_RIP];
#elif defined(__aarch64__)
  uint64_t Place = Registers->pc;
#else
#error "the optimised build needs an x86-64 or AArch64 host"
#endif
  for (const struct Library *L = Libraries; L->Base; ++L) {
    uint64_t Offset = Place - L->Base;
    if (write(L->File, &Offset, sizeof(Offset)) < 0)
      _exit(1);
  }
}

__attribute__((constructor)) static void start(void) {
  const char *Path = getenv("WAVEFORK_SAMPLES");
  Dl_info Found;
  for (struct Library *L = Libraries;
       Path && L->Name && dladdr(dlsym(RTLD_DEFAULT, L->Symbol), &Found); ++L) {
    int Folder = open(Path, O_DIRECTORY);
    L->Base = (uintptr_t)Found.dli_fbase;
    L->File = openat(Folder, L->Name, O_WRONLY | O_APPEND | O_CLOEXEC);
    close(Folder);
  }
  if (!Libraries[0].Base)
    return;

  struct sigaction Action = {.sa_sigaction = sample,
                             .sa_flags = SA_SIGINFO | SA_RESTART};
  sigaction(SIGPROF, &Action, NULL);
  const struct timeval Tick = {.tv_usec = 1000};
  setitimer(ITIMER_PROF, &(struct itimerval){Tick, Tick}, NULL);
}
