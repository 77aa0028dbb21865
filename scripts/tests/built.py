"""What the tests of the real, built tools share."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from wavefork_cli import hip
from wavefork_cli.build import Mode
from wavefork_cli.project import Project

PROJECT = Project.find()
MODE = Mode.last_built(PROJECT)

needs_hip = unittest.skipUnless(
    hip.is_usable(PROJECT.build_dir), "the build has no HIP headers of its own"
)
needs_overlay = unittest.skipIf(MODE.full, "the full build has fewer targets")


def code_blocks(page, heading):
    """The text of each code block in this section of a page of the manual."""
    text = (PROJECT.root / page).read_text()
    section = re.split(rf"(?m)^#+ {re.escape(heading)}\n", text)[1]
    return re.findall(r"(?s)```\w*\n(.*?)```", re.split(r"(?m)^##+ ", section)[0])


class BuiltTest(unittest.TestCase):
    """Runs commands in an empty folder, with none of the user's HIP settings."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("WAVEFORK_", "ROCM_", "HIP", "LD_LIBRARY_PATH"))
        }

    def output(self, *command, status=0, stdin="", **env):
        """Run a command, check its exit status, and return all that it printed."""
        result = subprocess.run(
            command,
            cwd=self.folder,
            env={**self.env, **env},
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def shell(self, commands, **options):
        return self.output("bash", "-e", "-o", "pipefail", "-c", commands, **options)

    def look_like_the_checkout(self):
        (self.folder / "build").symlink_to(PROJECT.build_dir)
        (self.folder / "docs").symlink_to(PROJECT.root / "docs")
