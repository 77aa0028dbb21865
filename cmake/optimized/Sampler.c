// Preloaded into a tool, this notes where in libLLVM it is at each tick of its CPU
// time. It appends the offsets, as 64-bit words, to the file $WAVEFORK_SAMPLES.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

static uintptr_t Base;
static int File;

static void sample(int Signal, siginfo_t *Info, void *Context) {
  const mcontext_t *Registers = &((ucontext_t *)Context)->uc_mcontext;
#if defined(__x86_64__)
  uint64_t Offset = Registers->gregs[REG_RIP] - Base;
#elif defined(__aarch64__)
  uint64_t Offset = Registers->pc - Base;
#else
#error "the optimised build needs an x86-64 or AArch64 host"
#endif
  if (write(File, &Offset, sizeof(Offset)) < 0)
    _exit(1);
}

__attribute__((constructor)) static void start(void) {
  const char *Path = getenv("WAVEFORK_SAMPLES");
  Dl_info Library;
  if (!Path || !dladdr(dlsym(RTLD_DEFAULT, "LLVMContextCreate"), &Library))
    return;
  Base = (uintptr_t)Library.dli_fbase;
  File = open(Path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);

  struct sigaction Action = {.sa_sigaction = sample,
                             .sa_flags = SA_SIGINFO | SA_RESTART};
  sigaction(SIGPROF, &Action, NULL);
  const struct timeval Tick = {.tv_usec = 1000};
  setitimer(ITIMER_PROF, &(struct itimerval){Tick, Tick}, NULL);
}
