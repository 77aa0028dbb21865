"""No state of the tree's git repository makes a command lose work."""

import os
from unittest import mock

from fixture import FIRST, NEW, PASS, ProjectTest, git
from wavefork_cli.series.model import Series
from wavefork_cli.series.tree import SYNCED
from wavefork_cli.support import files

THIRD = "patches/fixes/other/third.patch"


class TreeStateTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()

    def state(self):
        return self.series_files(), git(self.tree, "show-ref", "--head")

    def check_refused(self, cause):
        """Every command names the cause, and changes nothing."""
        before = self.state()
        for command in ("status", "edit", "refresh"):
            with self.subTest(command):
                self.assertIn(cause, self.wavefork(command, status=1))
                self.assertEqual(self.state(), before)

    def test_detached_head(self):
        self.commit_line(15, "Third")
        git(self.tree, "switch", "-q", "--detach", SYNCED)
        self.check_refused("HEAD is detached")
        self.assertIn("new commit: Third", self.wavefork("status", status=1))
        self.assertIn("refresh", self.wavefork("export", self.folder / "x", status=1))
        git(self.tree, "switch", "-q", "wavefork")
        self.assertIn(THIRD, self.wavefork("refresh"))

    def test_look_at_an_earlier_patch_drops_no_later_one(self):
        git(self.tree, "switch", "-q", "--detach", ":/first")
        self.check_refused("HEAD is detached")

    def test_another_branch(self):
        self.commit_line(15, "Third")
        git(self.tree, "switch", "-qc", "topic", SYNCED)
        self.commit_line(20, "Fourth")
        self.check_refused("HEAD is on the branch topic")

    def test_branch_that_has_all_the_work_is_refreshed(self):
        git(self.tree, "switch", "-qc", "topic")
        self.commit_line(15, "Third")
        self.assertIn(THIRD, self.wavefork("refresh"))
        self.assertIn("agrees", self.wavefork("status"))

    def test_bisect(self):
        self.commit_line(15, "Third")
        git(self.tree, "bisect", "start", "HEAD", "HEAD~2")
        self.check_refused("bisect")
        self.assertIn("bisect", self.wavefork("edit", "--discard", status=1))

    def test_unfinished_revert(self):
        git(self.tree, "revert", "--no-commit", ":/second")
        self.check_refused("revert")

    def test_discarded_commits_of_both_lines_are_in_the_reflogs(self):
        self.commit_line(15, "Third")
        git(self.tree, "switch", "-q", "--detach", SYNCED)
        self.commit_line(20, "Fourth")
        self.assertIn("git reflog wavefork", self.wavefork("edit", "--discard"))
        self.assertIn("agrees", self.wavefork("status"))
        self.assertIn("Third", git(self.tree, "reflog", "wavefork"))
        self.assertIn("Fourth", git(self.tree, "reflog"))

    def during_refresh(self, action, status):
        """Act as a user who goes on working while `refresh` runs."""
        changes = Series.changes

        def act(*arguments):
            action()
            return changes(*arguments)

        with mock.patch.object(Series, "changes", act):
            return self.wavefork("refresh", status=status)

    def test_file_saved_during_a_refresh(self):
        self.commit_line(15, "Third")
        self.during_refresh(lambda: self.change(PASS, "line 20", "twenty"), status=0)
        self.assertIn("twenty", (self.tree / PASS).read_text())

    def test_commit_made_during_a_refresh(self):
        printed = self.during_refresh(lambda: self.commit_line(15, "Third"), status=1)
        self.assertIn("got a commit meanwhile", printed)
        self.assertIn(THIRD, self.wavefork("refresh"))

    def test_interrupted_refresh_goes_on(self):
        git(self.tree, "reset", "-q", "--hard", ":/first")
        self.commit_line(15, "Third")
        write = files.write

        def stop_at_removal(path, content):
            if content is None and self.root in path.parents:
                raise KeyboardInterrupt
            return write(path, content)

        with mock.patch.object(files, "write", stop_at_removal):
            self.wavefork("refresh", status=130)
        self.wavefork("refresh")
        patches = {path for path in self.series_files() if path.startswith("patches/")}
        self.assertEqual(patches, {"patches/series", FIRST, THIRD})

    def test_squash_is_folded_in(self):
        self.change(PASS, "five", "FIVE")
        git(self.tree, "commit", "-qa", "--squash=:/first", "-m", "Another reason.")
        self.assertEqual(self.wavefork("refresh"), f"wrote {FIRST}\n")
        self.assertRegex(self.series_files()[FIRST], b"(?s)Another reason.*FIVE")

    def test_fixup_of_no_commit_is_refused(self):
        self.commit_line(15, "fixup! An old subject")
        self.assertIn("names no earlier commit", self.wavefork("refresh", status=1))

    def test_commit_that_makes_no_patch_is_reported(self):
        self.change(NEW, "new", "newer")
        self.commit("Mend our file")
        self.assertIn("'Mend our file' is not a patch", self.wavefork("refresh"))
        self.assertEqual(self.series_files()[NEW], b"newer\n")


class SettingsTest(ProjectTest):
    def test_bare_repositories_must_be_named(self):
        files.write(self.folder / ".gitconfig", "[safe]\nbareRepository = explicit\n")
        os.environ["HOME"] = str(self.folder)
        self.make_series()
        self.assertIn("0001-", self.wavefork("export", self.folder / "out"))
