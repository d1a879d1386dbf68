"""Star Battle beside a SAT solver and a classic expert Sudoku.

    python benchmarks/star_battle.py [--count 100]

The exit status is 1 if a puzzle is faulty, or if a size and grade take 100 times a Sudoku's time.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from binary import timed

from publisher.ledger.entries import Entry
from publisher.puzzles.registry import family_named
from publisher.puzzles.star_battle.family import FAMILY
from publisher.puzzles.star_battle.model import recipe_for, usual_stars

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers.star_battle_sat import faults_of

MOST_SUDOKU = 100


def is_faulty(graded, grade):
    steps = [step for _, step in FAMILY.path(graded)]
    is_too_easy = FAMILY.techniques.below(grade).finishes(FAMILY.start(graded.puzzle))
    return is_too_easy or bool(faults_of(Entry.of(graded).fields, steps))


def sweep(count):
    sudoku, misses = family_named(), 0
    unit = median(timed(sudoku, sudoku.typed_recipe({"difficulty": "expert"}), 21)[1])
    print(f"An expert Sudoku: {1000 * unit:.1f} ms")
    for size, grades in FAMILY.Section.OFFERS.items():
        for stars in range(usual_stars(size), 0, -1):
            for grade in grades:
                made, seconds = timed(FAMILY, recipe_for(grade, size, stars), count)
                faulty, ratio = sum(is_faulty(one, grade) for one in made), median(seconds) / unit
                misses += faulty + (ratio > MOST_SUDOKU)
                words = f"{ratio:.1f} Sudoku, at most {max(seconds):.2f} s, {faulty} faulty"
                print(f"{size}, {stars}-star, {grade}: {words}", flush=True)
    return misses


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Check and time Star Battle puzzles.")
    parser.add_argument("--count", type=int, default=100)
    sys.exit(int(sweep(parser.parse_args().count) > 0))
