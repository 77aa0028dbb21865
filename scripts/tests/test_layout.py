"""Where `refresh` puts patches, what it writes in them, and how it keeps the list."""

import unittest

from fixture import FIRST, LIST, PASS, SECOND, ProjectTest, git
from wavefork_cli.series import place
from wavefork_cli.series.listing import Listing
from wavefork_cli.series.model import Series
from wavefork_cli.support import files

BOTH = ["fixes/ir/first-fault.patch", "fixes/mc/second-fault.patch"]


class LayoutTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.make_series()

    def refreshed(self):
        self.wavefork("refresh")
        self.wavefork("status")
        return Series.load(self.root).patches

    def check_refused(self, expected):
        before = self.series_files(), git(self.tree, "rev-parse", "HEAD")
        self.assertIn(expected, self.wavefork("refresh", status=1))
        after = self.series_files(), git(self.tree, "rev-parse", "HEAD")
        self.assertEqual(after, before)

    def reword_second(self, old, new):
        git(self.tree, "reset", "-q", "--hard", ":/second")
        message = git(self.tree, "log", "-1", "--format=%B").replace(old, new)
        git(self.tree, "commit", "-q", "--amend", "-m", message)

    def test_rewording_moves_no_patch(self):
        self.reword_second("Fix the second fault", "Mend another thing")
        patches = self.refreshed()
        self.assertEqual(list(patches), BOTH)
        self.assertEqual(patches[BOTH[1]].subject, "[AMDGPU] Mend another thing")

    def test_new_trailer_moves_the_patch(self):
        self.reword_second("fixes/mc/second-fault", "features/banks/moved")
        self.assertEqual(
            list(self.refreshed()), [BOTH[0], "features/banks/moved.patch"]
        )
        self.assertFalse((self.root / SECOND).parent.exists())

    def test_folder_alone_gets_a_free_name(self):
        for line in (12, 16):
            self.commit_line(line, "[AMDGPU] The first fault", "Patch: fixes/ir/")
        patches = self.refreshed()
        for name in ("fixes/ir/first-fault-2", "fixes/ir/first-fault-3"):
            self.assertEqual(patches[f"{name}.patch"].trailers("Patch"), [name])
            self.assertIn(f"Patch: {name}\n", git(self.tree, "log", "--format=%B"))

    def test_folder_follows_from_the_kind(self):
        self.commit_line(12, "One", "Kind: compile-time")
        self.commit_line(16, "Two", "Kind: feature")
        self.change(PASS, "line 20", "twenty")
        git(self.tree, "commit", "-qam", "Three")
        self.commit_line(24, "Four", "Kind: code-quality")
        names = ["speed/one", "features/other/two", "fixes/other/three", "tuning/four"]
        self.assertEqual(list(self.refreshed())[2:], [f"{n}.patch" for n in names])

    def test_bad_trailers_are_refused(self):
        self.commit_line(12, "Third")
        places = "../x /tmp/x fixes/../x fixes/x misc/x base/a/b base/X speed/x.patch"
        for trailers, expected in {
            **{f"Patch: {p}": f"`Patch: {p}`, which is" for p in places.split()},
            "Patch: base/a\nPatch: base/b": "more than one `Patch:`",
            "Patch: fixes/ir/first-fault": "first fault' and 'Third' both have",
            "Upstream: fixed": "'Third' needs one `Upstream:`",
            "Upstream: maybe": "has `Upstream: maybe`",
            "Upstream: ours\nUpstream: candidate": "needs one `Upstream:`",
        }.items():
            with self.subTest(trailers):
                git(self.tree, "commit", "-q", "--amend", "-m", f"Third\n\n{trailers}")
                self.check_refused(expected)

    def test_standing(self):
        self.commit_line(12, "One", "Kind: crash", "Upstream: https://example.com/1")
        self.commit_line(16, "Two", "Kind: crash", "Upstream: ours")
        expected = ["candidate"] * 2 + ["candidate https://example.com/1", "ours"]
        stated = [patch.trailers("Upstream") for patch in self.refreshed().values()]
        self.assertEqual(stated, [[value] for value in expected])
        for value in expected:
            self.assertIn(f"crash; upstream: {value}\n", self.wavefork("status"))

    def test_new_patch_goes_below_the_tuning(self):
        self.commit_line(12, "Tune", "Patch: tuning/")
        self.wavefork("refresh")
        self.change(PASS, "line 20", "twenty\nand more")
        self.commit("Third")
        self.assertEqual(
            list(self.refreshed())[2:], ["fixes/other/third.patch", "tuning/tune.patch"]
        )
        self.assertRegex((self.tree / PASS).read_text(), "(?s)changed 12.*and more")

    def test_patch_that_needs_the_tuning_is_refused(self):
        self.commit_line(12, "Tune", "Patch: tuning/")
        self.change(PASS, "changed 12", "changed again")
        self.commit("Third")
        self.check_refused("tuning last, patches/fixes/other/third.patch does not")

    def test_comments_stay_through_a_refresh(self):
        text = f"# IR\n{BOTH[0]}\n\n# MC\n{BOTH[1]}  # why\n"
        windows = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
        files.write(self.root / LIST, windows)
        for line, name in ((12, "third"), (16, "fourth")):
            self.commit_line(line, name)
            self.wavefork("refresh")
            text += f"fixes/other/{name}.patch\n"
            self.assertEqual(self.series_files()[LIST], text.encode())

    def test_checkout_adds_next_to_a_patch_that_the_tree_drops(self):
        added = self.series_files()[SECOND].replace(b"second-fault", b"theirs")
        files.write(self.root / "patches/fixes/mc/theirs.patch", added)
        self.rewrite(LIST, lambda b: b + b"fixes/mc/theirs.patch\n")
        git(self.tree, "reset", "-q", "--hard", ":/first")
        self.assertEqual(list(self.refreshed()), [BOTH[0], "fixes/mc/theirs.patch"])

    def test_checkout_reorders_while_the_tree_adds(self):
        files.write(self.root / LIST, f"{BOTH[1]}\n{BOTH[0]}\n")
        self.commit_line(15, "Third")
        names = [name for name in self.refreshed() if name in BOTH]
        self.assertEqual(names, BOTH[::-1])
        self.assertIn("patches/fixes/other/third.patch", self.series_files())

    def test_other_files_among_the_patches_stay(self):
        notes = self.root / FIRST.replace("first-fault.patch", "notes.txt")
        files.write(notes, "mine")
        self.wavefork("edit")
        git(self.tree, "reset", "-q", "--hard", "upstream")
        self.assertEqual(self.refreshed(), {})
        self.assertEqual(notes.read_text(), "mine")


class ListingTest(unittest.TestCase):
    def test_comments_follow_their_patches(self):
        listing = Listing(b"# A\na\n\n# B\nb # why\nc\n# End\n")
        for names, expected in {
            "bca": "\n# B\nb # why\nc\n# A\na\n# End\n",
            "axbc": "# A\na\nx\n\n# B\nb # why\nc\n# End\n",
            "axc": "# A\na\n\n# B\n# why\nx\nc\n# End\n",
            "abcx": "# A\na\n\n# B\nb # why\nc\n# End\nx\n",
        }.items():
            with self.subTest(names):
                self.assertEqual(listing.with_names(names).decode(), expected)


class NameTest(unittest.TestCase):
    def test_names_are_whole_phrases(self):
        for subject, name in {
            "[AMDGPU] Bound the index of a register write": (
                "bound-index-of-register-write"
            ),
            "[A][B] Keep the S_AND before a VCC branch while SCC is live": (
                "keep-s-and-before-vcc-branch"
            ),
            "Put a shader's divergent soffset in the inner waterfall loop": (
                "put-shader-divergent-soffset"
            ),
            "[AMDGPU] ???": "patch",
        }.items():
            self.assertEqual(next(place.names(subject)), name)
