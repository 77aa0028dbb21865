"""`wavefork fuzz`: the quick run, the host's checks, and finding a planted fault."""

import argparse
import contextlib
import dataclasses
import io
import subprocess
import tempfile
import unittest
from pathlib import Path

from wavefork_cli.check.fuzz import command, compare, layout
from wavefork_cli.check.fuzz.program import Program, generate
from wavefork_cli.support.project import Project

PROJECT = Project.find()
TOOLS = compare.Tools(
    PROJECT.stock_bin, PROJECT.bin_dir / "llc", PROJECT.bin_dir / "llvm-amdgpu-run"
)


def parse(*options):
    parser = argparse.ArgumentParser()
    command.register(parser.add_subparsers())
    return parser.parse_args(["fuzz", "-j1", *options])


class FuzzTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def fuzz(self, options, tools=TOOLS):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            status = command.fuzz(tools, parse(*options.split()), self.folder / "out")
        return status, printed.getvalue()

    def with_llc(self, prelude):
        """The tools, with an llc that first runs some shell commands."""
        llc = self.folder / "llc"
        llc.write_text(f'#!/bin/sh\n{prelude}\nexec "{TOOLS.llc}" "$@"\n')
        llc.chmod(0o755)
        return dataclasses.replace(TOOLS, llc=llc)


class QuickRunTest(FuzzTest):
    def test_the_default_seeds_reach_every_configuration(self):
        every = compare.configurations(compare.GPUS, compare.SELECTORS, compare.LEVELS)
        args = parse()
        seeds = range(args.seed, args.seed + args.count)
        reached = {c for s in seeds for c in command.sample(every, s, args.sample)}
        self.assertEqual(reached, set(every))

    def test_every_configuration_agrees_with_the_host(self):
        status, printed = self.fuzz("--count 8 --sample 88 --size 4 --reduce-time 0")
        self.assertEqual(printed, "8 programs, 704 runs, 0 failed\n")
        self.assertEqual(status, 0)


class FailureTest(FuzzTest):
    ONE = "--count 1 --gpu gfx942 --selector dag -O 1 --size 6 --seed 9"

    def saved(self):
        (folder,) = (self.folder / "out").iterdir()
        return folder

    def test_a_wrong_result_is_reduced_and_can_be_replayed(self):
        tools = self.with_llc("sed -i 's/= xor /= or /' kernel.ll")
        status, printed = self.fuzz(f"{self.ONE} --reduce-time 0", tools)
        self.assertEqual(status, 1)
        self.assertRegex(printed, r"gfx942-dag-O1: result \d+ of work-item \d+ is 0x")
        isolated = (self.saved() / "program.ll").read_text()
        self.assertEqual(isolated.count("%results, i32"), 1)

        self.fuzz(f"{self.ONE} --reduce-time 10", tools)
        reduced = (self.saved() / "program.ll").read_text()
        self.assertIn("= xor ", reduced)
        self.assertLess(reduced.count(" = "), isolated.count(" = "))
        replay = subprocess.run(["sh", self.saved() / "run.sh"], capture_output=True)
        self.assertIn(b"differ", replay.stdout)

    def test_a_compiler_error_is_a_failure_and_is_kept_once(self):
        tools = self.with_llc("echo 'LLVM ERROR: cannot select: %1' >&2; exit 1")
        status, printed = self.fuzz(f"{self.ONE} --count 2 --reduce-time 0", tools)
        self.assertEqual(status, 1)
        self.assertEqual(printed.count("llc: cannot select: %1"), 2)
        self.assertIn("cannot select", (self.saved() / "run.sh").read_text())

    def test_an_assertion_is_named(self):
        tripped = "llc: /src/Pass.cpp:12: void run(): Assertion \\`n > 0' failed."
        tools = self.with_llc(f'echo "{tripped}" >&2; exit 134')
        _, printed = self.fuzz(f"{self.ONE} --reduce-time 0", tools)
        self.assertIn("llc: Pass.cpp:12: Assertion `n > 0'\n", printed)

    def test_a_batch_that_does_not_compile_blames_only_the_cause(self):
        tools = self.with_llc("! grep -q seed10.fuzz kernel.ll || exit 1")
        status, printed = self.fuzz(f"{self.ONE} --count 3 --reduce-time 0", tools)
        self.assertEqual(status, 1)
        self.assertRegex(printed, r"^seed 10, .*\n.*\n3 programs, 3 runs, 1 failed\n$")

    def test_a_failure_of_only_the_whole_batch_counts(self):
        tools = self.with_llc("[ $(grep -c amdgpu_kernel kernel.ll) = 1 ] || exit 1")
        status, printed = self.fuzz(f"{self.ONE} --count 2 --reduce-time 0", tools)
        self.assertEqual(status, 1)
        self.assertIn("2 programs, 2 runs, 2 failed", printed)

    def test_bad_options_are_refused(self):
        for options in (["--size", "65"], ["--count", "0"], ["--gpu", "gfx803"]):
            with self.subTest(options), self.assertRaises(SystemExit):
                parse(*options)


class GeneratorTest(FuzzTest):
    def test_a_seed_decides_the_program(self):
        self.assertEqual(generate(1, 8), generate(1, 8))
        self.assertNotEqual(generate(1, 8).text, generate(2, 8).text)

    def test_one_result_alone_has_the_same_inputs(self):
        whole, part = generate(1, 8), generate(1, 8, only=3)
        self.assertEqual(part.data, whole.data)
        self.assertLess(len(part.text), len(whole.text))

    def test_programs_are_defined(self):
        for seed in range(8):
            with self.subTest(seed):
                (results,) = compare.expected(TOOLS, [generate(seed, 24)], self.folder)
                self.assertEqual(len(results), layout.ITEMS * 24 * layout.SLOT_BYTES)


class UndefinedBehaviourTest(FuzzTest):
    # A body, a value for @ with which it is defined, and one with which it is not.
    CASES = [
        ("%x = shl i8 1, @", "7", "8"),
        ("%x = lshr <2 x i8> zeroinitializer, <i8 0, i8 @>", "7", "8"),
        ("%x = urem i32 1, @", "1", "0"),
        ("%x = sdiv i8 @, -1", "-127", "-128"),
        ("%x = fptoui float @ to i8", "255.0", "256.0"),
        ("%x = extractelement <2 x i8> zeroinitializer, i32 @", "1", "2"),
        ("%n = fdiv float 0.0, @\n%x = bitcast float %n to i32", "1.0", "0.0"),
        ("%x = add i32 1, @", "1", "poison"),
        ("%x = load i32, ptr addrspace(@, align 4", "1) %own", "3) %row"),
        (
            "%a = alloca [2 x i32], align 16, addrspace(5)\n"
            "%p = getelementptr i32, ptr addrspace(5) %a, i32 @\n"
            "store i32 0, ptr addrspace(5) %p, align 4",
            "1",
            "2",
        ),
    ]

    def run_on_host(self, body):
        first, second = (
            f"define void @{name}({layout.PARAMETERS}) {{" for name in layout.PHASES
        )
        text = f"{first}\n{body}\nret void\n}}\n{second}\nret void\n}}\n"
        data = layout.Data(bytes(layout.ITEMS * layout.SLOT_BYTES), 1)
        compare.expected(TOOLS, [Program(0, text, data)], self.folder)

    def test_the_host_refuses_only_what_is_undefined(self):
        for body, defined, undefined in self.CASES:
            with self.subTest(body):
                self.run_on_host(body.replace("@", defined))
                with self.assertRaises(compare.Undefined):
                    self.run_on_host(body.replace("@", undefined))
