"""Chooses lit tests and runs them. A test is named by its llvm-project path."""

import json
import os
import re
import resource
import sys
from collections.abc import Iterable
from pathlib import Path

from ...series.model import is_test
from ...support import files
from ...support.errors import Error
from ...support.process import attempt
from .results import Results
from .sandbox import Sandbox

_SUFFIXES = {
    "llvm": (".ll", ".c", ".test", ".txt", ".s", ".mir", ".yaml"),
    "clang": (".c", ".cpp", ".cu", ".hip", ".cl", ".clcpp", ".ll", ".test"),
}

# Upstream's tests that bear on the series.
_UPSTREAM = re.compile(
    r"llvm/test/(.*/)?AMDGPU/"
    r"|llvm/test/tools/.*amd(gpu|gcn)"
    r"|clang/test/CodeGen(HIP|HipStdPar|CUDA|OpenCL|OpenCLCXX)/"
    r"|clang/test/CodeGen\w*/.*(AMDGPU|amdgpu|amdgcn|(frame|stack|return)-?addr)"
    # The generic passes that the series changes, for other targets too. Some of
    # ARM's tests crash in instruction selection with Debian's own build.
    r"|llvm/test/(?!.*/ARM/)(Analysis/(RegionInfo|UniformityAnalysis)/"
    r"|Transforms/(ExpandIRInsts|LoadStoreVectorizer|Sink|StructurizeCFG)/"
    r"|Transforms/(Loop|StraightLine)StrengthReduce/"
    r"|CodeGen/\w+/[^/]*(coalesc|sub-?reg|live-?var)"
    r"|Transforms/InstSimplify/ConstProp/"
    r"|Transforms/InstCombine/(fpcast|fpextend|fptrunc|sitofp)"
    r"|CodeGen/(AArch64|RISCV|X86)/GlobalISel/"
    r"|CodeGen/.*freeze[^/]*$"
    r"|CodeGen/(AArch64|X86)/(misched|fp-i129))"
)


def _is_lit_test(path: str) -> bool:
    return (
        is_test(path)
        and path.endswith(_SUFFIXES.get(path.split("/")[0], ()))
        and "/Inputs/" not in path
        and not path.endswith(("README.txt", "CMakeLists.txt", "LICENSE.txt"))
    )


def own_tests(box: Sandbox) -> list[str]:
    return sorted(
        path
        for path in box.changes
        if _is_lit_test(path) and not (box.pristine / path).exists()
    )


def upstream_tests(box: Sandbox) -> list[str]:
    """Those that bear on the series, and any whose expectations we change."""
    paths = (
        os.path.join(folder, name)[len(str(box.pristine)) + 1 :]
        for project in _SUFFIXES
        for folder, _, names in os.walk(box.pristine / project / "test")
        for name in names
    )
    return sorted(
        path
        for path in paths
        if (_UPSTREAM.match(path) or path in box.changes) and _is_lit_test(path)
    )


def run_lit(
    box: Sandbox,
    tests: Iterable[str],
    jobs: int,
    verbose: bool,
    cpu_seconds: int | None = None,
) -> Results:
    """With `cpu_seconds`, a program that takes longer is ended, and fails."""

    def argument(test: str) -> Path:
        project, _, rest = test.split("/", 2)
        return box.suite(project) / rest

    arguments = "\n".join(str(argument(test)) for test in tests)
    results = Results()
    if not arguments:
        return results
    listing, report = box.folder / "tests.txt", box.folder / "results.json"
    files.write(listing, arguments)
    files.write(report, None)
    # Some tests expect a crash. Spare them the core file and the symbolizer.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    env = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    lit = box.src / "llvm" / "utils" / "lit" / "lit.py"
    options = ["--succinct", "--diagnostic-level=warning", f"-j{jobs}"]
    options += ["--verbose"] if verbose else []
    command = [sys.executable, "-B", str(lit), *options, f"--output={report}"]
    if cpu_seconds:
        command = ["prlimit", f"--cpu={cpu_seconds}", *command]
    attempt([*command, f"@{listing}"], env=env, show=True)
    if not report.exists():
        raise Error("lit stopped without a result; the cause is above")
    for test in json.loads(report.read_bytes())["tests"]:
        suite, _, rest = test["name"].partition(" :: ")
        name = f"{suite.lower()}/test/{rest}"
        if test["code"] == "UNSUPPORTED":
            results.skipped.append(name)
        else:
            results.record(name, test["code"] in ("PASS", "XFAIL"))
    return results
