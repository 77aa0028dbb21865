"""With HIP's real headers, the cache of them changes no output."""

from built import PROJECT, BuiltTest, needs_hip
from wavefork_cli.support import files
from wavefork_cli.support.programs.c import objects, program

CLANG = (PROJECT.bin_dir / "clang++", "-xhip", "--offload-arch=gfx942", "-Wall", "-c")
INCLUDES = ("iostream", "cassert", "hip/hip_runtime.h", "hip/hip_fp16.h", "thread")


@needs_hip
class HeaderCacheTest(BuiltTest):
    def setUp(self):
        super().setUp()
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.env |= {"CCACHE_DIR": str(self.folder / "ccache"), "CCACHE_RECACHE": "1"}

    def outputs(self, *command, **env):
        printed = self.output(*command, "-MD", "-MF", "a.d", "-o", "a.o", **env)
        return printed, *((self.folder / name).read_bytes() for name in ("a.d", "a.o"))

    def check(self, *command):
        plain = self.outputs(*command, WAVEFORK_HEADER_CACHE="0")
        for _ in range(2):
            self.assertTrue(self.outputs(*command) == plain)

    def entries(self):
        return len(list(self.folder.glob("cache/wavefork-headers/llvmcache-*")))

    def test_random_programs(self):
        head = "".join(f"#include <{name}>\n" for name in INCLUDES)
        # The warnings show pasted tokens, so the second is compiled again.
        for seeds, warnings in ((range(4), "-Wno-unused"), (range(4, 8), "-Wunused")):
            code = program.functions(seeds, objects.generate)
            text = head + program.module(seeds, code)
            files.write(self.folder / "a.hip", text)
            self.check(*CLANG, "-O1", warnings, "a.hip")
        self.assertEqual(self.entries(), 2 * 4 + 2)

    def test_under_ccache(self):
        self.check("ccache", *CLANG, "-O2", PROJECT.root / "docs/examples/saxpy.hip")
        self.assertEqual(self.entries(), 4)
