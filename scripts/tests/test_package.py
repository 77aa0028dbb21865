"""The packages and a fresh clone, as someone without this checkout meets them."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
import unittest
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from unittest import mock

from built import MODE, PROJECT, BuiltTest, code_blocks, needs_hip
from fixture import ProjectTest
from wavefork_cli.build import modes, package
from wavefork_cli.build.modes import Mode
from wavefork_cli.build.package import conda, portable
from wavefork_cli.series.tree import Tree
from wavefork_cli.support import apt, elf, files
from wavefork_cli.support.errors import Error

VERSION = f"{PROJECT.pin.version}.7"
DOC = "share/doc/wavefork"
GPUS = ("--offload-arch=gfx942", "--offload-arch=gfx1100")

needs_portable = unittest.skipUnless(
    portable.is_possible(), "this system makes no packages for others"
)


def hiding(folders):
    """A command prefix under which these folders are empty, where that is allowed."""
    mounts = [f"mount -t tmpfs none {shlex.quote(str(f))}" for f in folders]
    prefix = ["unshare", "-rm", "sh", "-c", " && ".join([*mounts, 'exec "$@"']), "sh"]
    works = subprocess.run([*prefix, "true"], capture_output=True).returncode == 0
    return prefix if works else []


@needs_hip
@unittest.skipIf(MODE != Mode(optimize=MODE.optimize), "this build is not packaged")
class PackagesTest(BuiltTest):
    @classmethod
    def setUpClass(cls):
        needed = [*package.PACKAGES, *modes.packages(PROJECT, MODE)]
        if os.geteuid() != 0 and apt.missing(needed):
            raise unittest.SkipTest("packaging needs packages that root must install")
        cls.dist = Path(cls.enterClassContext(tempfile.TemporaryDirectory(" dist")))
        kind = "--optimize" if MODE.optimize else "--no-optimize"
        command = [PROJECT.root / "scripts/wavefork", "package", kind]
        command += ["--version", VERSION, "-o", cls.dist]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            raise AssertionError(result.stderr)
        cls.made = list(map(Path, result.stdout.splitlines()))
        cls.tarball, cls.deb = cls.made[:2]

    def check_stands_alone(self, prefix, clang):
        places = (PROJECT.build_dir, PROJECT.root, PROJECT.cache, PROJECT.stock_prefix)
        self.wrapper = hiding(filter(Path.exists, places))
        self.env["HOME"] = self.env["XDG_CACHE_HOME"] = str(self.folder / "nothing")
        (self.folder / "build").symlink_to(prefix)
        (self.folder / "docs").symlink_to(prefix / DOC / "docs")

        source = "docs/examples/saxpy.hip"
        used = self.output(clang, "-v", "-xhip", *GPUS, source, "-o", "saxpy")
        self.assertIn(f"Found HIP installation: {prefix},", used)
        self.check_hip_program("saxpy", prefix / "bin")
        self.check_backtrace_example()

        tools = [path for path in (prefix / "bin").iterdir() if not path.is_symlink()]
        tools = [path for path in tools if not path.read_bytes().startswith(b"#!")]
        loaded = self.output("ldd", *tools)
        self.assertNotIn("not found", loaded)
        for path in re.findall(r"lib(?:LLVM|clang)\S* => (.*) \(", loaded):
            self.assertEqual(Path(path).resolve().parent, prefix / "lib")
        for place in places:
            self.assertNotIn(f"{place}/", used + loaded)
        if not self.wrapper:
            self.skipTest("the package works, but the system's LLVM cannot be hidden")

    def check_notices(self, doc):
        for name, text in {
            "LICENSE.TXT": "Apache License",
            "copyright": "hip_version.h",
            "licenses/llvm.txt": "LLVM Exceptions",
            "licenses/isl.txt": "Permission is hereby granted",
            "licenses/unicode.txt": "Unicode",
            "licenses/libamdhip64-dev.copyright": "Advanced Micro Devices",
            "licenses/rocm-device-libs-22.copyright": "NCSA",
            "DEPENDENCIES": "libc",
            "patches/series": ".patch",
        }.items():
            self.assertIn(text, (doc / name).read_text(), name)
        for licence in (doc / "licenses").iterdir():
            self.assertLess(licence.stat().st_size, 100_000, licence.name)

    def test_checksums(self):
        self.folder = self.dist
        checked = self.output("sha256sum", "-c", "SHA256SUMS")
        self.assertEqual(checked.count("OK"), 3 if portable.is_possible() else 2)

    def test_tarball(self):
        self.output("tar", "-xf", self.tarball)
        (unpacked,) = self.folder.iterdir()
        self.assertEqual(f"{unpacked.name}.tar.gz", self.tarball.name)
        prefix = unpacked.rename(self.folder / "moved here")
        self.check_notices(prefix / DOC)
        self.check_stands_alone(prefix, prefix / "bin/clang++")

    @needs_portable
    def test_tarball_asks_nothing_of_a_newer_system(self):
        self.output("tar", "-xf", self.tarball, "--strip-components=1")
        binaries = elf.find(self.folder, "bin/*", "libexec/*", "lib/**/*.so*")
        headers = self.output("objdump", "-p", *binaries)
        self.assertFalse("RELR" in headers.split())
        needs = " ".join(re.findall(r"(?m)^ +0x\w+ 0x\w+ \d+ (\S+)$", headers))
        for family, newest in (("GLIBC_2", 28), ("GLIBCXX_3.4", 25)):
            found = re.findall(rf"{family}\.(\d+)", needs)
            self.assertLessEqual(max(map(int, found)), newest)

        loaded = self.output("ldd", "-r", *elf.find(self.folder, "bin/*"))
        self.assertNotRegex(loaded, "not found|undefined symbol")
        for name, path in re.findall(r"(\S+) => (.*) \(", loaded):
            if not Path(path).is_relative_to(self.folder):
                self.assertRegex(name, r"^lib(c|dl|m|pthread|rt)\.so")
        self.assertIn("GPL", (self.folder / DOC / "copyright").read_text())

        nm = ("nm", "--dynamic", "--defined-only", "--format=just-symbols")
        for library in ("lib/libLLVM.so", "lib/libclang-cpp.so"):
            built = self.output(*nm, PROJECT.build_dir / library)
            self.assertTrue(self.output(*nm, library) == built, library)

    @needs_portable
    def test_tarball_loads_libcurl_for_debuginfod(self):
        self.output("tar", "-xf", self.tarball, "--strip-components=1")
        served = self.folder / "served"
        files.write(served / "buildid/abcd/debuginfo", Path("/bin/sh").read_bytes())
        handler = partial(SimpleHTTPRequestHandler, directory=served)
        server = self.enterContext(HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        printed = self.output(
            *("bin/llvm-objdump", "--debuginfod", "--build-id=abcd", "-h"),
            DEBUGINFOD_URLS=f"http://127.0.0.1:{server.server_port}",
            DEBUGINFOD_CACHE_PATH=str(self.folder / "cache"),
            no_proxy="127.0.0.1",
        )
        self.assertIn(".text", printed)

    @needs_portable
    @unittest.skipUnless(shutil.which("micromamba"), "needs micromamba")
    def test_conda(self):
        prefix = self.folder / "an environment"
        create = ("micromamba", "create", "--no-rc", "-y", "-p", prefix, "wavefork")
        # micromamba takes no channel with a space in its path.
        shutil.copytree(self.dist / "channel", self.folder / "channel")
        channel = ("--override-channels", "-c", "./channel")
        root = str(self.folder / "root")
        self.output(*create, *channel, HOME=root, MAMBA_ROOT_PREFIX=root)
        self.assertNotIn("clang", os.listdir(prefix / "bin"))
        self.check_stands_alone(prefix / "lib/wavefork", prefix / "bin/hipcc")

    def test_deb(self):
        self.output("dpkg-deb", "-x", self.deb, "root")
        root = self.folder / "root"
        for folder, _, names in os.walk(root):
            for path in (Path(folder, name) for name in names):
                self.assertRegex(
                    str(path.relative_to(root)),
                    r"^usr/(lib/wavefork/.*|bin/[^/]+-wavefork)$",
                )
                self.assertTrue(path.stat().st_mode & 0o004, path)
        stated = self.output("dpkg-deb", "--field", self.deb, "Installed-Size")
        size = sum(path.lstat().st_size for path in root.rglob("*"))
        self.assertAlmostEqual(int(stated) * 1024 / size, 1, delta=0.05)
        self.check_notices(root / "usr" / DOC)
        self.assertIn("LLD", self.output(root / "usr/bin/ld.lld-wavefork", "--version"))
        self.check_stands_alone(
            root / "usr/lib/wavefork", root / "usr/bin/clang++-wavefork"
        )

    def test_deb_names_its_dependencies(self):
        def field(name):
            return self.output("dpkg-deb", "--field", self.deb, name).strip()

        self.assertEqual(field("Version"), VERSION)
        names = {entry.split()[0] for entry in field("Depends").split(", ")}
        self.assertLessEqual({"libc6", "libstdc++6", "libzstd1", "libxml2"}, names)
        self.assertNotRegex(field("Depends"), "llvm|clang")
        self.output("dpkg-query", "--show", *names)


@needs_hip
@unittest.skipIf(MODE != Mode(), "the clone would start another build")
class CloneTest(BuiltTest):
    def test_readme_commands(self):
        if Tree(PROJECT).unrefreshed():
            self.skipTest("the clone would undo the tree's work in the shared cache")
        # The files as they are, committed or not, so that the cache is up to date.
        origin = self.folder / "origin.git"
        self.output("git", "init", "-q", "--bare", origin)
        git = ("git", f"--git-dir={origin}", f"--work-tree={PROJECT.root}")
        self.output(*git, "add", "--all")
        identity = ("-c", "user.name=Tests", "-c", "user.email=tests@example.com")
        self.output(*git, *identity, "commit", "-q", "--no-gpg-sign", "-m", "All")
        self.output("git", "clone", "-q", origin.as_uri(), "a clone")

        self.folder /= "a clone"
        self.env["WAVEFORK_CACHE"] = str(PROJECT.cache)
        self.env["WAVEFORK_STOCK"] = str(PROJECT.stock_prefix)
        self.shell(code_blocks("README.md", "Wavefork")[0])
        self.check_hip_program("saxpy", self.folder / "build/bin")
        self.check_backtrace_example()


class CommandTest(ProjectTest):
    def test_version_of_another_release(self):
        for version in ("1.2.4.1", "1.2.3/x", "1.2.31", ""):
            printed = self.wavefork("package", "--version", version, status=1)
            self.assertIn("not a version of the form 1.2.3.N", printed)

    def test_build_without_hip_is_refused(self):
        with self.assertRaisesRegex(Error, "lacks HIP's files"):
            package.make(self.project, "1.2.3", self.folder)

    def test_only_the_last_run_is_replaced(self):
        dist = self.folder / "dist"
        mine = "0123  wavefork-mine.tar.gz\n"
        files.write(dist / "wavefork-mine.tar.gz", "mine")
        files.write(dist / "SHA256SUMS", mine)
        for version in ("1.2.3.1", "1.2.3.2"):
            names = [
                f"wavefork-{version}-linux-amd64.tar.gz",
                f"wavefork_{version}_amd64.deb",
                f"wavefork-{version}-0.conda",
            ]
            for name in names:
                files.write(self.folder / name, name)
            package._publish([self.folder / name for name in names], dist)
            conda.write_channel(self.folder / "channel", dist / names[-1], version)
        offered = os.listdir(self.folder / "channel/linux-64")
        self.assertCountEqual(offered, ["repodata.json", names[-1]])
        listed = [*names, "wavefork-mine.tar.gz"]
        self.assertCountEqual(os.listdir(dist), ["SHA256SUMS", *listed])
        self.assertEqual((dist / "SHA256SUMS").read_text().split()[1::2], listed)

    def test_build_without_debians_patches_is_refused(self):
        with (
            mock.patch.object(package.hip, "is_complete", return_value=True),
            mock.patch.object(package.debian, "is_missing", return_value=True),
            self.assertRaisesRegex(Error, "lacks Debian's patches"),
        ):
            package.make(self.project, "1.2.3", self.folder)


class OldPythonTest(BuiltTest):
    def test_its_version_is_named(self):
        pretend = "import sys; sys.version_info = (3, 9, 0)"
        files.write(self.folder / "sitecustomize.py", pretend)
        script = PROJECT.root / "scripts/wavefork"
        printed = self.output(script, "status", status=1, PYTHONPATH=str(self.folder))
        self.assertIn("needs Python 3.11 or later as python3, not 3.9", printed)
