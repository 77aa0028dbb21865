"""The tally that a test run ends on."""

from dataclasses import dataclass, field


@dataclass
class Results:
    passed: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def record(self, name: str, ok: bool) -> None:
        (self.passed if ok else self.failed).append(name)

    def add(self, other: "Results") -> None:
        self.passed += other.passed
        self.failed += other.failed
        self.skipped += other.skipped

    def summary(self) -> str:
        lines = [f"FAILED: {name}" for name in self.failed]
        if self.skipped:
            lines.append(f"Not applicable to this build: {len(self.skipped)}")
        lines.append(f"{len(self.passed)} passed, {len(self.failed)} failed")
        return "\n".join(lines)
