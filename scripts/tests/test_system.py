"""Getting packages, with and without root, from a small archive in a folder."""

import dataclasses
import os
import shutil
import unittest
from pathlib import Path
from unittest import mock

from fixture import ProjectTest, quiet_children
from wavefork_cli.build import stock, system
from wavefork_cli.support import apt, files, host
from wavefork_cli.support.errors import Error
from wavefork_cli.support.process import run
from wavefork_cli.support.unpacked import Unpacked

LIB = "usr/lib/any-linux-gnu"
CONFIG = (
    "#include <stdio.h>\nextern char version[];\nint main(void) { puts(version); }\n"
)


@unittest.skipUnless(host.is_debian(), "needs Debian")
@unittest.skipIf(apt.missing(["dpkg-dev", "patchelf"]), "needs dpkg-dev and patchelf")
class SystemTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.enterContext(quiet_children())
        self.unpacked = Unpacked(self.project.cache)
        prefix = self.unpacked.root / "usr/lib/llvm-1"
        self.project = dataclasses.replace(self.project, stock_prefix=prefix)
        self.user = self.enterContext(mock.patch("os.geteuid", return_value=1000))

        self.archive = self.folder / "archive"
        self.source = f"deb [trusted=yes] {self.archive.as_uri()} ./\n"
        self.enterContext(
            mock.patch.object(apt.OwnRelease, "_source_lists", lambda _: [self.source])
        )
        self.publish()

    def package(self, name, depends="patchelf"):
        """A folder that `publish` packs."""
        control = f"Package: {name}\nVersion: 1:1.2.3-1\nArchitecture: all\n"
        control += f"Depends: {depends}\nMaintainer: Tests\nDescription: For tests\n"
        tree = self.folder / "trees" / name
        files.write(tree / "DEBIAN/control", control)
        (tree / "DEBIAN").chmod(0o755)
        return tree

    def publish(self):
        files.write(self.package("patchelf") / "usr/share/installed-already", "")
        library = self.package("libversion") / LIB / "libversion.so.1"
        library.parent.mkdir(parents=True)
        files.write(self.folder / "lib.c", 'char version[] = "1.2.3";')
        options = ("-shared", "-Wl,-soname,libversion.so.1")
        run(["cc", *options, self.folder / "lib.c", "-o", library])

        tree = self.package("llvm-1-dev", "libversion")
        for folder in ("usr/bin", "usr/lib/llvm-1/bin"):
            (tree / folder).mkdir(parents=True)
        files.write(self.folder / "config.c", CONFIG)
        config = tree / "usr/lib/llvm-1/bin/llvm-config"
        run(["cc", self.folder / "config.c", library, "-o", config])
        (tree / "usr/bin/llvm-config-1").symlink_to("/usr/lib/llvm-1/bin/llvm-config")
        (tree / "usr/bin/the-systems").symlink_to("env")

        self.archive.mkdir()
        for tree in (self.folder / "trees").iterdir():
            run(["dpkg-deb", "--root-owner-group", "-b", tree, self.archive])
        listing = run(["dpkg-scanpackages", "."], cwd=self.archive)
        files.write(self.archive / "Packages", listing)

    def test_unpacked_packages_work_and_are_fetched_once(self):
        system.provide(self.project, ["llvm-1-dev"])
        self.assertEqual(set(self.unpacked.versions()), {"llvm-1-dev", "libversion"})
        self.assertEqual(run(["llvm-config-1"]), "1.2.3\n")
        self.assertEqual(Path(shutil.which("the-systems")).resolve().name, "env")
        self.assertTrue(stock.is_packaged(self.project))
        self.assertIn("llvm-1-dev 1:1.2.3-1", stock.check(self.project))
        shutil.rmtree(self.archive)
        system.provide(self.project, ["llvm-1-dev"])

    def test_interrupted_unpacking(self):
        with mock.patch.object(Unpacked, "_add_run_paths", side_effect=Error("stop")):
            with self.assertRaisesRegex(Error, "stop"):
                system.provide(self.project, ["llvm-1-dev"])
        system.provide(self.project, ["llvm-1-dev"])
        self.assertEqual(run(["llvm-config-1"]), "1.2.3\n")

    def test_compiler_must_be_installed(self):
        with (
            mock.patch.object(apt, "installed_versions", return_value={}),
            self.assertRaisesRegex(Error, r"sudo apt-get install \S+ g\+\+$"),
        ):
            system.provide(self.project, ["llvm-1-dev", "g++"])

    def test_root_is_told_of_a_missing_suite_or_a_pin(self):
        self.user.return_value = 0
        top = self.folder / "system"
        for folder in ("var/lib/apt/lists/partial", "var/cache/apt/archives/partial"):
            (top / folder).mkdir(parents=True)
        pin = "Package: libversion\nPin: version *\nPin-Priority: -1\n"
        files.write(top / "etc/apt/preferences", pin)
        files.write(top / "etc/apt/sources.list", self.source)
        files.write(top / "apt.conf", f'Dir "{top}";\n')
        os.environ["APT_CONFIG"] = str(top / "apt.conf")
        self.enterContext(mock.patch.object(apt, "codename", return_value="bookworm"))
        expected = "(?s)apt offers no libversion, llvm-1:.*a pin.*the security suite"
        with self.assertRaisesRegex(Error, expected):
            system.provide(self.project, ["llvm-1-dev", "libversion", "llvm-1"])
