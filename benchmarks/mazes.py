"""Mazes: how long simulated solvers take at each grade, and how fast mazes are made.

    python benchmarks/mazes.py solvers [--size 20] [--count 300]
    python benchmarks/mazes.py speed

`speed` needs mazelib, which is in the extra `benchmarks`.
"""

import argparse
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from publisher.puzzles.grades import GRADES
from publisher.puzzles.maze.family import FAMILY
from publisher.puzzles.maze.model import SQUARES, Recipe
from publisher.puzzles.size import Size

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from helpers.maze_walkers import backwards, goal_seeker, wall_follower

MOST_TIMES_THE_PEER, MOST_GROWTH = 3, 2


def solvers(size: int, count: int) -> bool:
    random, rows = Random(1), []
    print("| Grade | Wall follower | Goal seeker | Goal seeker, backwards |\n|---|---|---|---|")
    for grade in GRADES:
        recipe = Recipe(grade, SQUARES, Size(size, size))
        mazes = [FAMILY.dump(FAMILY.make(recipe, str(seed)).puzzle) for seed in range(count)]
        follower = mean(wall_follower(maze, random) for maze in mazes for _ in range(8))
        seeker = mean(goal_seeker(maze, random) for maze in mazes)
        back = mean(goal_seeker(backwards(maze), random) for maze in mazes)
        print(f"| {grade} | {follower:.0f} | {seeker:.0f} | {back:.0f} |")
        rows.append((follower, seeker))
    return all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(rows))


def milliseconds(make, count: int) -> float:
    make(-1)  # the first also works out the cells
    start = process_time()
    for seed in range(count):
        make(seed)
    return 1000 * (process_time() - start) / count


def ours(grade: str, side: int, count: int) -> float:
    recipe = FAMILY.typed_recipe({"difficulty": grade, "size": str(side)})
    return milliseconds(lambda seed: FAMILY.make(recipe, str(seed)), count)


def speed() -> bool:
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.generate.Prims import Prims

    peers = {
        kind.__name__: milliseconds(lambda _, kind=kind: kind(30, 30).generate(), 30)
        for kind in (BacktrackingGenerator, Prims)
    }
    print(*(f"mazelib {name}, 30x30: {time:.1f} ms" for name, time in peers.items()), sep="\n")
    ratios = {grade: ours(grade, 30, 40) / min(peers.values()) for grade in GRADES}
    print(*(f"{grade}: {ratio:.2f} times the faster" for grade, ratio in ratios.items()), sep="\n")
    per_cell = {
        side: 1000 * mean(ours(grade, side, 400 // side + 1) for grade in GRADES[1::2]) / side**2
        for side in (30, 60, 100, 200)
    }
    print(*(f"{side}x{side}: {time:.1f} µs a cell" for side, time in per_cell.items()), sep="\n")
    is_in_step = max(per_cell.values()) <= MOST_GROWTH * per_cell[30]
    return is_in_step and max(ratios.values()) <= MOST_TIMES_THE_PEER


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Walk and time mazes.")
    parser.add_argument("what", choices=("solvers", "speed"))
    parser.add_argument("--size", type=int, default=20)
    parser.add_argument("--count", type=int, default=300)
    asked = parser.parse_args()
    is_met = speed() if asked.what == "speed" else solvers(asked.size, asked.count)
    sys.exit(0 if is_met else "A target was missed.")
