"""`fuzz --generator c`: a quick run, and proof that it notices faults."""

import os
import re
import shutil

from fuzzing import FuzzTest
from wavefork_cli.support.programs.c import program

ONE = "--gpu gfx942 --selector dag -O 1 --reduce-time 0"


class CTest(FuzzTest):
    GENERATOR = ["--generator=c"]

    def test_each_level_and_selector_agrees_with_the_host(self):
        printed = self.fuzz("--count 4 --gpu gfx942 --sample 12")
        self.assertEqual(printed, "4 programs, 48 runs, 0 failed\n")

    def test_each_gpu_agrees_with_the_host(self):
        printed = self.fuzz("--seed 4 --count 4 --selector dag -O 2 --sample 11")
        self.assertEqual(printed, "4 programs, 44 runs, 0 failed\n")

    def test_programs_reach_every_shape(self):
        text = program.functions(range(600))
        for shape in (
            "else|for (|break;\n|continue;|goto end|volatile|struct words|struct mixed"
            "|opaque(|_fma(|_copysign(|_overflow(|_shufflevector(|_rotateleft|_bswap"
            "|_clzg(|_sub_sat(|0xffffff)|<< 32"
            "|EACH_LANE(|ADD_TO(|DPP(|BUFFER_LOAD(|ROLLED|CALLED|stack[size]|goto v"
            "|FMA_f16(|_frexp|struct bytes|BFLOAT_PAIRS(|va_arg("
        ).split("|"):
            self.assertTrue(shape in text, shape)

    def test_few_modules_use_bfloat(self):
        starts = range(0, 100 * program.BATCH, program.BATCH)
        modules = [program.functions(range(n, n + program.BATCH)) for n in starts]
        count = sum("bfloat" in text.lower() for text in modules)
        self.assertTrue(10 <= count <= 35, count)

    def test_a_wrong_result_names_its_seed_and_can_be_replayed(self):
        spoil = "/void seed5(/,/^}/s/= hash;/= hash + 1;/"
        self.wrap("clang", f"sed -i '{spoil}' program.c")
        printed = self.fuzz(f"{ONE} --seed 4 --count 3", status=1)
        self.assertEqual(
            re.findall(r"(?m)^seed \d+.*?:", printed), ["seed 5, gfx942-dag-O1:"]
        )
        self.assertIn("3 runs, 1 failed", printed)
        self.assertIn("differ", self.replay().stdout)

        # The script passes once the fault is gone.
        self.wrap("clang")
        (self.saved() / "program.c").write_text(
            program.module([5], program.functions([5]))
        )
        self.assertEqual(self.replay().returncode, 0)

    def test_a_failure_of_only_several_seeds_together_counts(self):
        self.wrap("clang", "[ $(grep -c 'void seed' program.c) = 1 ] || exit 1")
        printed = self.fuzz(f"{ONE} --count 2", status=1)
        self.assertRegex(printed, "^seed 0, .*: only in one module .* to seed 1: clang")
        self.assertIn("void seed1(", (self.saved() / "program.c").read_text())

    def test_the_verifier_runs_and_is_quoted(self):
        report = "*** Bad machine code: Illegal operand ***"
        self.wrap(
            "clang",
            f'case "$*" in *-verify-machineinstrs*) echo "{report}" >&2; exit 1; esac',
        )
        printed = self.fuzz(f"{ONE} --count 1", status=1)
        self.assertIn(
            "clang: Bad machine code: Illegal operand (ours alone)\n", printed
        )

    def test_a_failure_is_reduced(self):
        self.wrap("clang", "! grep -q 'void seed3' program.c || exit 1")
        self.fuzz(f"{ONE} --seed 3 --count 1 --reduce-time 5", status=1)
        whole = program.module([3], program.functions([3]))
        self.assertLess(len((self.saved() / "program.c").read_text()), len(whole))


class OtherSourcesTest(FuzzTest):
    def test_a_sample_of_each_agrees(self):
        for name, count in {
            "expressions": 8,
            "loops": 8,
            "opencl": 8,
            "objects": 8,
            "builtins": 8,
            "folding": 8,
            "csmith": 2,
        }.items():
            with self.subTest(name):
                if name == "csmith" and os.geteuid() != 0 and not shutil.which(name):
                    self.skipTest("only root can install Csmith")
                printed = self.fuzz(f"--generator {name} --count {count}")
                self.assertRegex(printed, r"[1-9]\d* runs, 0 failed")
