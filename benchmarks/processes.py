"""What a whole process costs, with its start-up and its workers. For Linux and macOS."""

import compileall
import io
import os
import resource
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    cpu: float
    wall: float
    peak_bytes: int  # of its largest process
    lines: int

    @property
    def memory(self) -> str:
        """A child's peak starts at its parent's, so a smaller one cannot be seen."""
        floor = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _MEMORY_UNIT
        megabytes = ceil(max(self.peak_bytes, floor) / 1e6)
        return f"{'' if self.peak_bytes > floor else '<'}{megabytes} MB"

    @property
    def per_puzzle(self) -> float:
        return self.cpu / self.lines


class Missing(Exception):
    """Something that a measurement needs is not on this machine."""


class Failed(Exception):
    """A program did not deliver."""


def command_for(program: str) -> list[str]:
    if program == "publisher":
        return [sys.executable, "-m", "publisher"]
    if found := shutil.which(program) or shutil.which(program, path="/usr/games"):
        return [found]
    raise Missing(f"{program} is missing (on Debian: apt install qqwing sgt-puzzles)")


def checked_out(commit: str, scratch: Path) -> Path:
    """Unpack an earlier commit into `scratch`, compile it as pip would, and return its folder."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise Missing(f"the commit {commit} is missing")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(scratch / "earlier", filter="data")
    compileall.compile_dir(scratch / "earlier" / "publisher", quiet=1)
    return scratch / "earlier"


def measure(program: str, arguments: Sequence[object], source: Path = ROOT) -> Run:
    """One run. `source` is the checkout whose `publisher` is meant."""
    command = [*command_for(program), *map(str, arguments)]
    with TemporaryFile() as out, TemporaryFile() as err:
        started = perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=err, cwd=source)
        _, status, usage = os.wait4(process.pid, 0)
        wall = perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if process.returncode:
            said = err.read().decode(errors="replace").strip()
            raise Failed(f"{' '.join(command)} ended with {process.returncode}: {said}")
        lines = sum(1 for line in out if line.strip())
    return Run(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * _MEMORY_UNIT, lines)


def puzzles(template: str, count: int) -> Run:
    """Runs a command that has {n} for the count and prints a puzzle a line."""
    program, *arguments = template.format(n=count).split()
    run = measure(program, arguments)
    if run.lines != count:
        raise Failed(f"{template} printed {run.lines} lines for {count} puzzles")
    return run


def count_lasting(template: str, seconds: float) -> int:
    """The count for which one run takes about this much CPU time."""
    start = measure(template.split()[0], ["--version"]).cpu
    count, least = 1, start + seconds / 3  # or a slow start would pass for the puzzles' time
    while (run := puzzles(template, count)).cpu < least:
        count = ceil(count * min(10, max(2, seconds / 2 / max(run.cpu - start, 1e-3))))
    return ceil(count * max(seconds / 2, seconds - start) / (run.cpu - start))


def in_turns(commands: Sequence[tuple[str, int]], rounds: int) -> list[Run]:
    """Each command's totals. Taking turns lets a machine's slow spells fall on all alike."""
    turns = [[puzzles(*command) for command in commands] for _ in range(rounds)]
    return [
        Run(sum(cpu), sum(wall), max(peak), sum(lines))
        for runs in zip(*turns, strict=True)
        for cpu, wall, peak, lines in [zip(*runs, strict=True)]
    ]


def median(once: Callable[[], Run], times: int) -> Run:
    return sorted((once() for _ in range(times)), key=lambda run: run.wall)[times // 2]
