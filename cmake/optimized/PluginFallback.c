// A plugin needs libLLVM, which the static llc does not load. So for a command
// line that may name one, it hands over to the llc in libexec, which does.

#define _GNU_SOURCE
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int mayLoadPlugin(const char *Argument) {
  if (Argument[0] == '@')
    return 1;
  if (Argument[0] != '-')
    return 0;
  Argument += strspn(Argument, "-");
  size_t Length = strcspn(Argument, "=");
  return (Length == strlen("load") || Length == strlen("load-pass-plugin")) &&
         strncmp(Argument, "load-pass-plugin", Length) == 0;
}

static void handOver(char **Arguments) {
  static const char Relative[] = "/../libexec/llc";
  char Path[PATH_MAX + sizeof(Relative)] = "";
  if (readlink("/proc/self/exe", Path, PATH_MAX) > 0) {
    strcpy(strrchr(Path, '/'), Relative);
    execv(Path, Arguments);
  }
  perror(Path[0] ? Path : "/proc/self/exe");
  _exit(1);
}

// glibc passes main's arguments to a constructor.
__attribute__((constructor(101))) static void start(int Count, char **Arguments) {
  for (int I = 1; I < Count; ++I)
    if (mayLoadPlugin(Arguments[I]))
      handOver(Arguments);
}
