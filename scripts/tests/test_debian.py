"""Debian's own patches, in the files that the overlay build recompiles."""

import dataclasses
import tarfile
from unittest import mock

from fixture import LINES, PASS, TEST, ProjectTest
from wavefork_cli.build import cmake, debian, modes, stock, system
from wavefork_cli.support import apt, files
from wavefork_cli.support.errors import Error

UNRELATED = "clang/lib/CodeGen/A.cpp"


def quilt(path, old, new):
    """A change to one line of LINES, as quilt writes it."""
    return (
        f"Index: llvm-1/{path}\n{'=' * 67}\n"
        f"--- llvm-1.orig/{path}\n+++ llvm-1/{path}\n@@ -{old - 1},3 +{old - 1},3 @@\n"
        f" line {old - 1}\n-line {old}\n+{new}\n line {old + 1}\n"
    )


class DebianTest(ProjectTest):
    def setUp(self):
        super().setUp()
        pin = dataclasses.replace(self.project.pin, debian_suites=["suite"])
        self.project = dataclasses.replace(self.project, pin=pin)
        self.release = "1.2.3"
        self.patches = {
            "series": "# A comment\nfirst.diff\n\n#off.diff\nmore/second.diff\n",
            "first.diff": quilt(PASS, 10, "ten") + quilt("lldb/Absent.cpp", 5, "five"),
            "more/second.diff": quilt(PASS, 20, "twenty")
            + quilt(TEST, 5, "five")
            + f"--- a/{UNRELATED}\n+++ b/{UNRELATED}\n@@ -1 +1,2 @@\n"
            + ' #include "A.h"\n+more\n',
            "off.diff": quilt(PASS, 30, "thirty"),
        }
        self.packaged = self.replace(stock, "is_packaged", return_value=True)
        self.replace(stock, "check", return_value="llvm-1 1.2.3-1\n")
        self.download = self.replace(
            apt.PrivateApt, "download_packaging", side_effect=self.packaging
        )
        # All but the compiling.
        self.replace(system, "provide")
        self.enterContext(mock.patch.dict("os.environ", WAVEFORK_NO_HIP="1"))
        for step in ("configure", "make", "install"):
            self.replace(cmake, step, return_value=[])
        self.changes = {}
        self.replace(modes, "current_changes", return_value=self.changes)
        self.src = modes.Mode().folder(self.project) / "src"

    def replace(self, owner, name, **behaviour):
        return self.enterContext(mock.patch.object(owner, name, **behaviour))

    def packaging(self, package, folder):
        for name, text in self.patches.items():
            files.write(self.folder / "debian/patches" / name, text)
        tarball = folder / f"{package}_{self.release}-1.debian.tar.xz"
        with tarfile.open(tarball, "w:xz") as archive:
            archive.add(self.folder / "debian", "debian")
        return [tarball]

    def test_file_has_both_their_changes_and_ours(self):
        ours = LINES.replace("line 12\n", "twelve\n")
        self.changes[PASS] = ours.encode()
        self.wavefork("build")
        both = ours.replace("line 10\n", "ten\n").replace("line 20\n", "twenty\n")
        self.assertEqual((self.src / PASS).read_text(), both)
        self.assertEqual((self.src / TEST).read_text(), LINES)

    def test_their_patch_alone_has_nothing_compiled(self):
        self.wavefork("build")
        # The optimised build may take any file.
        self.assertIn("more", (self.src / UNRELATED).read_text())
        self.assertNotIn(UNRELATED, (self.src / "wavefork/Plan.cmake").read_text())

    def test_second_build_fetches_and_touches_nothing(self):
        self.changes[PASS] = LINES.encode() + b"ours\n"
        self.wavefork("build")
        before = (self.src / PASS).stat()
        self.wavefork("build")
        self.assertEqual((self.src / PASS).stat().st_mtime_ns, before.st_mtime_ns)
        self.download.assert_called_once()

    def test_conflict_is_shown(self):
        self.changes[PASS] = LINES.replace("line 10\n", "ours\n").encode()
        self.assertRegex(
            self.wavefork("build", status=1),
            f"(?s){PASS} conflicts with Debian's first.diff.*\nours\n.*\nten\n",
        )

    def test_patch_for_other_source_is_named(self):
        self.patches["first.diff"] = quilt(PASS, 50, "fifty")
        self.assertIn("first.diff does not apply", self.wavefork("build", status=1))

    def test_failed_download_is_noted_and_tried_again(self):
        self.download.side_effect = Error("offline")
        self.assertIn("without Debian's own patches: offline", self.wavefork("build"))
        self.assertTrue(debian.is_missing(self.project))
        self.download.side_effect = self.packaging
        self.wavefork("build")
        self.assertIn("twenty", (self.src / PASS).read_text())
        self.assertFalse(debian.is_missing(self.project))

    def test_patches_of_another_release_are_not_used(self):
        self.release = "1.2.4"
        self.assertIn("is not LLVM 1.2.3", self.wavefork("build"))
        self.assertEqual((self.src / PASS).read_text(), LINES)

    def test_stock_that_is_not_debians_gets_none(self):
        self.packaged.return_value = False
        self.wavefork("build")
        self.assertEqual((self.src / PASS).read_text(), LINES)
