"""`fuzz --coverage`: which lines of the backend the random programs reach."""

import json
import os
import shutil
from pathlib import Path

from ...build import cmake
from ...build.modes import Mode
from ...support import files
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project


def _folder(project: Project) -> Path:
    return Mode().folder(project) / "coverage"


def tools(project: Project) -> Path:
    """Where `start` puts the compilers that count."""
    return _folder(project) / "bin"


def start(project: Project, counts: Path, jobs: int) -> None:
    """Build those compilers, and have them add to the profile in `counts`."""
    if Mode.last_built(project) != Mode():
        raise Error("--coverage needs the plain build: run `scripts/wavefork build`")
    plain, obj = Mode().folder(project), _folder(project)
    options = ["-S", str(plain / "src/wavefork/cmake/coverage")]
    options += [f"-DWAVEFORK_STOCK_PREFIX={project.stock_prefix}"]
    options += [f"-DWAVEFORK_PLAIN={plain / 'obj'}"]
    with files.lock(plain / "lock", "build"):
        cmake.configure(project, obj, options)
        cmake.make(obj, ["all"], jobs)
    # A copy of a tool loads the libraries beside it.
    tools(project).mkdir(exist_ok=True)
    for name in ("clang", "ld.lld", "llc", "lld", "opt"):
        shutil.copy(project.bin_dir / name, tools(project))
    for path in (project.build_dir / "lib").glob("*clang*"):
        (obj / "lib" / path.name).unlink(missing_ok=True)
        (obj / "lib" / path.name).symlink_to(path)
    os.environ["LLVM_PROFILE_FILE"] = str(counts.absolute() / "%m.profraw")


def report(project: Project, counts: Path) -> None:
    """Print each file's share, and write its annotated source to `counts`."""
    obj, profile = _folder(project), counts / "merged.profdata"
    raw = max(counts.glob("*.profraw"), key=os.path.getmtime, default=None)
    if raw is None:
        raise Error("no compiler has counted anything")
    run([project.stock_bin / "llvm-profdata", "merge", f"--output={profile}", raw])
    library = next((obj / "lib").glob("libLLVM.so.*"))
    sources = (obj / "sources.txt").read_text().split(";")
    inputs = [f"--instr-profile={profile}", str(library), *sources]
    tool = project.stock_bin / "llvm-cov"
    files.write(counts / "lines.txt", run([tool, "show", *inputs]))
    (data,) = json.loads(run([tool, "export", "--summary-only", *inputs]))["data"]
    rows = [(Path(file["filename"]).name, file["summary"]) for file in data["files"]]
    for name, summary in [*rows, ("total", data["totals"])]:
        lines = summary["lines"]
        print(f"{name:36} {lines['percent']:3.0f}% of {lines['count']} lines")
    note(f"the count of each line is in {counts / 'lines.txt'}")
