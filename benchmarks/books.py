"""The checks of `speed.py` on long books: beside an earlier release, and as a mixed one grows."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from findings import SLOWER, Finding, Target
from processes import ROOT, Run, checked_out, measure

RELEASE = "267d19d"
BIG_BOOK = """title: The Big Book of Sudoku
printer: kdp
page: {size: 8.5x11, puzzles_per_page: 6}
puzzles: {easy: 336, medium: 336, hard: 336}
cover: true
"""
ROUNDS = 3


def big_book(scratch: Path) -> Iterator[Finding]:
    """Build 1,008 puzzles for KDP and then replace one, with this code and the release by turns."""
    sources = ROOT, checked_out(RELEASE, scratch)
    turns = [[_built_and_mended(source, scratch) for source in sources] for _ in range(ROUNDS)]
    for at, (job, limit) in enumerate((("a first build", 3 / 4), ("replacing one", 1 / 3))):
        now, then = (min(runs[at] for runs in side) for side in zip(*turns, strict=True))
        detail = (
            f"{job}: {now.cpu:.2f} s of CPU against {then.cpu:.2f}, {now.wall:.2f} s to wait"
        )
        yield Finding(now.cpu / then.cpu, SLOWER, Target("at most", limit), detail)
    peak = max(run.peak_bytes for ours, _ in turns for run in ours)
    yield Finding(peak / 1e6, "MB", Target("at most", 300), "in its largest process")


def mixed_book(scratch: Path) -> Iterator[Finding]:
    """Build and verify the example that has every family, and then ten times as many of each."""
    text = (ROOT / "configs" / "every-puzzle.yaml").read_text(encoding="utf-8")
    longer = re.sub(r"count: \d+", r"\g<0>0", text)
    short, long = (_built_and_verified(config, scratch) for config in (text, longer))
    detail = f"{long:.1f} s of CPU for ten times the puzzles, against {short:.1f} s"
    yield Finding(long / short, SLOWER, Target("at most", 12), detail)


def _arguments_to_build(text: str, scratch: Path) -> list[object]:
    config = Path(mkdtemp(dir=scratch), "book.yaml")
    config.write_text(text, encoding="utf-8")
    return ["build", config, "--jobs", 2, "--out", config.with_name("out")]


def _built_and_mended(source: Path, scratch: Path) -> tuple[Run, Run]:
    build = _arguments_to_build(BIG_BOOK, scratch)
    first = measure("publisher", [*build, "--seed", 1], source)
    return first, measure("publisher", [*build, "--replace", 500], source)


def _built_and_verified(text: str, scratch: Path) -> float:
    build = _arguments_to_build(text, scratch)
    commands = [*build, "--seed", 1], ["verify", build[-1]]
    return sum(measure("publisher", command).cpu for command in commands)
