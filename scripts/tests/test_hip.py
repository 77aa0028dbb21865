"""Fetching HIP's packages, from stand-ins, and installing its files."""

import contextlib
import dataclasses
import io
import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from built import PROJECT, needs_hip
from wavefork_cli.build import hip
from wavefork_cli.build.hip import packages
from wavefork_cli.support import apt, files
from wavefork_cli.support.errors import Error

CONTROL = "Package: hip\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"


@unittest.skipUnless(shutil.which("dpkg-deb"), "needs dpkg-deb")
class FetchTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(" hip")))
        self.project = dataclasses.replace(
            PROJECT, root=self.folder, cache=self.folder / "cache"
        )
        self.header = "// HIP\n"
        files.write(self.folder / "pinned/include/hip/hip.h", self.header)
        checksum = files.digest(files.read_tree(self.folder / "pinned", "."))
        package = {"folders": ["include/hip"], "sha256": checksum}
        pin = {"version": "7.2", "suites": ["new", "old"], "packages": {"hip": package}}
        files.write(self.folder / packages.PIN, json.dumps(pin))
        self.versions = {"new": ["7.20-1"], "old": ["6.4-1", "7.2-3"]}
        self.patch("versions", lambda suite, _: self.versions[suite.name])
        self.download = self.patch("download", lambda _, __, to: [self.package(to)])
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))
        self.enterContext(mock.patch.dict("os.environ", WAVEFORK_HIP_PACKAGES=""))

    def patch(self, name, effect):
        return self.enterContext(
            mock.patch.object(apt.PrivateApt, name, autospec=True, side_effect=effect)
        )

    def package(self, folder):
        tree = self.folder / "package"
        files.write(tree / "DEBIAN/control", CONTROL)
        files.write(tree / "usr/include/hip/hip.h", self.header)
        files.write(tree / "usr/share/doc/hip/copyright", "Its authors\n")
        (tree / "DEBIAN").chmod(0o755)
        command = ["dpkg-deb", "--build", tree, folder / "hip_7.2.deb"]
        subprocess.run(command, check=True, capture_output=True)
        return folder / "hip_7.2.deb"

    def test_pinned_version_is_taken_from_the_suite_that_has_it(self):
        (found,) = packages.fetch(self.project)
        self.assertEqual((found / "include/hip/hip.h").read_text(), self.header)
        self.assertEqual(
            (found / "share/hip/hip.copyright").read_text(), "Its authors\n"
        )
        packages.fetch(self.project)
        self.download.assert_called_once_with(mock.ANY, ["hip=7.2-3"], mock.ANY)

    def test_other_contents_are_refused_and_not_kept(self):
        pinned, self.header = self.header, "// Something else\n"
        with self.assertRaisesRegex(Error, "checksum"):
            packages.fetch(self.project)
        self.header = pinned
        (found,) = packages.fetch(self.project)
        self.assertEqual((found / "include/hip/hip.h").read_text(), pinned)

    def test_missing_version_says_what_there_is_and_what_to_do(self):
        self.versions["old"] = []
        wanted = "(?s)new has 7.20-1.*old has no such package.*WAVEFORK_HIP_PACKAGES"
        with self.assertRaisesRegex(Error, wanted):
            packages.fetch(self.project)

    def test_local_package_needs_no_download(self):
        self.package(self.folder)
        with mock.patch.dict("os.environ", WAVEFORK_HIP_PACKAGES=str(self.folder)):
            packages.fetch(self.project)
        self.download.assert_not_called()


@needs_hip
class InstallTest(unittest.TestCase):
    def setUp(self):
        self.prefix = Path(self.enterContext(tempfile.TemporaryDirectory(" hip")))

    def install(self):
        with contextlib.redirect_stderr(io.StringIO()) as notes:
            hip.install(PROJECT, self.prefix)
        return notes.getvalue()

    def test_prefix_has_no_link_to_the_cache(self):
        self.install()
        self.assertTrue(hip.is_complete(self.prefix))
        self.assertTrue(hip.notices(self.prefix))
        for path in self.prefix.rglob("*"):
            self.assertTrue(path.resolve().is_relative_to(self.prefix.resolve()), path)

    def test_lost_part_comes_back_and_a_users_file_stays(self):
        self.install()
        mine = self.prefix / "include/hip/mine.h"
        files.write(mine, "mine")
        shutil.rmtree(self.prefix / "lib")
        self.assertFalse(hip.is_complete(self.prefix))
        self.install()
        self.assertTrue(hip.is_complete(self.prefix))
        self.assertEqual(mine.read_text(), "mine")

    def test_another_rocm_in_the_prefix_is_left_alone(self):
        theirs = self.prefix / "include/hip/hip_version.h"
        files.write(theirs, "theirs")
        self.assertIn(f"would replace {theirs}", self.install())
        self.assertEqual(theirs.read_text(), "theirs")
