"""A miniature upstream and project, under paths with spaces, for the tests."""

import contextlib
import io
import os
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from wavefork_cli import cli
from wavefork_cli.series import upstream
from wavefork_cli.series.model import read_files
from wavefork_cli.support import files
from wavefork_cli.support.project import Pin, Project

PASS = "llvm/lib/Target/AMDGPU/Pass.cpp"
TEST = "llvm/test/CodeGen/AMDGPU/old.ll"
# What `make_series` writes.
NEW = "llvm/lib/Target/AMDGPU/New.cpp"
FIRST = "patches/fixes/ir/first-fault.patch"
SECOND = "patches/fixes/mc/second-fault.patch"
LIST = "patches/series"
LINES = "".join(f"line {number}\n" for number in range(1, 41))

UPSTREAM = {
    **{f"{part}/README": part for part in upstream.PARTS if "." not in part},
    ".clang-format": "",
    ".clang-tidy": "",
    "LICENSE.TXT": "",
    PASS: LINES,
    TEST: LINES,
    "llvm/include/llvm/Pass.h": "",
    "llvm/tools/llc/llc.cpp": "",
    "llvm/lib/Target/X86/X86.cpp": "",
    "clang/lib/CodeGen/CMakeLists.txt": "add_clang_library(clangCodeGen\n  A.cpp\n)\n",
    "clang/lib/CodeGen/A.cpp": '#include "A.h"\n',
    "clang/lib/CodeGen/A.h": '#include "Deep.h"\n',
    "clang/lib/CodeGen/Deep.h": "",
    "clang/lib/CodeGen/Targets/B.cpp": '#include "../Deep.h"\n',
    "clang/lib/CodeGen/Unrelated.cpp": "",
}


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True).strip()


def trailer(path):
    return f"Patch: {path.removeprefix('patches/').removesuffix('.patch')}"


@contextlib.contextmanager
def quiet_children():
    """Drop the progress that other programs write to the standard error."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "w") as null:
            os.dup2(null.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


class ProjectTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="wavefork test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.checkout = self.folder / "llvm source"
        for path, text in UPSTREAM.items():
            files.write(self.checkout / path, text)
        self.tarball = self.folder / "llvm.tar.xz"
        with tarfile.open(self.tarball, "w:xz") as archive:
            archive.add(self.checkout, "llvm-1.2.3")

        pin = Pin(
            version="1.2.3",
            tarball_sha256=files.sha256(self.tarball),
            code_sha256=upstream.code_digest(self.checkout),
            debian_suites=[],
            git_url=str(self.folder / "no repository"),
        )
        self.root = self.folder / "my checkout"
        self.tree = self.root / "llvm-project"
        self.project = Project(
            root=self.root,
            cache=self.folder / "my cache",
            build_dir=self.root / "build",
            stock_prefix=self.folder / "stock",
            pin=pin,
        )
        files.write(self.root / LIST, "")

        env = {k: v for k, v in os.environ.items() if not k.startswith("WAVEFORK_")}
        env["WAVEFORK_SOURCE"] = str(self.tarball)
        for role in ("AUTHOR", "COMMITTER"):
            env[f"GIT_{role}_NAME"] = "Wavefork tests"
            env[f"GIT_{role}_EMAIL"] = "tests@example.com"
        self.enterContext(mock.patch.dict(os.environ, env, clear=True))

    def wavefork(self, *arguments, status=0):
        """Run a command, check its exit status, and return all that it printed."""
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            result = cli.main([str(a) for a in arguments], self.project)
        self.assertEqual(result, status, output.getvalue())
        return output.getvalue()

    def change(self, path, old, new):
        file = self.tree / path
        file.write_text(file.read_text().replace(f"{old}\n", f"{new}\n"))

    def commit(self, subject, *trailers):
        git(self.tree, "add", "-A")
        body = "\n".join(trailers or ["Kind: crash"])
        git(self.tree, "commit", "-qm", f"{subject}\n\nThe reason.\n\n{body}")

    def commit_line(self, number, subject, *trailers):
        """Commit a change to one line of upstream's code."""
        self.change(PASS, f"line {number}", f"changed {number}")
        self.commit(subject, *trailers)

    def make_series(self):
        """Two patches. The first adds a file and changes an upstream test."""
        self.wavefork("edit")
        self.change(PASS, "line 5", "five")
        self.change(TEST, "line 7", "seven")
        files.write(self.tree / NEW, "new\n")
        self.commit("[AMDGPU] Fix the first fault", "Kind: crash", trailer(FIRST))
        self.change(PASS, "line 30", "thirty")
        self.commit("[AMDGPU] Fix the second fault", "Kind: crash", trailer(SECOND))
        self.wavefork("refresh")

    def rewrite(self, path, edit):
        """Edit a file of the checkout."""
        files.write(self.root / path, edit((self.root / path).read_bytes()))

    def series_files(self):
        return read_files(self.root)
