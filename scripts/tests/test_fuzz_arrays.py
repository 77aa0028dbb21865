"""`wavefork fuzz-arrays`: a quick run, and proof that it notices faults."""

import contextlib
import io
import re
import tempfile
import unittest
from pathlib import Path

from wavefork_cli import cli
from wavefork_cli.support.project import Project

PROJECT = Project.find()


def fuzz(*args):
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        status = cli.main(["fuzz-arrays", *map(str, args)])
    return status, output.getvalue()


class FuzzArraysTest(unittest.TestCase):
    def test_promotion_keeps_the_meaning(self):
        status, output = fuzz("--tools", PROJECT.bin_dir, "--count", 100)
        self.assertEqual(status, 0, output)
        promoted = int(re.search(r"(\d+) wholly in registers", output)[1])
        self.assertGreaterEqual(promoted, 95)

    def test_machine_code_keeps_the_meaning(self):
        status, output = fuzz("--tools", PROJECT.bin_dir, "--count=20", "--gpu=gfx942")
        self.assertEqual(status, 0, output)

    def test_a_wrong_pass_is_reported_by_seed(self):
        with tempfile.TemporaryDirectory() as tools:
            opt = Path(tools, "opt")
            spoil = "sed '/store i32 0,/s/0/1/'"
            opt.write_text(f'#!/bin/sh\n"{PROJECT.bin_dir}/opt" "$@" | {spoil}\n')
            opt.chmod(0o755)
            status, output = fuzz("--tools", tools, "--seed", 7, "--count", 2)
        self.assertEqual(status, 1)
        self.assertIn("seed 7: after the pass, the results are", output)
        self.assertIn("2 failed", output)

    def test_a_seed_stands_for_one_kernel(self):
        first = fuzz("--print", "--seed", 3)
        self.assertIn("@seed3(", first[1])
        self.assertEqual(first, fuzz("--print", "--seed", 3))

    def test_count_must_be_positive(self):
        with self.assertRaises(SystemExit) as stop:
            fuzz("--count", 0)
        self.assertEqual(stop.exception.code, 2)

    def test_bad_arguments_are_named(self):
        for args, cause in (
            (["--seed", -1], "--seed"),
            (["--tools", "/nonexistent"], "/nonexistent/opt does not exist"),
            (["--tools", PROJECT.bin_dir, "--gpu", "gfx1"], "unknown GPU gfx1"),
        ):
            with self.subTest(args):
                status, output = fuzz(*args)
                self.assertEqual(status, 1)
                self.assertIn(cause, output)
