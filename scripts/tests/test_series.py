"""Reading and applying the series, as users' editors leave it."""

from fixture import FIRST, LIST, PASS, SECOND, ProjectTest
from wavefork_cli.series import upstream
from wavefork_cli.series.model import Series
from wavefork_cli.series.tree import current_changes
from wavefork_cli.support import files
from wavefork_cli.support.errors import Error


class SeriesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()
        self.expected = self.changes()

    def changes(self):
        return Series.load(self.root).changes(upstream.source(self.project))

    def move(self, path, name):
        """Move a patch file, and mend the list but not the trailer."""
        files.write(self.root / "patches" / name, (self.root / path).read_bytes())
        (self.root / path).unlink()
        old = path.removeprefix("patches/")
        self.rewrite(LIST, lambda b: b.replace(old.encode(), name.encode()))

    def test_crlf_and_bom(self):
        for path in self.series_files():
            if path.startswith("patches/"):
                self.rewrite(
                    path, lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n")
                )
        self.assertEqual(self.changes(), self.expected)

    def test_comments_and_blank_lines(self):
        self.rewrite(
            "patches/series", lambda b: b"# all\n\n" + b.replace(b"\n", b" #\n")
        )
        self.assertEqual(self.changes(), self.expected)

    def test_failing_hunk_is_shown(self):
        self.rewrite(SECOND, lambda b: b.replace(b" line 29", b" line 92"))
        expected = f"(?s){SECOND} does not apply.*{PASS}:27.*@@ -27,.*line 92"
        with self.assertRaisesRegex(Error, expected):
            self.changes()

    def test_unknown_patch(self):
        self.rewrite("patches/series", lambda b: b + b"gone.patch\n")
        with self.assertRaisesRegex(Error, "series:3: there is no patch 'gone.patch'"):
            self.changes()

    def test_patch_listed_twice(self):
        self.rewrite("patches/series", lambda b: b + b)
        with self.assertRaisesRegex(Error, "series:3: .* is listed twice"):
            self.changes()

    def test_unlisted_patch_stops_every_command(self):
        self.rewrite(LIST, lambda b: b.replace(b"fixes/mc", b"# fixes/mc"))
        expected = f"{SECOND} is not listed"
        with self.assertRaisesRegex(Error, expected):
            current_changes(self.project, upstream.source(self.project))
        for command in ("status", "edit", "refresh"):
            self.assertIn(expected, self.wavefork(command, status=1))
        self.assertIn(SECOND, self.series_files())

    def test_trailer_disagrees_with_the_place(self):
        self.move(SECOND, "speed/other.patch")
        expected = "needs .*`Patch: speed/other`, and has `Patch: fixes/mc/second-"
        with self.assertRaisesRegex(Error, expected):
            self.changes()

    def test_patch_in_no_known_folder(self):
        self.move(SECOND, "0002-second.patch")
        with self.assertRaisesRegex(Error, "second.patch is not patches/FOLDER/NAME"):
            self.changes()

    def test_standing_is_required(self):
        self.rewrite(SECOND, lambda b: b.replace(b"Upstream: candidate\n", b""))
        with self.assertRaisesRegex(Error, f"{SECOND} needs one `Upstream:`"):
            self.changes()

    def test_tuning_comes_last(self):
        self.rewrite(FIRST, lambda b: b.replace(b"Patch: fixes/ir", b"Patch: tuning"))
        self.move(FIRST, "tuning/first-fault.patch")
        with self.assertRaisesRegex(Error, "series:2: fixes/mc/.* follows tuning/"):
            self.changes()

    def test_patch_outside_the_tree(self):
        self.rewrite(SECOND, lambda b: b.replace(PASS.encode(), b"../x"))
        with self.assertRaisesRegex(Error, "outside llvm-project"):
            self.changes()

    def test_copy_of_an_upstream_file(self):
        files.write(self.root / PASS, "mine")
        with self.assertRaisesRegex(Error, "is an upstream file"):
            self.changes()

    def test_file_without_owner(self):
        files.write(self.root / "llvm/stray.cpp", "")
        self.assertIn("llvm/stray.cpp has no owner", self.wavefork("status", status=1))
