"""The manual: its links lead somewhere, and its backtrace example runs as printed."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from wavefork_cli.project import Project

PROJECT = Project.find()


class DocsTest(unittest.TestCase):
    def test_links(self):
        for page in (PROJECT.root / "README.md", *PROJECT.root.glob("docs/*.md")):
            for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_backtrace_example(self):
        page = (PROJECT.root / "docs/frame-address.md").read_text()
        commands, printed = re.search(
            r"(?s)```sh\n(.*?)```\s*```text\n(.*?)```", page
        ).groups()
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "build").symlink_to(PROJECT.build_dir)
            Path(folder, "docs").symlink_to(PROJECT.root / "docs")
            shell = ["bash", "-e", "-o", "pipefail", "-c", commands]
            output = subprocess.check_output(shell, cwd=folder, text=True)
        self.assertEqual(output.split(), printed.split())
