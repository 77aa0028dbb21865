"""Small programs, adapted to an old glibc as the tarball's tools are.

An adapted file takes our definitions on every glibc, so they are tested here too.
"""

import shutil
import unittest

from built import PROJECT, BuiltTest
from wavefork_cli.build.package import portable
from wavefork_cli.support import elf, files
from wavefork_cli.support.errors import Error

PROGRAM = r"""
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <malloc.h>
#include <memory>
#include <sstream>
#include <sys/stat.h>
#include <thread>
#include <vector>
struct Thrown { ~Thrown() { std::printf("destroyed "); } };
int First = std::printf("constructed ");
int main(int Count, char **) {
  std::exception_ptr Kept;
  std::thread([&] {
    try { throw Thrown(); } catch (...) { Kept = std::current_exception(); }
  }).join();
  { std::exception_ptr Copy = Kept; }
  std::printf("kept ");
  Kept = nullptr;
  try { (void)std::allocator<long>().allocate(-Count); }
  catch (std::bad_array_new_length &) { std::printf("refused "); }
  std::stringstream Stream;
  int Number = 0;
  Stream << *std::make_shared<int>(42);
  Stream >> Number;
  struct stat File, Link;
  if (stat("link", &File) || lstat("link", &Link) || !stat("nothing", &File))
    return 1;
  std::printf("%d %ld %ld %d\n", Number, File.st_size, Link.st_size,
              mallinfo2().uordblks > 0 && (arc4random() | arc4random()));
}
"""


@unittest.skipUnless(portable.is_possible(), "this system makes no packages for others")
@unittest.skipUnless(shutil.which("patchelf"), "needs patchelf")
class PortableTest(BuiltTest):
    def convert(self, source, *options):
        for folder in ("bin", "empty", "share/doc/wavefork"):
            (self.folder / folder).mkdir(parents=True, exist_ok=True)
        self.output("g++", "-O2", "-xc++", "-", "-obin/tool", *options, stdin=source)
        portable.convert(PROJECT, self.folder, self.folder / "empty")

    def check_program(self, *options):
        self.convert(PROGRAM, *options)
        files.write(self.folder / "file", "seven b")
        (self.folder / "link").symlink_to("file")
        printed = self.output("bin/tool", LD_BIND_NOW="1")
        self.assertEqual(printed, "constructed kept destroyed refused 42 7 4 1\n")
        self.assertNotRegex(self.output("objdump", "-p", "bin/tool"), r"GLIBC_2\.3\d")

    def test_program(self):
        self.check_program()

    def test_program_that_is_linked_as_the_optimised_llc(self):
        self.check_program("-no-pie", "-static-libstdc++", "-static-libgcc")

    def test_unknown_new_symbol_is_refused(self):
        with self.assertRaisesRegex(Error, "tool uses gettid"):
            self.convert("#include <unistd.h>\nint main() { return gettid(); }")

    def test_library_that_is_not_carried_is_refused(self):
        with self.assertRaisesRegex(Error, "tool needs libresolv.so.2"):
            self.convert("int main() {}", "-Wl,--no-as-needed", "-lresolv")

    def test_other_versions_stay(self):
        self.output("g++", "-xc++", "-", stdin=PROGRAM)
        dropped = elf.drop_versions(self.folder / "a.out", "GLIBC_2.36".__eq__)
        self.assertEqual(dropped, {"arc4random"})
        symbols = self.output("nm", "--dynamic", "a.out").split()
        self.assertLessEqual({"arc4random", "stat@GLIBC_2.33"}, set(symbols))
