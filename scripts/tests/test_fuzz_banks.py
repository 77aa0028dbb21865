"""The generator of programs for the VGPR bank checker, and a quick run of it."""

import unittest
from unittest import mock

from built import PROJECT
from fuzzing import FuzzTest
from wavefork_cli.check.fuzz import banks
from wavefork_cli.check.fuzz.banks.check import find_fault
from wavefork_cli.support.process import run_bytes
from wavefork_cli.support.programs.banks.program import SETUPS, generate, setup_of

TOOLS = PROJECT.bin_dir


def function(*lines):
    body = "".join(f"    {line}\n" for line in (*lines, "S_ENDPGM 0"))
    return f"---\nname: f\nbody: |\n  bb.0:\n{body}...\n"


class GeneratorTest(unittest.TestCase):
    def test_a_seed_decides_its_program(self):
        self.assertEqual(generate(7), generate(7))
        self.assertNotEqual(generate(7).split("body")[1], generate(8).split("body")[1])


class RunTest(FuzzTest):
    GENERATOR = ["--generator=banks"]

    def test_quick_run(self):
        self.assertEqual(self.fuzz(""), "300 programs, 300 runs, 0 failed\n")

    def test_programs_reach_every_feature(self):
        setup = SETUPS[0]
        mir = "".join(generate(s) for s in range(150) if setup_of(s) == setup)
        code = run_bytes(
            [TOOLS / "llc", "-x", "mir", *setup.llc_options], stdin=mir.encode()
        ).decode()
        for feature in (
            "/*v1023*/ s_set_vgpr_msb s_setreg_b32 s_setreg_imm32_b32 s_barrier_wait"
            " s_wait_dscnt s_clause v_dual_ ASMSTART s_swap_pc_i64 s_cbranch_"
            " post_getpc instskip"
        ).split():
            self.assertTrue(feature in code, feature)

    def test_names_the_seed_that_the_checker_rejects(self):
        wrong = function('INLINEASM &"v_mov_b32 $0, 7", 1, 10, implicit-def $vgpr300')
        with mock.patch.object(
            banks, "generate", lambda seed: wrong if seed == 9 else generate(seed)
        ):
            printed = self.fuzz("--count 13", status=1)
        self.assertRegex(printed, r"(?s)^seed 9, .*wants v300 but gets v44.* 1 failed")
        self.assertIn(wrong, (self.saved() / "program.mir").read_text())

    def test_notices_a_disassembly_that_disagrees(self):
        # Only the disassembler can see that this number is a switch.
        hidden = function(
            'INLINEASM &".long 0xbf860040", 1',
            "$vgpr1 = V_MOV_B32_e32 7, implicit $exec",
        )
        self.assertIn("v1 /*v257*/", find_fault(TOOLS, SETUPS[0], hidden))
