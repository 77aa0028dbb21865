"""Reading and applying the series, as users' editors leave it."""

from fixture import PASS, ProjectTest
from wavefork_cli.support import files
from wavefork_cli.series import upstream
from wavefork_cli.support.errors import Error
from wavefork_cli.series.model import Series

SECOND = "patches/0002-fix-the-second-fault.patch"


class SeriesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()
        self.expected = self.changes()

    def changes(self):
        return Series.load(self.root).changes(upstream.source(self.project))

    def rewrite(self, path, edit):
        files.write(self.root / path, edit((self.root / path).read_bytes()))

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
