"""Installing HIP's headers and device libraries, from stand-in packages."""

import contextlib
import dataclasses
import io
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from wavefork_cli.build import hip
from wavefork_cli.support import files
from wavefork_cli.support.errors import Error
from wavefork_cli.support.project import Project

STOCK_BIN = Project.find().stock_bin
CONTROL = "Package: hip\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"


@unittest.skipUnless(
    shutil.which("dpkg-deb") and (STOCK_BIN / "opt").exists(),
    "needs dpkg-deb and the installed LLVM",
)
class InstallTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(" hip")))
        self.project = dataclasses.replace(Project.find(), cache=self.folder / "cache")
        self.prefix = self.folder / "prefix"
        self.prefix.mkdir()
        (self.prefix / "bin").symlink_to(STOCK_BIN)
        self.contents = {
            "DEBIAN/control": CONTROL,
            "usr/include/hip/hip_version.h": "#define HIP_VERSION_MAJOR 5\n",
            "usr/share/hip/version": "HIP_VERSION_MAJOR=5\n",
            "usr/share/doc/hip/copyright": "Its authors\n",
            "usr/lib/llvm-17/lib/clang/17/amdgcn/bitcode/ocml.bc": "math",
        }
        self.download = self.enterContext(
            mock.patch(
                "wavefork_cli.support.apt.PrivateApt.download", side_effect=self.package
            )
        )
        self.system_headers = self.folder / "system" / "hip"
        self.enterContext(
            mock.patch.object(hip, "_SYSTEM_HEADERS", [self.system_headers])
        )

    def package(self, names, folder):
        tree = self.folder / "package"
        for path, content in self.contents.items():
            files.write(tree / path, content)
        (tree / "DEBIAN").chmod(0o755)
        command = ["dpkg-deb", "--build", tree, folder / "hip.deb"]
        subprocess.run(command, check=True, capture_output=True)
        return [folder / "hip.deb"]

    def install(self):
        with contextlib.redirect_stderr(io.StringIO()) as notes:
            hip.install(self.project, self.prefix)
        return notes.getvalue()

    def test_prefix_stands_alone(self):
        self.install()
        shutil.rmtree(self.project.cache)
        moved = self.prefix.rename(self.folder / "moved")
        self.assertTrue(hip.is_complete(moved))
        self.assertEqual((moved / "amdgcn/bitcode/ocml.bc").read_text(), "math")
        self.assertEqual(
            (moved / "share/hip/hip.copyright").read_text(), "Its authors\n"
        )
        library = moved / "amdgcn/bitcode/oclc_abi_version_600.bc"
        module = subprocess.check_output([STOCK_BIN / "opt", "-S", library], text=True)
        self.assertRegex(module, "@__oclc_ABI_version = .* i32 600")

    def test_second_install_does_nothing(self):
        self.install()
        with mock.patch("subprocess.run") as run:
            self.assertEqual(self.install(), "")
        run.assert_not_called()

    def test_lost_part_comes_back_from_the_cache(self):
        self.install()
        shutil.rmtree(self.prefix / "lib")
        self.assertFalse(hip.is_complete(self.prefix))
        self.install()
        self.assertTrue(hip.is_complete(self.prefix))
        self.download.assert_called_once()

    def test_new_recipe_replaces_the_old_files(self):
        self.contents["usr/include/hip/stale.h"] = ""
        self.install()
        del self.contents["usr/include/hip/stale.h"]
        shutil.rmtree(self.folder / "package")
        mine = self.prefix / "include/hip/mine.h"
        files.write(mine, "mine")
        with mock.patch.object(hip, "_KEY", "another"):
            self.install()
            self.assertTrue(hip.is_complete(self.prefix))
        self.assertFalse((self.prefix / "include/hip/stale.h").exists())
        self.assertEqual(mine.read_text(), "mine")

    def test_another_rocm_in_the_prefix_is_left_alone(self):
        theirs = ("include/hip/hip_version.h", hip._CMAKE_PACKAGE)
        for path in theirs:
            files.write(self.prefix / path, "theirs")
        self.assertIn(f"would replace {self.prefix / theirs[0]}", self.install())
        for path in theirs:
            self.assertEqual((self.prefix / path).read_text(), "theirs")

    def test_failed_download_is_noted_and_tried_again(self):
        self.download.side_effect = Error("offline")
        self.assertIn("will need --rocm-path: offline", self.install())
        self.assertFalse(hip.is_complete(self.prefix))
        self.download.side_effect = self.package
        self.install()
        self.assertTrue(hip.is_complete(self.prefix))

    def test_package_without_headers_is_named(self):
        del self.contents["usr/include/hip/hip_version.h"]
        self.assertIn("there is no include/hip in libamdhip64-dev", self.install())

    def test_system_headers_are_pointed_out(self):
        self.system_headers.mkdir(parents=True)
        self.assertIn(f"-isystem {self.prefix / 'include'}", self.install())
        self.assertFalse(hip.is_complete(self.prefix))
