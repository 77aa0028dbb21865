"""`build --optimize`: recompiles the overlay build's hot files with a profile.

Each step keeps its result with a key of what it was made from, so a second or an
interrupted run repeats only what it must.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path

from ...series import sync, upstream
from ...series.model import Changes
from ...support import files
from ...support.commands import processors
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project
from .. import cmake, hip
from . import hot, training


def build(
    project: Project,
    folder: Path,
    changes: Changes,
    limit: int | None,
    jobs: int | None,
) -> Path:
    """Optimise the overlay build in `folder`. Returns where the result is."""
    plain, obj = folder / "obj", folder / "optimized"
    pristine = upstream.source(project)
    sdk = hip.sdk(project) if hip.is_wanted() else None
    trainer = training.Trainer(project, pristine, sdk, jobs or processors())
    key = f"{sync.revision(changes)} {training.recipe(project)}"

    if not (obj / "Hot.cmake").exists():
        files.write(obj / "Hot.cmake", "")
    options = ["-S", str(folder / "src/wavefork/cmake/optimized")]
    options += [f"-DWAVEFORK_STOCK_PREFIX={project.stock_prefix}"]
    options += [f"-DWAVEFORK_PLAIN={plain}"]

    def sample(result: Path) -> None:
        # The files that were hot before may be gone.
        files.write(obj / "Hot.cmake", "")
        cmake.configure(project, obj, options)
        cmake.make(obj, ["sampler"], jobs)
        note("running the training programs, to find the hot files")
        samples = obj / "ticks"
        for name in hot.LIBRARIES:
            files.write(samples / name, b"")
        env = {"LD_PRELOAD": "libsampler.so", "WAVEFORK_SAMPLES": str(samples)}
        trainer.run([plain, obj], env)
        counts = {
            name: hot.samples_by_symbol(
                project, _library(plain, name), (samples / name).read_bytes()
            )
            for name in hot.LIBRARIES
        }
        files.write(result, json.dumps(counts))

    def count(result: Path) -> None:
        note("running the training programs, to make the profile")
        raw = obj / "raw-profiles"
        shutil.rmtree(raw, ignore_errors=True)
        env = {"LLVM_PROFILE_FILE": f"{raw}/%m.profraw"}
        note(f"{trainer.run([obj / 'counting'], env)} programs are in the profile")
        profdata = project.stock_bin / "llvm-profdata"
        run([profdata, "merge", f"--output={result}", *raw.glob("*.profraw")])

    def choose(result: Path) -> None:
        counts = json.loads((obj / "samples.json").read_bytes())
        sources = hot.Sources(folder, changes, pristine)
        ranked = [
            file
            for name in hot.LIBRARIES
            for file in hot.rank(project, plain, name, sources, counts[name])
        ]
        chosen = hot.choose(ranked, limit)
        if not chosen:
            raise Error("the training programs gave no samples")
        total = sum(sum(library.values()) for library in counts.values())
        share = sum(file.samples for file in chosen) / total
        note(f"{len(chosen)} hot files have {share:.0%} of the time in the libraries")
        files.write(result, hot.cmake(chosen))

    _keep(obj / "samples.json", key, sample)
    choice = f"{_stamp(obj / 'samples.json')} {hot.COVERAGE} {limit}"
    _keep(obj / "Hot.cmake", choice, choose)
    cmake.configure(project, obj, options)
    cmake.make(obj, ["instrumented"], jobs)
    stamps = [_stamp(_library(obj / "counting", name)) for name in hot.LIBRARIES]
    _keep(obj / "llvm.profdata", f"{key} {stamps}", count)
    cmake.make(obj, ["all"], jobs)
    return obj


def _library(folder: Path, name: str) -> Path:
    return next(folder.glob(f"lib{name}.so.*"))


def _stamp(path: Path) -> int:
    return path.stat().st_mtime_ns


def _keep(result: Path, key: str, make: Callable[[Path], None]) -> None:
    """Make the file, unless it was made to the end under the same key."""
    record = result.with_name(f"{result.name}.key")
    if files.read(record) != key.encode() or not files.read(result):
        files.write(record, None)
        make(result)
        files.write(record, key)
