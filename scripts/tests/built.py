"""What the tests of the real, built tools share."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from wavefork_cli.build import hip
from wavefork_cli.build.modes import Mode
from wavefork_cli.support.project import Project

PROJECT = Project.find()
MODE = Mode.last_built(PROJECT)

needs_hip = unittest.skipUnless(
    hip.is_complete(PROJECT.build_dir), "the build has no HIP headers of its own"
)
needs_overlay = unittest.skipIf(MODE.full, "the full build has fewer targets")


def code_blocks(page, heading):
    """The text of each code block in this section of a page of the manual."""
    text = (PROJECT.root / page).read_text()
    section = re.split(rf"(?m)^#+ {re.escape(heading)}\n", text)[1]
    return re.findall(r"(?s)```\w*\n(.*?)```", re.split(r"(?m)^##+ ", section)[0])


class BuiltTest(unittest.TestCase):
    """Runs commands in an empty folder, with none of the user's HIP settings."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        # What each command is run through.
        self.wrapper = []
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("WAVEFORK_", "ROCM_", "HIP", "LD_LIBRARY_PATH"))
        }

    def output(self, *command, status=0, stdin="", **env):
        """Run a command, check its exit status, and return all that it printed."""
        result = subprocess.run(
            [*self.wrapper, *command],
            cwd=self.folder,
            env={**self.env, **env},
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def shell(self, commands, **options):
        return self.output("bash", "-e", "-o", "pipefail", "-c", commands, **options)

    def check_hip_program(self, program, bin_dir=PROJECT.bin_dir):
        """The HIP example has a kernel for both GPUs, starts, and is right."""
        self.output(bin_dir / "llvm-objdump", "--offloading", program)
        for gpu in ("gfx942", "gfx1100"):
            (code,) = self.folder.glob(f"{program}.*{gpu}")
            text = self.output(bin_dir / "llvm-objdump", "-d", code)
            self.assertRegex(text, r"(?s)<_Z5saxpy\w+>:.*v_fma.*s_endpgm")
        started = self.output(self.folder / program, status=None)
        self.assertRegex(started, r"saxpy: (hipError\w+|\d+ elements are right)")
        emulated = self.output(bin_dir / "hip-emulate", self.folder / program)
        self.assertEqual(emulated, "saxpy: 1048576 elements are right\n")

    def check_backtrace_example(self):
        """It runs as printed, with the tools in build/bin."""
        page = (PROJECT.root / "docs/frame-address.md").read_text()
        example = re.search(r"(?s)```sh\n(.*?)```\s*```text\n(.*?)```", page)
        self.assertEqual(self.shell(example[1]).split(), example[2].split())

    def make_rocm(self):
        """A copy of our own files, to stand in for a ROCm."""
        rocm = self.folder / "rocm"
        for part in ("amdgcn", "include", "share/hip", "lib/cmake"):
            shutil.copytree(PROJECT.build_dir / part, rocm / part)
        (rocm / "share/hip/wavefork-stamp").unlink()
        for library in PROJECT.build_dir.glob("lib/libamdhip64.so*"):
            shutil.copy(library, rocm / "lib", follow_symlinks=False)
        return rocm

    def look_like_the_checkout(self):
        (self.folder / "build").symlink_to(PROJECT.build_dir)
        (self.folder / "docs").symlink_to(PROJECT.root / "docs")
