"""The work of `speed.py`, done by this code and by an earlier commit, by turns.

    python benchmarks/release.py COMMIT [--rounds 5] [--only PATTERN]

Both get the same seeds and counts. Each figure is the best of its rounds, since a busy machine
only ever adds time. The exit status is 1 if this code is over 10% worse in any, after 0.3 s is
allowed for starting.
"""

import argparse
import compileall
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import ROOT, Run, checked_out, count_lasting, measure
from speed import BOOK, CLASS, COMPARISONS, YEAR, ours

MOST_WORSE = 1.1
STARTING_SECONDS = 0.3
Work = Callable[[Path, Path], Run]  # given a checkout and a folder of its own


def command(arguments: str) -> Work:
    return lambda source, folder: measure("publisher", arguments.format(at=folder).split(), source)


def building(text: str, options: str = "", anew: bool = True) -> Work:
    def run(source: Path, folder: Path) -> Run:
        (folder / "config.yaml").write_text(text)
        build = partial(
            command(f"build {{at}}/config.yaml --out {{at}}/out --seed 1 {options}"), source, folder
        )
        shutil.rmtree(folder / "out", ignore_errors=True)
        (folder / "publisher.ledger").unlink(missing_ok=True)  # or it would reprint the last round
        if not anew:
            build()
        return build()

    return run


def with_ledger(puzzles: Path) -> Work:
    def run(source: Path, folder: Path) -> Run:
        if not (folder / "full.ledger").exists():
            command(f"ledger add {{at}}/full.ledger {puzzles}")(source, folder)
        shutil.copy(folder / "full.ledger", folder / "big.ledger")
        return building("puzzles: {easy: 100}\nledger: big.ledger")(source, folder)

    return run


def workloads(scratch: Path, only: re.Pattern[str]) -> Iterator[tuple[str, Work]]:
    generators = {first: name.split("/")[0] for name, first, *_ in COMPARISONS}
    for template, name in generators.items():
        if only.search(name):
            seeded = f"{template} --seed 1"
            yield (
                name,
                command(seeded.format(n=count_lasting(seeded, 1.5)).removeprefix("publisher")),
            )
    book = "puzzles:\n" + "".join(
        f"- {{difficulty: {grade}, count: {many}, clues: minimal}}\n"
        for grade, many in BOOK.items()
    )
    many = scratch / "many.txt"
    jobs = {
        "book": building(book, "--jobs 1"),
        "rebuild": building(book, "--jobs 1", anew=False),
        "two-cores": command(
            ours("--difficulty hard --seed 1", 2).format(n=500).removeprefix("publisher")
        ),
        "long-book": building("puzzles: {easy: 10000}", "--jobs 1"),
        "class": building(CLASS),
        "year": building(YEAR),
        "ledger": with_ledger(many),
        "long-read": command(f"convert {many} --format line"),
        "long-rate": command(f"rate {many} --format json"),
    }
    for name, work in jobs.items():
        if only.search(name):
            if name in ("ledger", "long-read", "long-rate") and not many.exists():
                command(f"generate --count 30000 --difficulty easy --output {many}")(ROOT, scratch)
            yield name, work


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare speed with an earlier commit's.")
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN", help="a regex")
    options = parser.parse_args()
    worst = 0.0
    with TemporaryDirectory() as name:
        scratch = Path(name)
        compileall.compile_dir(ROOT / "publisher", quiet=1)
        sides = {ROOT: scratch / "now", checked_out(options.commit, scratch): scratch / "then"}
        for folder in sides.values():
            folder.mkdir()
        for label, work in workloads(scratch, options.only):
            turns = [[work(*side) for side in sides.items()] for _ in range(options.rounds)]
            now, then = (
                Run(*map(min, zip(*runs, strict=True))) for runs in zip(*turns, strict=True)
            )
            ratios = now.cpu / then.cpu, now.wall / then.wall, now.peak_bytes / then.peak_bytes
            cpu, wall = now.cpu - STARTING_SECONDS, now.wall - STARTING_SECONDS
            worst = max(worst, cpu / then.cpu, wall / then.wall, ratios[2])
            figures = "CPU {:.2f}x  clock {:.2f}x  memory {:.2f}x".format(*ratios)
            print(f"{label:<18}{figures}  ({now.cpu:.2f} s against {then.cpu:.2f} s)", flush=True)
    return int(worst > MOST_WORSE)


if __name__ == "__main__":
    sys.exit(main())
