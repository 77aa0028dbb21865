"""The generator of programs for the VGPR bank checker, and a quick run of it."""

import unittest
from unittest import mock

from wavefork_cli.support.errors import Error
from wavefork_cli.check.fuzz_banks import command
from wavefork_cli.check.fuzz_banks.check import find_fault
from wavefork_cli.check.fuzz_banks.program import SETUPS, generate, setup_of
from wavefork_cli.support.process import run_bytes
from wavefork_cli.support.project import Project

TOOLS = Project.find().bin_dir


def function(*lines):
    body = "".join(f"    {line}\n" for line in (*lines, "S_ENDPGM 0"))
    return f"---\nname: f\nbody: |\n  bb.0:\n{body}...\n"


class GeneratorTest(unittest.TestCase):
    def test_a_seed_decides_its_program(self):
        self.assertEqual(generate(7), generate(7))
        self.assertNotEqual(generate(7).split("body")[1], generate(8).split("body")[1])


@unittest.skipUnless((TOOLS / "llc").exists(), "needs a build")
class RunTest(unittest.TestCase):
    def test_quick_run(self):
        command.fuzz(TOOLS, range(300))

    def test_programs_reach_every_feature(self):
        setup = SETUPS[0]
        mir = "".join(generate(s) for s in range(150) if setup_of(s) == setup)
        code = run_bytes(
            [TOOLS / "llc", "-x", "mir", *setup.llc_options], stdin=mir.encode()
        ).decode()
        for feature in (
            "/*v1023*/ s_set_vgpr_msb s_setreg_b32 s_setreg_imm32_b32 s_barrier_wait"
            " s_wait_dscnt s_clause v_dual_ ASMSTART s_swap_pc_i64 s_cbranch_"
            " s_add_pc_i64 instskip"
        ).split():
            self.assertTrue(feature in code, feature)

    def test_names_the_seed_that_the_checker_rejects(self):
        wrong = function('INLINEASM &"v_mov_b32 $0, 7", 1, 10, implicit-def $vgpr300')
        with (
            mock.patch.object(
                command, "generate", lambda s: wrong if s == 9 else generate(s)
            ),
            self.assertRaisesRegex(Error, r"(?s)seed 9 fails.*wants v300 but gets v44"),
        ):
            command.fuzz(TOOLS, range(13))

    def test_notices_a_disassembly_that_disagrees(self):
        # Only the disassembler can see that this number is a switch.
        hidden = function(
            'INLINEASM &".long 0xbf860040", 1',
            "$vgpr1 = V_MOV_B32_e32 7, implicit $exec",
        )
        self.assertIn("v1 /*v257*/", find_fault(TOOLS, SETUPS[0], hidden))
