"""rocPRIM's own tests. Debian serves their source only for an older rocPRIM."""

import re

from ...support import apt
from ...support.process import run
from ..sources import Package, Sources
from .suite import Suite

SOURCE = Package("rocprim", ".", is_source=True, suite="sid")


class RocPRIM(Suite):
    name = "rocprim"
    programs = (
        *("intrinsics", "warp_reduce", "warp_load", "warp_store", "warp_exchange"),
        *("block_shuffle", "block_histogram"),
        *("device_transform", "device_binary_search", "device_merge"),
    )
    passes = re.compile(r"(?m)^\[ +OK \]")
    failures = re.compile(r"(?m)^\[ +FAILED +\].* ms\)$")

    def build(self, program: str) -> list[str]:
        apt.ensure_installed(["libgtest-dev"])
        project = self.setup.project
        source = Sources(project).folder(SOURCE)
        result = self.setup.folder / f"rocprim-{program}"
        run(
            [
                project.bin_dir / "hipcc",
                *("-std=c++17", "-Xarch_host", "-O0", *self.setup.flags),
                *(f"--offload-arch={gpu}" for gpu in self.setup.gpus),
                *("-I", source / "rocprim/include", "-I", source / "test"),
                # For rocprim_version.hpp, which rocPRIM's own build would write.
                *("-idirafter", project.build_dir / "include/rocprim"),
                source / f"test/rocprim/test_{program}.cpp",
                *("-lgtest_main", "-lgtest", "-o", result),
            ]
        )
        return [str(result)]
