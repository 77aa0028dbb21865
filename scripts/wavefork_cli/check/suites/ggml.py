"""ggml's test-backend-ops, which compares each operator with ggml's CPU code.

ggml's own CMake project builds it. The whole backend would take hours, so only the
files of the chosen operators are compiled, and the other symbols stay undefined.
"""

import re
from pathlib import Path

from ...support import files
from ...support.process import run
from ..sources import Package, Sources
from .suite import Suite

SOURCE = Package("ggml", ".", is_source=True, suite="sid")
BLAS_HEADERS = [
    Package(name, "usr/include", suite="experimental")
    for name in ("libhipblas-dev", "libhipblas-common-dev")
]

# The operators that each file of the backend has.
_OPERATORS = {
    "binbcast": "ADD,MUL",
    "scale": "SCALE",
    "unary": "GELU,SILU,TANH,RELU,SQRT",
    "norm": "NORM,RMS_NORM,GROUP_NORM",
    "softmax": "SOFT_MAX",
    "rope": "ROPE",
    "getrows": "GET_ROWS",
    "sumrows": "SUM_ROWS",
    "argmax": "ARGMAX",
    "concat": "CONCAT",
}
_LIBRARIES = ("src/libggml-cpu.a", "src/libggml-base.a")
_DRIVER = "tests/CMakeFiles/test-backend-ops.dir/test-backend-ops.cpp.o"


class GGML(Suite):
    name = "ggml"
    programs = tuple(_OPERATORS)
    passes = re.compile(r"(?m)\): .*OK\b|\): .*mOK")
    failures = re.compile(r"(?m)\): .*FAIL")

    def build(self, program: str) -> list[str]:
        folder = self._configure()
        objects = [
            f"src/ggml-hip/CMakeFiles/ggml-hip.dir/__/ggml-cuda/{name}.cu.o"
            # The tests of one operator also use the simplest others.
            for name in dict.fromkeys(("ggml-cuda", "binbcast", "scale", program))
        ]
        # libggml.a would have the whole backend built first.
        registry = [
            f"src/CMakeFiles/ggml.dir/ggml-backend-{name}.cpp.o"
            for name in ("reg", "dl")
        ]
        inputs = [_DRIVER, *registry, *objects, *_LIBRARIES]
        run(["ninja", "-C", folder, f"-j{self.setup.jobs}", *inputs])
        result = self.setup.folder / f"ggml-{program}"
        hipcc = self.setup.project.bin_dir / "hipcc"
        undefined = ("-no-pie", "-Wl,--unresolved-symbols=ignore-all")
        run([hipcc, *inputs, *undefined, "-o", result], cwd=folder)
        return [str(result), "test", "-b", "ROCm0", "-o", _OPERATORS[program]]

    def _configure(self) -> Path:
        setup, sources = self.setup, Sources(self.setup.project)
        folder, clang = setup.folder / "ggml", setup.project.bin_dir / "clang"
        # The operators that are tested call no BLAS.
        for name in ("hipblas", "rocblas"):
            package = f"add_library(roc::{name} INTERFACE IMPORTED)\n"
            files.write(folder / "blas" / f"{name}-config.cmake", package)
        flags = [*setup.flags, *(f'-I"{sources.folder(p)}"' for p in BLAS_HEADERS)]
        options = {
            "CMAKE_C_COMPILER": clang,
            "CMAKE_CXX_COMPILER": f"{clang}++",
            "CMAKE_HIP_COMPILER": f"{clang}++",
            "CMAKE_HIP_ARCHITECTURES": ";".join(setup.gpus),
            "CMAKE_HIP_FLAGS": " ".join(flags),
            "CMAKE_CXX_FLAGS_RELEASE": "-O1 -DNDEBUG",
            "CMAKE_PREFIX_PATH": f"{setup.project.build_dir};{folder / 'blas'}",
            "CMAKE_BUILD_TYPE": "Release",
            "GGML_HIP": "ON",
            **dict.fromkeys(
                (
                    "BUILD_SHARED_LIBS",
                    "GGML_OPENMP",
                    "GGML_CCACHE",
                    "GGML_BUILD_EXAMPLES",
                ),
                "OFF",
            ),
        }
        defines = [f"-D{name}={value}" for name, value in options.items()]
        run(["cmake", "-GNinja", "-S", sources.folder(SOURCE), "-B", folder, *defines])
        return folder
