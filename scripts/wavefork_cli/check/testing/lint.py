"""Format, lint and type checks, on our own files alone."""

import json
import re
import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ...build.modes import Mode
from ...build.plan import included_names
from ...series import pages
from ...series.model import Series, is_test
from ...support import files
from ...support.process import Command, attempt
from ...support.project import Project
from .results import Results

# A check returns what is wrong, or nothing.
Check = Callable[[], str]


def packages(project: Project) -> list[str]:
    major = project.pin.major
    return ["black", "flake8", "mypy", f"clang-format-{major}", f"clang-tidy-{major}"]


def run_lint(project: Project, wanted: re.Pattern[str], jobs: int) -> Results:
    checks = {
        f"lint/{name}": check
        for name, check in _checks(project).items()
        if wanted.search(f"lint/{name}")
    }
    results = Results()
    with ThreadPoolExecutor(jobs) as pool:
        running = {name: pool.submit(check) for name, check in checks.items()}
        for name, future in running.items():
            problem = future.result()
            print(
                f"FAIL: {name}\n{problem}" if problem else f"PASS: {name}", flush=True
            )
            results.record(name, not problem)
    return results


def _complaints(project: Project, command: Command) -> str:
    result = attempt(command, cwd=project.root)
    output = (result.stdout + result.stderr).decode(errors="replace")
    return "" if result.returncode == 0 else output or f"exit {result.returncode}"


def _checks(project: Project) -> dict[str, Check]:
    series = Series.load(project.root)
    folders = ("cmake", "docs", "scripts", "llvm", "clang")
    python = [p for p in files.read_tree(project.root, *folders) if p.endswith(".py")]
    typed = [p for p in python if not is_test(p) and not p.startswith("scripts/tests/")]
    code = [p for p in series.own if p.endswith((".cpp", ".h")) and not is_test(p)]
    mypy_cache = f"--cache-dir={project.cache / 'mypy'}"
    clang_format = f"clang-format-{project.pin.major}"
    commands: dict[str, Command] = {
        "black": ["black", "--check", "--diff", "--quiet", *python],
        "flake8": ["flake8", *python],
        "mypy": ["mypy", "--strict", mypy_cache, *typed],
        "clang-format": [clang_format, "--style=LLVM", "--dry-run", "-Werror", *code],
    }
    if shutil.which("actionlint"):  # Debian has no package of it.
        commands["actionlint"] = ["actionlint"]
    checks: dict[str, Check] = {
        name: partial(_complaints, project, command)
        for name, command in commands.items()
    }
    checks["series"] = lambda: "\n".join(
        series.ownership_problems() + series.style_problems()
    )
    checks["differences"] = partial(_check_pages, project, series)
    ours = {path: series.own[path] for path in code}
    for source in code:
        if source.endswith(".cpp"):
            checks[f"clang-tidy/{source}"] = partial(_tidy, project, source, ours)
    return checks


def _check_pages(project: Project, series: Series) -> str:
    return "\n".join(
        f"{page} does not follow the patches: run `edit` and `refresh`"
        for page, text in pages.generated(series, project.root).items()
        if files.read(project.root / page) != text.encode()
    )


def _headers_of(source: str, ours: Mapping[str, bytes]) -> list[str]:
    """Those of our files that a source includes, directly or through others."""
    reached = [source]
    for path in reached:
        endings = tuple(f"/{name}" for name in included_names(ours[path]))
        reached += [p for p in ours if p.endswith(endings) and p not in reached]
    return reached[1:]


def _tidy(project: Project, source: str, ours: Mapping[str, bytes]) -> str:
    """Run clang-tidy, unless it has passed on these very inputs."""
    folder = Mode.last_built(project).folder(project)
    headers = _headers_of(source, ours)
    inputs = {
        p: files.read(project.root / p) for p in (source, *headers, ".clang-tidy")
    }
    stamp = project.cache / "clang-tidy" / files.digest(inputs)
    if stamp.exists():
        return ""
    copy = str(folder / "src" / source)
    database = json.loads((folder / "obj" / "compile_commands.json").read_bytes())
    if not any(entry["file"] == copy for entry in database):
        return f"{source} is not part of the build"
    if files.read(Path(copy)) != inputs[source]:
        return f"{source} is not what was built last: `refresh`, and test again"
    problem = _complaints(
        project,
        [
            f"clang-tidy-{project.pin.major}",
            "--quiet",
            f"--config-file={project.root / '.clang-tidy'}",
            "--header-filter=" + ("|".join(map(re.escape, headers)) or "^$"),
            f"-p={folder / 'obj'}",
            copy,
        ],
    )
    if not problem:
        files.write(stamp, "")
    return problem
