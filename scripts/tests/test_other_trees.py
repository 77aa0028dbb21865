"""Taking the series elsewhere: `status --against`, `export`, and a new pin."""

import dataclasses
import os
import re
import shutil

from built import PROJECT
from fixture import LINES, NEW, PASS, SECOND, TEST, ProjectTest, git
from wavefork_cli.series import against, export, upstream
from wavefork_cli.series.model import Series
from wavefork_cli.support import files


class OtherTreeTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()

    def upstream_changes(self, path, old, new):
        text = (self.checkout / path).read_text()
        files.write(self.checkout / path, text.replace(f"{old}\n", f"{new}\n"))

    def verdicts(self, tree=None, status=0):
        self.printed = self.wavefork(
            "status", "--against", tree or self.checkout, status=status
        )
        return re.findall(r"(?m)^(\S.*?) +fixes/", self.printed)

    def test_pinned_release(self):
        before = files.read_tree(self.checkout, ".")
        self.assertEqual(self.verdicts(), ["applies", "applies"])
        self.assertIn(self.project.pin.code_sha256, self.printed)
        self.assertEqual(files.read_tree(self.checkout, "."), before)

    def test_patch_that_a_later_one_hides_is_still_there(self):
        self.change(PASS, "five", "FIVE")
        self.commit("[AMDGPU] Change the same line")
        self.wavefork("refresh")
        self.assertEqual(self.verdicts(self.tree), ["already there"] * 3)

    def test_upstream_took_a_fix_without_our_files(self):
        self.upstream_changes(PASS, "line 5", "five")
        self.assertEqual(self.verdicts(), ["already there", "applies"])

    def test_fix_of_upstream_is_named(self):
        fixed = b"Upstream: fixed https://example.com/1"
        self.rewrite(SECOND, lambda b: b.replace(b"Upstream: candidate", fixed))
        self.assertEqual(self.verdicts(), ["applies", "applies"])
        expected = r"second-fault.patch\n +fixed upstream by https://example.com/1\n"
        self.assertRegex(self.printed, expected)

    def test_changed_context(self):
        self.upstream_changes(PASS, "line 27", "other")
        self.assertEqual(self.verdicts(), ["applies", "applies with fuzz"])

    def test_conflict_is_located(self):
        self.upstream_changes(PASS, "line 5", "other")
        self.assertEqual(self.verdicts(status=1), ["conflicts", "applies"])
        self.assertIn(f"{PASS}:2", self.printed)

    def test_removed_file(self):
        (self.checkout / PASS).unlink()
        self.assertEqual(self.verdicts(status=1), ["conflicts", "conflicts"])
        self.assertIn(f"{PASS}: No such file", self.printed)

    def test_our_file_name_is_taken(self):
        files.write(self.checkout / NEW, "theirs\n")
        self.assertEqual(self.verdicts(status=1), ["conflicts", "applies"])
        self.assertIn(f"{NEW}: exists", self.printed)

    def test_conflicting_expectation(self):
        self.upstream_changes(TEST, "line 7", "other")
        self.assertEqual(self.verdicts(status=1), ["applies", "applies"])
        self.assertRegex(self.printed, f"conflicts +expectations/{TEST}")

    def test_similar_code_further_on_is_not_the_patch(self):
        files.write(self.checkout / PASS, LINES + LINES.replace("line 5\n", "five\n"))
        self.assertEqual(self.verdicts(), ["applies", "applies"])

    def test_not_a_tree(self):
        printed = self.wavefork("status", "--against", self.folder, status=1)
        self.assertIn("is not an llvm-project checkout", printed)

    def test_moving_the_pin(self):
        """The steps of docs/series.md, to a release that has the second patch."""
        self.upstream_changes(PASS, "line 30", "thirty")
        self.upstream_changes(PASS, "line 3", "three")
        self.verdicts()
        git(self.tree, "tag", "old-base", "upstream")
        git(self.tree, "branch", "old")
        digest = self.printed.split()[-1]
        pin = dataclasses.replace(self.project.pin, version="2.0", code_sha256=digest)
        self.project = dataclasses.replace(self.project, pin=pin)
        for folder in ("patches", "llvm"):
            shutil.rmtree(self.root / folder)
        files.write(self.root / "patches/series", "")
        os.environ["WAVEFORK_SOURCE"] = str(self.checkout)
        self.wavefork("edit")
        picking = "git cherry-pick old-base..old || git cherry-pick --skip"
        git(self.tree, "-c", f"alias.pick=!({picking}) 2>&1", "pick")
        self.wavefork("refresh")

        series = Series.load(self.root)
        self.assertEqual(list(series.patches), ["fixes/ir/first-fault.patch"])
        changes = series.changes(upstream.source(self.project))
        self.assertEqual(set(changes), {PASS, TEST, NEW})
        self.assertRegex(changes[PASS], b"(?s)three.*five.*thirty")


class RealSeriesTest(ProjectTest):
    def test_export_applies_to_the_pinned_release(self):
        del os.environ["WAVEFORK_SOURCE"]
        series, pristine = Series.load(PROJECT.root), upstream.source(PROJECT)
        changes = series.changes(pristine)
        tree = self.folder / "release"
        for path in changes:
            files.write(tree / path, files.read(pristine / path))
        self.assertEqual(self.states(series, tree), {"applies"})

        git(tree, "init", "-q")
        # It would go on in the background while the folder is removed.
        git(tree, "config", "gc.auto", "0")
        git(tree, "add", "-A")
        git(tree, "commit", "-qm", "Release")
        mailbox = self.folder / "mailbox"
        mailbox.write_bytes(b"\n".join(export.export(series, pristine).values()))
        git(tree, "am", "--keep-non-patch", "--whitespace=nowarn", mailbox)
        differing = [p for p in changes if files.read(tree / p) != changes[p]]
        self.assertEqual(differing, [])
        subjects = git(tree, "log", "--reverse", "--format=%s").splitlines()[1:]
        expected = [patch.subject for patch in series.patches.values()]
        self.assertEqual(subjects[: len(expected)], expected)
        self.assertEqual(self.states(series, tree), {"already there"})

    def states(self, series, tree):
        patches, _ = against.judge(series, tree)
        return {verdict.state for verdict in patches.values()}
