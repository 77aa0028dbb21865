"""`fuzz --generator arrays`: a quick run, and proof that it notices faults."""

import re

from fuzzing import FuzzTest


class ArraysTest(FuzzTest):
    GENERATOR = ["--generator=arrays"]

    def test_promotion_keeps_the_meaning(self):
        promoted = re.search(r"(\d+) wholly in registers", self.fuzz("--count 100"))
        self.assertGreaterEqual(int(promoted[1]), 95)

    def test_machine_code_keeps_the_meaning(self):
        self.assertIn("20 runs, 0 failed", self.fuzz("--count 20 --gpu gfx942"))

    def test_a_wrong_pass_is_reported_by_seed(self):
        self.wrap("opt", after="| sed '/store i32 0,/s/0/1/'")
        printed = self.fuzz("--seed 7 --count 2", status=1)
        self.assertIn("seed 7: after the pass, the results are", printed)
        self.assertIn("2 failed", printed)
        saved = self.folder / "out/arrays-seed7/program.ll"
        self.assertEqual(saved.read_text(), self.fuzz("--seed 7 --print"))
