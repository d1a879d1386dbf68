"""A measured figure, its target, and the line that reports them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from processes import Failed, Missing

FASTER, SLOWER = "x faster", "x the time"


class Target(NamedTuple):
    words: str
    limit: float

    def met_by(self, value: float) -> bool:
        if self.words == "under":
            return value < self.limit
        return value >= self.limit if self.words == "at least" else value <= self.limit


class Finding(NamedTuple):
    value: float
    unit: str
    target: Target
    detail: str


def report(name: str, check: Callable[[], Iterator[Finding]]) -> bool:
    """Run a check, print its findings, and tell whether it met its targets."""
    try:
        findings = list(check())
    except Missing as lack:
        print(f"{name:<22}not measured: {lack}", flush=True)
        return True
    except Failed as failure:
        print(f"{name:<22}FAILED: {failure}", flush=True)
        return False
    for value, unit, target, detail in findings:
        verdict = "met" if target.met_by(value) else "MISSED"
        wanted = f"{target.words} {target.limit:.3g}"
        print(f"{name:<22}{value:7.2f} {unit:<13}{wanted:<14}{verdict:<8}{detail}", flush=True)
    return all(finding.target.met_by(finding.value) for finding in findings)
