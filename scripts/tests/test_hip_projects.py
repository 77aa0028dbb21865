"""HIP projects as people write them build unchanged, and give their result."""

import os

from built import PROJECT, BuiltTest, code_blocks, needs_hip
from wavefork_cli.support import apt, files

BIN = PROJECT.bin_dir
SOURCES = {
    "twice.cu": """
#include <hip/hip_runtime.h>
__device__ int twice(int x) { return 2 * x; }
""",
    "kernel.cpp": """
#include <hip/hip_runtime.h>
__device__ int twice(int);
__global__ void kernel(int *p) { *p = twice(__shfl_down_sync(__activemask(), *p, 0)); }
void launch(int *p) { kernel<<<1, 1>>>(p); }
""",
    "main.cpp": """
#include <hip/hip_runtime_api.h>
#include <cstdio>
void launch(int *);
int main() {
  int *p;
  if (hipMallocManaged(&p, sizeof *p)) return 1;
  *p = 21;
  launch(p);
  return hipDeviceSynchronize() || !std::printf("%d\\n", *p);
}
""",
}
MAKEFILE = """
FLAGS = -fgpu-rdc -fopenmp -Werror --amdgpu-target=gfx1201
program: main.cpp kernel.o libtwice.a ; hipcc $(FLAGS) $^ -o $@
kernel.o: kernel.cpp ; hipcc $(FLAGS) -c $<
libtwice.a: twice.cu ; hipcc $(FLAGS) -c $< && ar rc $@ twice.o
"""
WITH_PACKAGE = """
cmake_minimum_required(VERSION 3.21)
project(p CXX)
find_package(hip 7 REQUIRED)
find_package(rocprim REQUIRED)
find_package(hipcub REQUIRED)
find_package(rocthrust REQUIRED)
add_library(kernel both.cpp)
target_link_libraries(kernel PRIVATE hip::device roc::rocprim)
add_executable(program main.cpp)
target_link_libraries(program kernel hip::host)
"""
MIXED = """
cmake_minimum_required(VERSION 3.21)
project(p CXX HIP)
find_package(hip REQUIRED)
set_source_files_properties(both.cpp PROPERTIES LANGUAGE HIP)
add_executable(program main.cpp both.cpp)
target_link_libraries(program hip::host)
"""


@needs_hip
class ProjectTest(BuiltTest):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{BIN}:{self.env['PATH']}"
        both = SOURCES["twice.cu"] + SOURCES["kernel.cpp"]
        for name, text in {**SOURCES, "both.cpp": both}.items():
            files.write(self.folder / name, text)

    def check(self, program):
        self.assertEqual(self.output("hip-emulate", self.folder / program), "42\n")

    def check_cmake(self, lists, *options):
        files.write(self.folder / "CMakeLists.txt", lists)
        self.output("cmake", "-S.", "-Bout", "-GNinja", *options)
        self.output("cmake", "--build", "out")
        self.check("out/program")

    def test_makefile(self):
        files.write(self.folder / "Makefile", MAKEFILE)
        self.output("make")
        self.check("program")

    def test_find_package(self):
        options = ("-DCMAKE_CXX_COMPILER=hipcc", "-DGPU_TARGETS=gfx950")
        self.check_cmake(WITH_PACKAGE, *options)

    def test_host_compiler_beside_the_hip_language(self):
        compiler = f"-DCMAKE_HIP_COMPILER={BIN}/clang++"
        self.check_cmake(MIXED, compiler, "-DCMAKE_HIP_ARCHITECTURES=gfx1100")

    def test_program_uses_the_runtime_of_a_rocm(self):
        runtime = self.folder / "rocm/lib/libamdhip64.so.7"
        runtime.parent.mkdir(parents=True)
        source = """
            int hipGetDeviceCount() { return 1; }
            const char *hipGetErrorName() { return "from ROCm"; }
        """
        self.output("cc", "-shared", "-fPIC", "-xc", "-", "-o", runtime, stdin=source)
        self.output("hipcc", PROJECT.root / "docs/examples/saxpy.hip", "-o", "saxpy")
        printed = self.output("./saxpy", status=1, ROCM_PATH=str(self.folder / "rocm"))
        self.assertEqual(printed, "saxpy: from ROCm\n")

    def test_default_gpu_and_appended_flags(self):
        command = ("hipcc", "-E", "-dM", "--offload-device-only", "twice.cu")
        flags = {"HIPCC_COMPILE_FLAGS_APPEND": "-DTEXT='a $(b)'"}
        macros = self.output(*command, "--no-gpu-bundle-output", **flags)
        self.assertIn("#define TEXT a $(b)\n", macros)
        gpu = self.output("hipcc", "--print-default-gpus").split()[0]
        self.assertIn(f"#define __{gpu}__ 1\n", macros)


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
        self.env["LD_LIBRARY_PATH"] = str(rocm / "lib")
        self.check_hip_program("out/saxpy")


@needs_hip
class OtherPeoplesTest(BuiltTest):
    def wavefork(self, *arguments, **options):
        script = PROJECT.root / "scripts/wavefork"
        places = {
            "WAVEFORK_BUILD_DIR": str(PROJECT.build_dir),
            "WAVEFORK_CACHE": str(PROJECT.cache),
        }
        return self.output(
            script, *arguments, WAVEFORK_NO_BUILD="1", **places, **options
        )

    def test_a_sample_of_rocprim_passes(self):
        if os.geteuid() != 0 and apt.missing(["libgtest-dev"]):
            self.skipTest("only root can install GoogleTest")
        printed = self.wavefork("suites", "--filter=warp_load", "--gpu=gfx942")
        self.assertRegex(printed, r"\n[1-9]\d+ passed, 0 failed\n")

    def test_unknown_program_is_named(self):
        printed = self.wavefork("suites", "--filter=nothing", status=1)
        self.assertIn("There are: rocprim/", printed)

    def test_benchmarks_of_whole_tools(self):
        printed = self.wavefork("bench", "--end-to-end", "--filter=scale.cl")
        self.assertRegex(printed, r"scale.cl( +\d+\.\d\d){5}\n")
        printed = self.wavefork("bench", "--interpreter", "--filter=integer")
        self.assertRegex(printed, r"integer.gfx942( +\d+\.\d\d){3}\n")
