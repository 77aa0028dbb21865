"""What the tests of `wavefork fuzz` share."""

import contextlib
import io
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from built import PROJECT
from wavefork_cli import cli


class FuzzTest(unittest.TestCase):
    GENERATOR = []

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tools = self.folder / "bin"
        self.tools.mkdir()
        for tool in PROJECT.bin_dir.iterdir():
            (self.tools / tool.name).symlink_to(tool)

    def wrap(self, tool, before="", after=""):
        """Have a tool run some shell commands first, or pipe its output into some."""
        path = self.tools / tool
        path.unlink()
        real = shlex.quote(str(PROJECT.bin_dir / tool))
        path.write_text(f'#!/bin/sh\n{before}\n{real} "$@" {after}\n')
        path.chmod(0o755)

    def fuzz(self, options, status=0):
        """Check the exit status. Returns the output, and an error if there is one."""
        places = ["--tools", str(self.tools), "--output", str(self.folder / "out")]
        command = ["fuzz", "-j1", *self.GENERATOR, *places, *options.split()]
        with (
            contextlib.redirect_stdout(io.StringIO()) as output,
            contextlib.redirect_stderr(io.StringIO()) as notes,
        ):
            result = cli.main(command, PROJECT)
        printed = output.getvalue() + notes.getvalue().partition("wavefork: error:")[2]
        self.assertEqual(result, status, printed)
        return printed

    def saved(self):
        (folder,) = (self.folder / "out").iterdir()
        return folder

    def replay(self):
        command = ["sh", self.saved() / "run.sh"]
        return subprocess.run(command, capture_output=True, text=True)
