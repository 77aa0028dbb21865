"""`edit`, `refresh`, `status` and `export`."""

import shutil

from fixture import FIRST, NEW, PASS, SECOND, TEST, ProjectTest, git
from wavefork_cli.series import upstream
from wavefork_cli.series.refresh import refresh
from wavefork_cli.series.tree import current_changes
from wavefork_cli.support import files
from wavefork_cli.support.errors import Error


class EditTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()

    def built(self):
        return current_changes(self.project, upstream.source(self.project))

    def test_layout(self):
        series = self.series_files()
        expectation = f"patches/expectations/{TEST}.patch"
        self.assertEqual(
            set(series), {"patches/series", FIRST, SECOND, NEW, expectation}
        )
        self.assertIn(f"\nUpstream: candidate\nAdds: {NEW}\n".encode(), series[FIRST])
        self.assertNotIn(b"seven", series[FIRST])
        self.assertIn(b"+seven", series[expectation])

    def test_round_trip_changes_no_byte(self):
        files.write(
            self.root / "patches/series",
            b"# Mine\r\n" + self.series_files()["patches/series"],
        )
        before = self.series_files()
        shutil.rmtree(self.tree)
        self.wavefork("edit")
        self.assertIn("nothing to refresh", self.wavefork("refresh"))
        self.assertEqual(self.series_files(), before)
        self.wavefork("status")

    def test_rendering_is_stable(self):
        before = self.series_files()
        refresh(self.project, rewrite=True)
        self.assertEqual(self.series_files(), before)

    def test_fixup_mends_its_patch_alone(self):
        before = self.series_files()
        self.change(PASS, "five", "FIVE")
        git(self.tree, "commit", "-qa", "--fixup=:/first")
        self.assertEqual(self.wavefork("refresh"), f"wrote {FIRST}\n")
        self.assertIn(b"+FIVE", self.series_files()[FIRST])
        self.assertEqual(self.series_files()[SECOND], before[SECOND])

    def test_dropped_commit_takes_its_files(self):
        git(self.tree, "reset", "-q", "--hard", "upstream")
        self.wavefork("refresh")
        self.assertEqual(self.series_files(), {"patches/series": b""})
        self.assertEqual(list(self.root.glob("patches/*/")), [])

    def test_unrefreshed_work_is_built_reported_and_kept(self):
        self.change(PASS, "line 15", "fifteen")
        self.assertIn(b"fifteen", self.built()[PASS])
        self.assertIn(f"uncommitted: {PASS}", self.wavefork("status", status=1))
        self.assertIn("not refreshed", self.wavefork("edit", status=1))
        self.assertIn("uncommitted changes", self.wavefork("refresh", status=1))
        self.commit("Third")
        self.assertIn("new commit: Third", self.wavefork("status", status=1))
        self.assertIn("refresh", self.wavefork("export", self.folder / "x", status=1))
        self.assertIn("fifteen", (self.tree / PASS).read_text())

    def test_discarded_work_is_in_the_stash(self):
        self.change(PASS, "line 15", "fifteen")
        self.wavefork("edit", "--discard")
        self.wavefork("status")
        self.assertIn("+fifteen", git(self.tree, "stash", "show", "-p"))

    def test_refresh_keeps_edits_in_the_checkout(self):
        files.write(self.root / NEW, "edited in the checkout\n")
        self.change(PASS, "line 15", "fifteen")
        self.commit("Third")
        self.wavefork("refresh")
        for folder in (self.root, self.tree):
            self.assertEqual((folder / NEW).read_text(), "edited in the checkout\n")
        self.assertIn("patches/fixes/other/third.patch", self.series_files())

    def test_conflicting_edits_write_nothing(self):
        files.write(self.root / NEW, "checkout\n")
        files.write(self.tree / NEW, "tree\n")
        self.change(PASS, "line 15", "fifteen")
        self.commit("Third")
        before = self.series_files()
        with self.assertRaisesRegex(Error, "has changed in the series"):
            self.built()
        self.assertIn("conflict", self.wavefork("refresh", status=1))
        self.assertEqual(self.series_files(), before)
        self.assertEqual((self.tree / NEW).read_text(), "tree\n")

    def test_fuzz_mends_outer_context(self):
        before = self.series_files()
        files.write(self.root / SECOND, before[SECOND].replace(b" line 27", b" other"))
        self.assertIn("edit --fuzz", self.wavefork("edit", status=1))
        self.wavefork("edit", "--fuzz")
        self.assertEqual(self.series_files(), before)

    def test_reports_follow_the_trailers_and_the_list(self):
        url = "https://github.com/llvm/llvm-project/pull/{}".format
        other = "https://github.com/a/b/issues/3"
        others = self.root / "docs/reports-without-a-patch.tsv"
        files.write(self.root / "docs/reports.md", "")
        files.write(
            others, f"\ufeff# Head\r\n\r\n{url(20)}\tHangs.\tno\tIt is newer.\r\n"
        )
        self.commit_line(
            12,
            "One",
            "Patch: fixes/mc/",
            "Symptom: Crashes.",
            f"Upstream: fixed {url(100)}",
            f"Report: {other} Gives NaN.",
        )
        self.wavefork("refresh")
        patch = "[one](../patches/fixes/mc/one.patch)"
        self.assertEqual(
            (self.root / "docs/reports.md").read_text().splitlines()[-3:],
            [
                f"| [20]({url(20)}) | Hangs. | no | It is newer. |",
                f"| [100]({url(100)}) | Crashes. | yes | {patch} |",
                f"| [a/b 3]({other}) | Gives NaN. | yes | {patch} |",
            ],
        )
        for line, message in (
            (f"{url(100)}\tA\tno\tB", "tsv:1: .* already has a row or a patch"),
            (f"{url(7)},A,no,B", "tsv:1: expected a URL"),
        ):
            files.write(others, line)
            self.assertRegex(self.wavefork("refresh", status=1), message)

    def test_differences_follow_the_trailers(self):
        files.write(self.root / "docs/differences.md", "")
        symptom = ("Symptom: `a | b`\n  fails.", "GPUs: all")
        fixed = "Upstream: fixed https://example.com/1"
        self.commit_line(12, "One", "Kind: crash", "Patch: fixes/mc/", *symptom, fixed)
        self.commit_line(16, "Two", "Kind: feature", "Patch: base/", *symptom)
        self.commit_line(20, "Three", "Kind: wrong-code", "Patch: fixes/mc/", *symptom)
        self.wavefork("refresh")
        page = (self.root / "docs/differences.md").read_text()
        row = "| {} | `a \\| b` fails. | all | [{}](../patches/{}.patch) | {} |".format
        self.assertEqual(
            [line for line in page.splitlines() if "##" in line or "fails" in line],
            [
                "## base",
                row("feature", "two", "base/two", "candidate"),
                "## fixes/mc",
                row("wrong-code", "three", "fixes/mc/three", "candidate"),
                row("crash", "one", "fixes/mc/one", "[fixed](https://example.com/1)"),
            ],
        )

    def test_tree_outlives_the_cache(self):
        shutil.rmtree(self.project.cache)
        git(self.tree, "fsck", "--no-dangling")
        self.wavefork("edit")

    def test_export_applies_with_git_am(self):
        folder = self.folder / "exported series"
        self.wavefork("export", folder)
        self.assertEqual(
            sorted(path.stem for path in folder.iterdir()),
            ["0001-first-fault", "0002-second-fault", "0003-expectations"],
        )
        git(self.checkout, "init", "-q")
        git(self.checkout, "add", "-A")
        git(self.checkout, "commit", "-qm", "Release")
        git(self.checkout, "am", *sorted(folder.iterdir()))
        tree = ("rev-parse", "HEAD^{tree}")
        self.assertEqual(git(self.checkout, *tree), git(self.tree, *tree))

    def test_export_leaves_other_patches_alone(self):
        files.write(self.folder / "out/0001-mine.patch", "mine")
        self.assertIn(
            "0001-mine", self.wavefork("export", self.folder / "out", status=1)
        )
        self.assertEqual(len(list((self.folder / "out").iterdir())), 1)
