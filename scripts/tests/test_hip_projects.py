"""The built clang as the compiler of CMake's HIP language, as the manual has it."""

from built import BuiltTest, code_blocks, needs_hip


@needs_hip
class CMakeTest(BuiltTest):
    def setUp(self):
        super().setUp()
        self.look_like_the_checkout()
        self.commands, self.rocm_options = code_blocks("docs/hip.md", "With CMake")

    def test_without_rocm(self):
        self.shell(self.commands)
        self.check_hip_program("out/saxpy")

    def test_with_rocm(self):
        rocm = self.make_rocm()
        configure, build = self.commands.splitlines()
        options = self.rocm_options.replace("/opt/rocm", str(rocm))
        self.shell(f"{configure} -DCMAKE_EXE_LINKER_FLAGS=-Wl,--trace {options}")
        log = self.shell(f"{build} -- -d keepdepfile")
        self.assertIn(f"{rocm}/lib/libamdhip64.so", log)
        (headers,) = self.folder.glob("out/**/saxpy.hip.o.d")
        self.assertIn(f"{rocm}/include/hip/hip_runtime.h", headers.read_text())
        self.check_hip_program("out/saxpy")
