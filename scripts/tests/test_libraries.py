"""The built libLLVM and libclang-cpp, as replacements for the stock ones."""

import platform
import re

from built import MODE, PROJECT, BuiltTest, code_blocks, needs_overlay
from wavefork_cli.support import apt

LIB = PROJECT.build_dir / "lib"

# On Debian 13, our objects have inlined some of these where stock's have a copy.
# Code that uses such a template has an instance of its own.
CONTAINER_MEMBER = re.compile("_ZN4llvm15SmallVectorImplI|_ZNSt6vectorI")

MANIFEST = """<?xml version="1.0"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1"><file name="{}"/></assembly>
"""

# Only a solver sees that the null pointer is never read.
UNREACHABLE = "int f(int x) { int *p = 0; return (x & 1) && ((x & 1) ^ 1) ? *p : 0; }"


@needs_overlay
class LibrariesTest(BuiltTest):
    def stock_tool(self, name, *arguments, **options):
        """Run a stock program on our libraries."""
        tool = PROJECT.stock_bin / name
        self.assertIn(f"{LIB}/libLLVM", self.output("ldd", tool, LD_LIBRARY_PATH=LIB))
        return self.output(tool, *arguments, LD_LIBRARY_PATH=LIB, **options)

    def test_tools_load_our_libraries(self):
        for tool in ("opt", "clang++", "ld.lld", "llvm-mc", "llvm-objdump"):
            with self.subTest(tool):
                libraries = self.output("ldd", PROJECT.bin_dir / tool)
                self.assertRegex(libraries, r"libLLVM\S+ => .*/bin/\.\./lib/libLLVM")
                self.assertNotIn(str(PROJECT.stock_prefix), libraries)

    def test_every_stock_symbol_is_exported_with_its_version(self):
        nm = ("nm", "--dynamic", "--defined-only", "--format=just-symbols")
        for name in ("libLLVM.so", "libclang-cpp.so"):
            with self.subTest(name):
                ours = (LIB / name).resolve()
                theirs = self.output(*nm, PROJECT.stock_prefix / "lib" / ours.name)
                self.assertIn("@@LLVM_", theirs)
                missing = set(theirs.split()) - set(self.output(*nm, ours).split())
                if apt.codename() != "bookworm":
                    missing = {s for s in missing if not CONTAINER_MEMBER.match(s)}
                self.assertEqual(sorted(missing)[:20], [])

    def test_c_api_example(self):
        self.look_like_the_checkout()
        (commands,) = code_blocks("docs/building.md", "In other programs")
        self.assertRegex(self.shell(commands), r"(?s)\nframe:.*s33.*s_setpc_b64")
        self.assertNotIn(str(LIB), self.output("ldd", "compile"))
        on_stock = self.shell("ulimit -c 0; ./compile || echo failed")
        self.assertIn("failed", on_stock)

    def test_llc_loads_a_plugin(self):
        (self.folder / "plugin.c").write_text(
            "int puts(const char *), LLVMIsMultithreaded(void);\n"
            "__attribute__((constructor)) static void start(void) {\n"
            '  if (LLVMIsMultithreaded()) puts("plugin here");\n'
            "}\n"
        )
        self.output("cc", "-shared", "-fPIC", "plugin.c", "-o", "plugin.so")
        llc = PROJECT.bin_dir / "llc"
        self.assertEqual("libLLVM" in self.output("ldd", llc), not MODE.optimize)
        printed = self.output(llc, "--load=./plugin.so", "--version")
        self.assertRegex(printed, "plugin here")
        self.assertRegex(printed, "Wavefork")

    def test_a_program_may_hold_the_copy_of_a_variable(self):
        # Without PIC, the linker moves the variable into the program.
        (self.folder / "copy.c").write_text(
            'extern _Bool enabled __asm("_ZN4llvm19TimePassesIsEnabledE");\n'
            "void LLVMParseCommandLineOptions(int, const char **, const char *);\n"
            "int main(void) {\n"
            '  const char *arguments[] = {"copy", "-time-passes"};\n'
            '  LLVMParseCommandLineOptions(2, arguments, "");\n'
            "  return !enabled;\n"
            "}\n"
        )
        self.output("cc", "-fno-pic", "-no-pie", "copy.c", LIB / "libLLVM.so")
        self.assertRegex(self.output("readelf", "-rW", "a.out"), "_COPY .*TimePasses")
        self.output("./a.out", LD_LIBRARY_PATH=LIB)

    def test_rarely_used_libraries_are_not_loaded_at_the_start(self):
        if platform.machine() != "x86_64":
            self.skipTest("they are linked as in stock")
        loaded = self.output("ldd", LIB / "libLLVM.so")
        self.assertNotRegex(loaded, "libz3|libedit|libxml2")

    def test_z3_still_works(self):
        analyze = (PROJECT.bin_dir / "clang", "--analyze", "-xc", "-")
        self.assertIn("null pointer", self.output(*analyze, stdin=UNREACHABLE))
        z3 = ("-Xclang", "-analyzer-config", "-Xclang", "crosscheck-with-z3=true")
        self.assertEqual(self.output(*analyze, *z3, stdin=UNREACHABLE), "")

    def test_libxml2_still_works(self):
        for name in ("a", "b"):
            (self.folder / name).write_text(MANIFEST.format(f"{name}.dll"))
        self.stock_tool("llvm-mt", "/manifest", "a", "/manifest", "b", "/out:merged")
        self.assertRegex((self.folder / "merged").read_text(), "(?s)a.dll.*b.dll")

    def test_libedit_still_works(self):
        (self.folder / "a.c").write_text("int variable;\n")
        query = {"stdin": "match varDecl()\n", "HOME": self.folder}
        self.assertIn("1 match", self.stock_tool("clang-query", "a.c", "--", **query))
