"""Getting and verifying the source."""

import dataclasses
import os
from unittest import mock

from fixture import LINES, PASS, ProjectTest, git
from wavefork_cli.series import upstream
from wavefork_cli.support import files
from wavefork_cli.support.errors import Error


class SourceTest(ProjectTest):
    def setUp(self):
        super().setUp()
        del os.environ["WAVEFORK_SOURCE"]

    def assert_pristine(self, folder):
        self.assertEqual((folder / PASS).read_text(), LINES)

    def publish(self):
        """Make the checkout a repository with the release's tag."""
        git(self.checkout, "init", "-q")
        git(self.checkout, "add", "-A")
        git(self.checkout, "commit", "-qm", "Release")
        git(self.checkout, "tag", "llvmorg-1.2.3")
        os.environ["WAVEFORK_GIT_URL"] = self.checkout.as_uri()

    def test_tarball(self):
        self.assert_pristine(upstream.source(self.project, self.tarball))

    def test_checkout_is_copied(self):
        source = upstream.source(self.project, self.checkout)
        (self.checkout / PASS).write_text("changed later")
        self.assert_pristine(source)

    def test_git_tag(self):
        self.publish()
        self.assert_pristine(upstream.source(self.project))

    def test_git_tag_with_other_code(self):
        files.write(self.checkout / PASS, "other")
        self.publish()
        with self.assertRaisesRegex(Error, "wrong checksum"):
            upstream.source(self.project)

    def test_git_follows_a_bad_debian_tarball(self):
        self.publish()
        bad = self.folder / "llvm.orig.tar.xz"
        bad.write_text("cut short")
        pin = dataclasses.replace(self.project.pin, debian_suites=["suite"])
        with mock.patch.object(upstream.PrivateApt, "download_source") as download:
            download.return_value = [bad]
            source = upstream.source(dataclasses.replace(self.project, pin=pin))
        download.assert_called_once()
        self.assert_pristine(source)

    def test_release_that_has_left_a_suite(self):
        offered = {"left": ["1:1.2.4-1"], "next": ["1:1.3.0-1", "1:1.2.3-2"]}
        self.enterContext(
            mock.patch.object(
                upstream.PrivateApt, "_versions", lambda apt, *_: offered[apt.name]
            )
        )
        fetch = self.enterContext(mock.patch.object(upstream.PrivateApt, "_fetch"))
        fetch.return_value = [self.tarball.rename(self.folder / "llvm.orig.tar.xz")]

        def source(*suites):
            pin = dataclasses.replace(self.project.pin, debian_suites=suites)
            return upstream.source(dataclasses.replace(self.project, pin=pin))

        with self.assertRaisesRegex(Error, "(?s)left has 1:1.2.4-1 .*--source PATH"):
            source("left")
        self.assert_pristine(source("left", "next"))
        (call,) = fetch.call_args_list
        self.assertIn("llvm-toolchain-1=1:1.2.3-2", call.args[0])

    def test_wrong_checksum_even_with_a_warm_cache(self):
        upstream.source(self.project, self.tarball)
        self.tarball.write_bytes(self.tarball.read_bytes()[:-9])
        expected = f"(?s)wrong checksum.*{self.project.pin.tarball_sha256}"
        with self.assertRaisesRegex(Error, expected):
            upstream.source(self.project, self.tarball)
        self.assertTrue(self.tarball.exists())

    def test_missing_path(self):
        with self.assertRaisesRegex(Error, "no LLVM source at .*nothing"):
            upstream.source(self.project, self.folder / "nothing")

    def test_no_source_names_each_way(self):
        output = self.wavefork("edit", status=1)
        self.assertRegex(output, "(?s)found no source.*Debian.*git.*--source PATH")

    def test_interrupted_unpacking(self):
        def interrupt(path, folder):
            files.write(folder / PASS, "half")
            raise KeyboardInterrupt

        with mock.patch.object(upstream, "_extract", interrupt):
            with self.assertRaises(KeyboardInterrupt):
                upstream.source(self.project, self.tarball)
        self.assert_pristine(upstream.source(self.project, self.tarball))
