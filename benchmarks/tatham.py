"""Calcudoku, Futoshiki and Skyscrapers beside Simon Tatham's Keen, Unequal and Towers.

    python benchmarks/tatham.py [--count 100] [--timed]

It rates those programs' puzzles at each of their levels. Then it times both sides as whole
processes, ours at the grade that most of their puzzles have. The exit status is 1 if a puzzle has
not one solution, if the mean rating does not rise with the level, or if we take 2.5 times as long.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from collections import Counter
from statistics import mean

from publisher.base.errors import Place
from publisher.puzzles.sudoku.formats.structured.links import reader_for
from publisher.puzzles.sudoku.solve.rating.assess import assess

MOST_RATIO = 2.5
LEVELS = {
    ("keen", "calcudoku"): {6: "enhx", 9: "enhx"},
    ("unequal", "futoshiki"): {7: "tekx"},
    ("towers", "skyscrapers"): {6: "ehx", 7: "ehx"},
}
TIMED = {"keen": ("6dn", "9dn"), "unequal": ("7de", "7dk"), "towers": ("6dh", "7dh")}


def run(*command: object) -> tuple[float, list[str]]:
    """The CPU seconds that it took, and its lines."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, ran.stdout.splitlines()


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare with Keen, Unequal and Towers.")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--timed", action="store_true", help="only the levels that are timed")
    options = parser.parse_args()
    count, misses = options.count, 0
    for (program, variant), sizes in LEVELS.items():
        theirs = shutil.which(f"sgt-{program}", path=f"{os.environ['PATH']}:/usr/games")
        for size, levels in sizes.items():
            last = 0.0
            for level in (f"{size}d{letter}" for letter in levels):
                if options.timed and level not in TIMED[program]:
                    continue
                seconds, ids = run(theirs, "--generate", count, f"{level}#1")
                graded = [assess(reader_for(game)(Place("")).puzzle).graded for game in ids]
                sound = list(filter(None, graded))
                rating, grades = mean(g.rating for g in sound), Counter(g.difficulty for g in sound)
                misses += len(sound) < count or rating <= last
                last, grade = rating, grades.most_common(1)[0][0]
                line = f"{program} {level}: {len(sound)} sound, mean {rating:.2f}, {dict(grades)}"
                if level in TIMED[program]:
                    asked = ("--variant", variant, "--size", size, "--difficulty", grade)
                    more = ("--count", count, "--jobs", 1, "--seed", 1)
                    ours, _ = run(sys.executable, "-m", "publisher", "generate", *asked, *more)
                    misses += ours > MOST_RATIO * seconds
                    line += f"; {1000 * seconds / count:.1f} ms, our {grade} {ours / seconds:.1f}x"
                print(line, flush=True)
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
