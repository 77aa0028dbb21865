"""Random gfx1250 instructions, as lines of MIR."""

from random import Random

EXEC = "implicit $exec"
FLOAT = "implicit $mode, implicit $exec"
SETS_MODE = "implicit-def $mode, implicit $mode"

MODE = 1
OTHER_REGISTERS = (2, 3, 17)
# (offset, size): what the compiler writes, and the edges of the bank bits.
FIELDS = ((0, 4), (4, 2), (25, 1), (0, 23), (0, 12), (0, 13), (12, 8), (20, 12))

# {name} is a register tuple: its length follows the name, as in {dst2}.
ALU = (
    "{dst} = V_MOV_B32_e32 {src}, " + EXEC,
    "{dst} = V_MOV_B32_e32 7, " + EXEC,
    "{dst} = V_ADD_F32_e32 {src}, {b}, " + FLOAT,
    "{dst} = V_MUL_F32_e32 $sgpr4, {b}, " + FLOAT,
    "{dst} = V_EXP_F32_e32 {src}, " + FLOAT,
    "{dst} = V_FMA_F32_e64 0, {src}, 0, {b}, 0, {c}, 0, 0, " + FLOAT,
    "{dst} = V_FMAC_F32_e32 {src}, {b}, {dst}, " + FLOAT,
    "{dst} = V_FMAC_F32_e64 0, {src}, 0, {b}, 0, {dst}, 0, 0, " + FLOAT,
    "{dst} = V_FMAMK_F32 {src}, 99, {b}, " + FLOAT,
    "{dst} = V_FMAAK_F32 {src}, {b}, 99, " + FLOAT,
    "{dst2} = V_ADD_F64_pseudo_e32 {src2}, {b2}, " + FLOAT,
    "{dst} = V_MOV_B32_dpp {dst}, {src}, 1, 15, 15, 0, " + EXEC,
    "{dst}, {src} = V_SWAP_B32 {src}, {dst}, " + EXEC,
    "{dst} = V_WRITELANE_B32 $sgpr4, 3, {dst}",
    "$sgpr5 = V_READFIRSTLANE_B32 {src}, " + EXEC,
    "V_CMP_EQ_U32_e32 {src}, {b}, implicit-def $vcc, " + EXEC,
    "{dst8} = V_WMMA_F32_16X16X32_BF16_w32_twoaddr"
    " 8, {src8}, 8, {b8}, 8, {dst8}, 0, 0, 0, 0, " + EXEC,
)
RESOURCE = "$sgpr0_sgpr1_sgpr2_sgpr3, $sgpr4"
MEMORY = (
    "{dst} = GLOBAL_LOAD_DWORD_SADDR $sgpr0_sgpr1, {src}, 0, 0, " + EXEC,
    "{dst4} = GLOBAL_LOAD_DWORDX4 {src2}, 0, 0, " + EXEC,
    "GLOBAL_STORE_DWORD {src2}, {b}, 0, 0, " + EXEC,
    "{dst} = GLOBAL_ATOMIC_ADD_RTN {src2}, {b}, 0, 1, " + EXEC,
    "{dst} = DS_READ_B32_gfx9 {src}, 0, 0, " + EXEC,
    "DS_WRITE2_B32_gfx9 {src}, {b}, {c}, 0, 1, 0, " + EXEC,
    f"{{dst}} = BUFFER_LOAD_DWORD_VBUFFER_OFFEN {{src}}, {RESOURCE}, 0, 0, 0, {EXEC}",
    f"BUFFER_STORE_DWORD_VBUFFER_OFFEN {{b}}, {{src}}, {RESOURCE}, 0, 0, 0, {EXEC}",
)
SCALAR = (
    "S_NOP 0",
    "$sgpr6 = S_MOV_B32 1",
    "S_ROUND_MODE 1, " + SETS_MODE,
    "S_WAIT_DSCNT 0",
    "S_WAIT_LOADCNT 0",
    "S_WAIT_XCNT 0",
    "S_BARRIER_SIGNAL_IMM -1",
    "S_BARRIER_WAIT -1",
)
META = ("{dst} = IMPLICIT_DEF", "KILL {src}", "SCHED_BARRIER 0", "WAVE_BARRIER")
CALL = "$sgpr30_sgpr31 = S_SWAPPC_B64 $sgpr8_sgpr9"

CLOBBERS_V0 = ", 12, implicit-def early-clobber $vgpr0"
ASM = (
    ("", ""),
    ("; s_setreg_b32 hwreg(1), s0", ""),
    ("s_nop 0", ""),
    ("v_mov_b32 v0, 7", CLOBBERS_V0),
    ("v_mov_b32 $0, 7", ", 10, implicit-def $vgpr1"),
    ("v_cmp_eq_u32 vcc_lo, v0, v1", ""),
    ("s_setreg_b32 hwreg(HW_REG_WAVE_MODE), s4", ""),
    ("s_setreg_imm32_b32 hwreg(1, 0, 2), 1", ""),
    ("s_nop 0\\0A  S_SETREG_B32 0x1801, s4 ; rounding", ""),
    ("s_setreg_imm32_b32 hwreg(HW_REG_WAVE_STATUS, 0, 1), 1", ""),
    ("s_getreg_b32 s6, hwreg(HW_REG_WAVE_MODE, 8, 8)", ""),
    ("s_set_vgpr_msb 0x55", ""),
)


class Registers(dict[str, str]):
    """Picks a register for each name in a template, the first time it is used."""

    def __init__(self, source: "Instructions"):
        super().__init__()
        self.source = source

    def __missing__(self, name: str) -> str:
        length = int(name[-1]) if name[-1].isdigit() else 1
        first = self.source.vgpr(length)
        self[name] = "$" + "_".join(f"vgpr{first + i}" for i in range(length))
        return self[name]


class Instructions:
    """Each public method returns the lines of one random piece of a block."""

    def __init__(self, random: Random):
        self.random = random
        self.banks = random.choice(((0,), (0, 1), (0, 0, 0, 1), (1,), (0, 1, 2, 3)))

    def vgpr(self, length: int) -> int:
        """Few numbers are used, so that instructions depend on each other."""
        number = self.random.choice((0, 1, 2, 3, 4, 5, 254, 255))
        number += 256 * self.random.choice(self.banks)
        return number if length == 1 else min(number & ~1, 1024 - length)

    def _fill(self, templates: tuple[str, ...]) -> list[str]:
        return [self.random.choice(templates).format_map(Registers(self))]

    def _hwreg(self) -> int:
        random = self.random
        register = MODE if random.random() < 0.8 else random.choice(OTHER_REGISTERS)
        offset, size = random.choice(FIELDS)
        if random.random() < 0.3:
            offset = random.randrange(32)
            size = random.randint(1, 32 - offset)
        return register | offset << 6 | (size - 1) << 11

    def alu(self) -> list[str]:
        return self._fill(ALU)

    def memory(self) -> list[str]:
        return self._fill(MEMORY)

    def scalar(self) -> list[str]:
        return self._fill(SCALAR)

    def meta(self) -> list[str]:
        return self._fill(META)

    def call(self) -> list[str]:
        return [CALL]

    def setreg(self) -> list[str]:
        random = self.random
        variant = random.choice(("", "_mode"))
        hwreg = (self._hwreg() ^ 0x8000) - 0x8000  # A setreg's is sign-extended.
        if random.random() < 0.4:
            return [f"S_SETREG_B32{variant} $sgpr4, {hwreg}, {SETS_MODE}"]
        value = random.choice((0, 5, -1, 0x1000, 0x5005, random.getrandbits(31)))
        return [f"S_SETREG_IMM32_B32{variant} {value}, {hwreg}, {SETS_MODE}"]

    def getreg(self) -> list[str]:
        return [f"$sgpr6 = S_GETREG_B32 {self._hwreg()}, implicit $mode"]

    def inline_asm(self) -> list[str]:
        text, operands = self.random.choice(ASM)
        return [f'INLINEASM &"{text}", 1{operands}']

    def pair(self) -> list[str]:
        """Two instructions that would form a VOPD if their banks allowed it."""
        shared = [256 * self.random.choice(self.banks) for _ in range(3)]
        lines = []
        for half in (0, 1):
            dst, src, other = (
                (bank if self.random.random() < 0.8 else self.vgpr(1) & ~255)
                + 8 * (slot + 1)
                + half
                for slot, bank in enumerate(shared)
            )
            template = self.random.choice([t for t in ALU[:10] if "_e64" not in t])
            lines.append(
                template.format(dst=f"$vgpr{dst}", src=f"$vgpr{src}", b=f"$vgpr{other}")
            )
        return lines

    def loads(self) -> list[str]:
        """Loads from one address, which become a clause."""
        address = self.vgpr(1)
        return [
            f"$vgpr{(self.vgpr(1) & ~255) + 100 + i} = GLOBAL_LOAD_DWORD_SADDR"
            f" $sgpr0_sgpr1, $vgpr{address}, {4 * i}, 0, {EXEC}"
            " :: (load (s32), addrspace 1)"
            for i in range(self._clause_length())
        ]

    def _clause_length(self) -> int:
        if self.random.random() < 0.02:
            return self.random.randint(60, 63)
        return self.random.randint(2, 6)

    def clause(self) -> list[str]:
        """A finished clause, in groups or not, in a bundle or not."""
        length = self._clause_length()
        groups = self.random.choice((0, 0, 2, 3))
        lines = [f"S_CLAUSE {length - 1 | groups << 8}"]
        for _ in range(length):
            lines += self.meta() if self.random.random() < 0.1 else []
            lines += self.memory()
        return lines if self.random.random() < 0.3 else ["BUNDLE {", *lines, "}"]

    def bundle(self) -> list[str]:
        kinds = (self.alu, self.memory, self.scalar, self.setreg, self.meta)
        pieces = self.random.choices(kinds, k=self.random.randint(1, 4))
        return ["BUNDLE {", *(line for piece in pieces for line in piece()), "}"]

    def delay(self) -> list[str]:
        """An s_delay_alu with two hints, and the instructions that it spans."""
        skip = self.random.randint(1, 5)
        spanned = (line for _ in range(skip + 1) for line in self.alu())
        return [f"S_DELAY_ALU {1 | skip << 4 | 1 << 7}", *spanned]
