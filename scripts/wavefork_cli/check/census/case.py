"""One operation to compile, and the settings that it is compiled with."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

HSA, PAL = "amdgcn-amd-amdhsa", "amdgcn-amd-amdpal"

# One GPU for each set of instructions. "+w64" is the GPU in wave64 mode.
GPUS = (
    "gfx600 gfx700 gfx803 gfx810 gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010"
    " gfx1013 gfx1030 gfx1030+w64 gfx1100 gfx1100+w64 gfx1151 gfx1201 gfx1201+w64"
    " gfx1250 gfx9-generic gfx9-4-generic gfx10-1-generic gfx10-3-generic"
    " gfx11-generic gfx12-generic"
).split()


@dataclass(frozen=True)
class Caller:
    """The function around an operation, which decides if its inputs are uniform."""

    triple: str
    convention: str
    attribute: str = ""


CALLERS = {
    "kernel": Caller(HSA, "amdgpu_kernel"),
    "function": Caller(HSA, "ccc"),
    "uniform-shader": Caller(PAL, "amdgpu_ps", "inreg"),
    "divergent-shader": Caller(PAL, "amdgpu_cs"),
}


@dataclass(frozen=True)
class Config:
    gpu: str
    selector: str
    level: int
    caller: str

    def __str__(self) -> str:
        return f"{self.gpu} {self.selector} -O{self.level} {self.caller}"

    @property
    def target_options(self) -> list[str]:
        """What llc and llvm-mc both take, apart from the triple."""
        cpu, _, wave64 = self.gpu.partition("+")
        return [f"-mcpu={cpu}", *(["-mattr=+wavefrontsize64"] if wave64 else [])]

    @property
    def llc_options(self) -> list[str]:
        return [
            f"-mtriple={CALLERS[self.caller].triple}",
            *self.target_options,
            f"-global-isel={int(self.selector == 'gisel')}",
            f"-O{self.level}",
        ]


def configs(gpus: Iterable[str]) -> list[Config]:
    settings = itertools.product(gpus, ("dag", "gisel"), (0, 2), CALLERS)
    return [Config(*setting) for setting in settings]


@dataclass(frozen=True)
class Case:
    """`body` reads %a0, %a1... and, unless `result` is void, defines %r."""

    name: str
    result: str
    parameters: tuple[str, ...]
    body: str
    # Module-level text. The symbol @g is made unique.
    declarations: str = ""
    attributes: str = ""
    # The one calling convention that allows the operation, if there is one.
    convention: str = ""

    def function(self, number: int, caller: Caller) -> str:
        convention = self.convention or caller.convention
        attribute = "" if self.convention else caller.attribute
        parameters = "".join(
            f", {type_} {attribute} %a{i}" for i, type_ in enumerate(self.parameters)
        )
        store = f"  store {self.result} %r, ptr addrspace(1) %out\n"
        text = (
            f"{self.declarations}\n"
            f"define {convention} void @f{number}(ptr addrspace(1) %out{parameters})"
            f" {self.attributes} {{\n  {self.body}\n"
            f"{store if self.result != 'void' else ''}  ret void\n}}\n"
        )
        return re.sub(r"@g\b", f"@g{number}", text)


def module(cases: Sequence[Case], caller: Caller) -> str:
    """Defines @f0, @f1... Intrinsics need no declaration."""
    return "".join(case.function(i, caller) for i, case in enumerate(cases))


def call(
    intrinsic: str, result: str, arguments: Sequence[str], attributes: str = ""
) -> Case:
    """An argument is a type, or a constant in the form `=i32 7`."""
    parameters: list[str] = []
    operands = []
    for argument in arguments:
        if argument.startswith("="):
            operands.append(argument[1:])
        else:
            operands.append(f"{argument} %a{len(parameters)}")
            parameters.append(argument)
    text = f"call {result} @{intrinsic}({', '.join(operands)}) {attributes}"
    return Case(
        f"{result} {intrinsic}({', '.join(a.lstrip('=') for a in arguments)})",
        result,
        tuple(parameters),
        text if result == "void" else f"%r = {text}",
        attributes=attributes,
    )
