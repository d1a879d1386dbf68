"""The whole benchmark: our speed beside each peer's and an earlier release's, against each target.

    python benchmarks/speed.py [--seconds 3] [--only PATTERN]

Programs run in turn, as whole processes with start-up included, so use a quiet machine. A
comparison of generators raises each one's count until a run lasts about --seconds, then
runs the two by turns, three times each. The exit status is 1 if a target is missed or a
program fails.
"""

import argparse
import compileall
import os
import platform
import re
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from books import big_book, mixed_book
from findings import FASTER, SLOWER, Finding, Target, report
from processes import ROOT, Failed, Missing, Run, count_lasting, in_turns, measure, median, puzzles


def ours(options: str, jobs: int = 1) -> str:
    return f"publisher generate --count {{n}} --clues minimal --jobs {jobs} {options}"


def qqwing(level: str) -> str:
    return f"qqwing --generate {{n}} --symmetry rotate180 --one-line --difficulty {level}"


def solo(settings: str) -> str:
    return f"sgt-solo --generate {{n}} {settings}"


ROUNDS = 3

# Name, our command, the other command, and at least how much FASTER or at most how much SLOWER.
COMPARISONS = [
    ("easy/qqwing", ours("--difficulty easy"), qqwing("easy"), 8, FASTER),
    ("easy/solo", ours("--difficulty easy"), solo("3x3dt"), 2.5, SLOWER),
    ("medium/qqwing", ours("--difficulty medium"), qqwing("easy"), 5, FASTER),
    ("medium/solo", ours("--difficulty medium"), solo("3x3db"), 1.5, SLOWER),
    ("hard/qqwing", ours("--difficulty hard"), qqwing("intermediate"), 6, FASTER),
    ("hard/solo", ours("--difficulty hard"), solo("3x3di"), 1.3, FASTER),
    ("expert/solo", ours("--difficulty expert"), solo("3x3da"), 2, FASTER),
    ("master/solo", ours("--difficulty master"), solo("3x3du"), 1, SLOWER),
    ("extreme/solo", ours("--difficulty extreme"), solo("3x3du"), 1, SLOWER),
    ("x-wing/expert", ours("--technique x-wing"), ours("--difficulty expert"), 10, SLOWER),
    ("swordfish/expert", ours("--technique swordfish"), ours("--difficulty expert"), 150, SLOWER),
]
COMPARISONS += [
    (
        f"{name}-{grade}/solo",
        ours(f"{options} --difficulty {grade}"),
        solo(f"{theirs}d{level}"),
        limit,
        SLOWER,
    )
    for name, options, theirs, limit in (
        ("16x16", "--size 16", "4x4", 3),
        ("jigsaw", "--variant jigsaw", "9j", 3),
        ("diagonal", "--variant diagonal", "3x3x", 1.5),
        ("killer", "--variant killer", "3x3k", 2),
    )
    for grade, level in (("medium", "b"), ("hard", "i"))
]
COMPARISONS += [
    (
        f"{name}/{program}",
        f"publisher generate --count {{n}} --jobs 1 --type {name} --size 10 --difficulty hard",
        f"sgt-{program} --generate {{n}} {hardest}",
        limit,
        SLOWER,
    )
    for name, program, hardest, limit in (
        ("binary", "unruly", "10x10udn", 10),
        ("loop", "loopy", "10x10t0dh", 15),
        ("bridges", "bridges", "10x10i30e10m2d2", 15),
    )
]
# These print their own figures. Each has a package that it needs, and its arguments.
SCRIPTS = {
    "tatham": ("publisher", "tatham.py --timed"),
    "mazes": ("mazelib", "mazes.py speed"),
    "word-search": ("word_search_generator", "word_search.py speed --rounds 1"),
    "web": ("playwright", "web.py --edits 100"),
}
BOOK = {"easy": 50, "medium": 50, "hard": 50, "expert": 50}
CLASS = "kind: worksheet\nstudents: 30\npuzzles:\n- {size: 6, difficulty: easy, count: 2}"
YEAR = "kind: column\nstart: 2027-01-01\ndays: 365\nformats: [pdf, svg]"
QQWING_LEVELS = ("simple", "easy", "intermediate", "expert")


class Bench:
    def __init__(self, seconds: float, scratch: Path) -> None:
        self.scratch = scratch
        self.count_for = cache(partial(count_lasting, seconds=seconds))
        self.edition = count(1)

    def checks(self) -> dict[str, Callable[[], Iterator[Finding]]]:
        return {
            **{name: partial(self.compare, *row) for name, *row in COMPARISONS},
            "big-book": partial(big_book, self.scratch),
            "mixed-book": partial(mixed_book, self.scratch),
            "book/qqwing": self.book,
            "rebuild": self.rebuild,
            "pdf-size": self.pdf_size,
            "two-cores": self.two_cores,
            "long-book": self.long_book,
            "class": self.worksheets,
            "year": self.year,
            "ledger/added": self.added_ledger,
            "ledger/built": self.built_ledger,
            "long-rate": self.long_rate,
            **{name: partial(_script, *row) for name, row in SCRIPTS.items()},
        }

    def compare(self, first: str, second: str, limit: float, unit: str) -> Iterator[Finding]:
        mine, theirs = in_turns(
            [(command, self.count_for(command)) for command in (first, second)], ROUNDS
        )
        ratio = mine.per_puzzle / theirs.per_puzzle
        detail = " against ".join(
            f"{1000 * run.per_puzzle:.2f} ms ({run.lines:,} puzzles, {run.memory})"
            for run in (mine, theirs)
        )
        if unit == FASTER:
            yield Finding(1 / ratio, unit, Target("at least", limit), detail)
        else:
            yield Finding(ratio, unit, Target("at most", limit), detail)

    def book(self) -> Iterator[Finding]:
        theirs = sum(puzzles(qqwing(level), 50).cpu for level in QQWING_LEVELS)
        mine = self._build("book", BOOK)
        detail = f"{mine.cpu:.2f} s of CPU ({mine.memory}) against {theirs:.2f} s"
        yield Finding(theirs / mine.cpu, FASTER, Target("at least", 3), detail)

    def rebuild(self) -> Iterator[Finding]:
        self._build("book", BOOK)
        yield _wait(median(partial(self._build, "book", BOOK), 5), 1)

    def pdf_size(self) -> Iterator[Finding]:
        self._build("book", BOOK)
        size = (self.scratch / "book" / "book.pdf").stat().st_size
        yield Finding(size / 1e6, "MB", Target("under", 1), f"{size:,} bytes for 200 puzzles")

    def two_cores(self) -> Iterator[Finding]:
        if (os.cpu_count() or 1) < 2:
            raise Missing("a second core is missing")
        one, two = (puzzles(ours("--difficulty hard", jobs), 2000) for jobs in (1, 2))
        detail = f"{two.wall:.2f} s against {one.wall:.2f} s; CPU {two.cpu:.2f} and {one.cpu:.2f} s"
        yield Finding(one.wall / two.wall, FASTER, Target("at least", 1.7), detail)

    def long_book(self) -> Iterator[Finding]:
        short, long = (self._build(f"long-{size}", {"easy": size}) for size in (1000, 10_000))
        detail = f"{long.cpu:.1f} s of CPU for 10,000 easy puzzles, {short.cpu:.1f} s for 1,000"
        yield Finding(long.cpu / short.cpu, SLOWER, Target("at most", 11), detail)
        yield Finding(long.peak_bytes / 1e6, "MB", Target("under", 400), f"1,000: {short.memory}")

    def worksheets(self) -> Iterator[Finding]:
        yield _wait(median(partial(self._build_anew, CLASS), 5), 1)

    def year(self) -> Iterator[Finding]:
        yield _wait(self._build_anew(YEAR), 15)

    def added_ledger(self) -> Iterator[Finding]:
        measure("publisher", ["ledger", "add", self.scratch / "added.ledger", self._easy(100_000)])
        yield from self._cost_of("added.ledger", "100,000 puzzles from a file")

    def built_ledger(self) -> Iterator[Finding]:
        script = ROOT / "benchmarks" / "long_ledger.py"
        measure(sys.executable, [script, self.scratch / "built.ledger", self._easy(100_000)])
        yield from self._cost_of("built.ledger", "2,000 books of 50")

    def _cost_of(self, ledger: str, holding: str) -> Iterator[Finding]:
        """What a ledger adds to a small build, which is run by turns with it and with none."""
        turns = [
            [self._build_anew("puzzles: {easy: 100}", name) for name in ("none", ledger)]
            for _ in range(9)
        ]
        wall = statistics.median(using.wall - without.wall for without, using in turns)
        cpu = statistics.median(using.cpu - without.cpu for without, using in turns)
        detail = f"the median by the clock, for {holding}; {cpu:.2f} s of CPU"
        yield Finding(wall, "s", Target("under", 0.3), detail)

    def long_rate(self) -> Iterator[Finding]:
        short, long = (
            measure("publisher", ["rate", self._easy(size), "--format", "json"])
            for size in (10_000, 100_000)
        )
        detail = f"{long.cpu:.1f} s of CPU for 100,000 easy puzzles, {short.cpu:.1f} s for 10,000"
        yield Finding(long.cpu / short.cpu, SLOWER, Target("at most", 11), detail)
        memory = f"{long.memory} against {short.memory}"
        yield Finding(
            long.peak_bytes / short.peak_bytes, "x the memory", Target("at most", 1.2), memory
        )

    def _easy(self, many: int) -> Path:
        file = self.scratch / f"easy-{many}.txt"
        if not file.exists():
            measure(
                "publisher", ["generate", "--count", many, "--difficulty", "easy", "--output", file]
            )
        return file

    def _build_anew(self, text: str, ledger: str | None = None) -> Run:
        """On all cores, into a new folder, and with a new ledger unless one is named."""
        config = self.scratch / f"{next(self.edition)}.yaml"
        config.write_text(f"{text}\nledger: {ledger or f'{config.stem}.ledger'}")
        return measure("publisher", ["build", config, "--out", config.with_suffix("")])

    def _build(self, name: str, counts: dict[str, int]) -> Run:
        """A book under a new title. One that has been built before keeps its puzzles."""
        sections = "".join(
            f"- {{difficulty: {grade}, count: {many}, clues: minimal}}\n"
            for grade, many in counts.items()
        )
        config = self.scratch / f"{name}.yaml"
        head = f"title: Edition {next(self.edition)}\nseed: 1\nledger: {name}.ledger"
        config.write_text(f"{head}\npuzzles:\n{sections}")
        return measure("publisher", ["build", config, "--out", self.scratch / name, "--jobs", 1])


def _wait(run: Run, limit: float) -> Finding:
    detail = f"the median by the clock; {run.cpu:.2f} s of CPU, {run.memory}"
    return Finding(run.wall, "s", Target("under", limit), detail)


def _script(package: str, command: str) -> Iterator[Finding]:
    """Run another benchmark, which prints its own figures and fails if it misses a target."""
    if not find_spec(package):
        raise Missing(f"{package} is missing (pip install -e '.[test,benchmarks]')")
    script, *arguments = command.split()
    if subprocess.run([sys.executable, ROOT / "benchmarks" / script, *arguments]).returncode:
        raise Failed(f"{script} missed a target, or did not finish")
    return iter(())


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure speed against the peers and the targets.")
    parser.add_argument("--seconds", type=float, default=3, help="CPU time of a generator's run")
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN", help="a regex")
    options = parser.parse_args()
    compileall.compile_dir(ROOT / "publisher", quiet=1)  # as pip does when it installs
    with TemporaryDirectory() as scratch:
        checks = Bench(options.seconds, Path(scratch)).checks()
        chosen = [name for name in checks if options.only.search(name)]
        if not chosen:
            parser.error(f"--only matches none of: {', '.join(checks)}")
        print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
        print("Times in ms are CPU time for each puzzle delivered.")
        passed = [report(name, checks[name]) for name in chosen]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
