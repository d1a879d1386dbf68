"""Nonograms beside a SAT solver, Simon Tatham's Pattern, and any file of published ones.

    python benchmarks/nonogram.py [--count N] [--only grades|pictures|pattern] [--published FILE]

`grades` checks every picture that `varied` has at each size and grade, or the first N of them.
`pictures` checks every shipped picture at every size. The exit status is 1 if a puzzle is faulty,
if a size and grade has under two dozen pictures, or if the ladder grades under 85% of others' ones.
"""

import argparse
import os
import shutil
import sys
import time
from collections import Counter
from itertools import islice
from pathlib import Path

from tatham import run

from publisher.base.errors import Place
from publisher.logic.model import Size
from publisher.puzzles.files import as_found, other_types_in, puzzles_in, sound_puzzles
from publisher.puzzles.nonogram import make, pictures
from publisher.puzzles.nonogram.family import FAMILY
from publisher.puzzles.nonogram.model import NAME, Recipe, Source

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers.nonogram_sat import faults_of, solutions_of

FEWEST, BY_LADDER = 24, 0.85


def grades(count):
    misses = 0
    for size, offered in FAMILY.Section.OFFERS.items():
        for grade in offered:
            recipe, start = Recipe(NAME, grade, size), time.process_time()
            every = [source for source, _ in make.choices(recipe, "1")]
            counted = time.process_time() - start
            made = [FAMILY.make(recipe.of(source), "1") for source in islice(every, count)]
            faulty = sum(bool(faults_of(one)) for one in made)
            misses += faulty + (len(every) < FEWEST)
            supply = f"{len(every)} pictures, found in {counted:.1f} s"
            print(f"{size} {grade}: {supply}; {len(made)} checked, {faulty} faulty", flush=True)
    return misses


def every_picture(_):
    checked = faulty = 0
    for key in pictures.picture_keys():
        for size in pictures.sizes_of(key):
            # An easy puzzle can always be had. A medium one is tried first, as it needs less help.
            made = (make.puzzle_of(Source(key), Size(*size), grade) for grade in ("medium", "easy"))
            puzzle, cells, *_ = next(filter(None, made))
            checked += 1
            faulty += solutions_of(FAMILY.dump(puzzle)) != [[cell for row in cells for cell in row]]
    print(f"{len(pictures.picture_keys())} pictures, {checked} with their sizes: {faulty} faulty")
    return faulty


def rated(name, puzzles):
    solved = [FAMILY.solve(puzzle).graded for puzzle in puzzles]
    found = Counter(one.difficulty if one else "no one solution" for one in solved)
    wrong = 0
    for puzzle, graded in zip(puzzles, solved, strict=True):
        cells = [cell for row in graded.solution for cell in row] if graded else None
        wrong += solutions_of(FAMILY.dump(puzzle)) != [cells]
    print(f"{name}: {dict(found)}; {wrong} differ from the SAT solver's one solution")
    return wrong + (found["extreme"] > (1 - BY_LADDER) * len(puzzles))


def pattern(count):
    theirs = shutil.which("sgt-pattern", path=f"{os.environ['PATH']}:/usr/games")
    seconds, ids = run(theirs, "--generate", count := count or 100, "15x15#1")
    found = [as_found(other_types_in(game, Place("Pattern"))[0]).puzzle for game in ids]
    make.puzzle_of.cache_clear()
    start = time.process_time()
    for seed in range(count):
        FAMILY.make(Recipe(NAME, "hard", Size(15, 15)), str(seed))
    own = time.process_time() - start
    print(f"A hard 15×15: {1000 * own / count:.1f} ms, {own / seconds:.0f} times Pattern's")
    return rated("Pattern's 15×15", found)


if __name__ == "__main__":
    parts = {"pattern": pattern, "grades": grades, "pictures": every_picture}
    parser = argparse.ArgumentParser(description="Check and time nonograms.")
    parser.add_argument("--count", type=int)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--published", type=Path, help="Rate this file's puzzles, and no more.")
    asked = parser.parse_args()
    if asked.published:
        read = [found.puzzle for found in sound_puzzles(puzzles_in(asked.published, print))]
        sys.exit(int(rated(asked.published.name, read) > 0))
    misses = sum(part(asked.count) for name, part in parts.items() if asked.only in (None, name))
    sys.exit(int(misses > 0))
