import csv
from collections import defaultdict
from random import Random
from statistics import mean

import pytest
from helpers import reference
from helpers.dug import RARE, dug

from publisher.puzzles.sudoku.model.grades import GRADES
from publisher.puzzles.sudoku.model.puzzle import Puzzle, grid_text, parse_grid
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.solve.rating.rater import rate
from publisher.puzzles.sudoku.variants import plain_rules


@pytest.fixture(scope="module")
def rated(shared_data):
    with (shared_data / "se-rated.tsv").open(encoding="utf-8") as file:
        return [
            (Puzzle(plain_rules(), parse_grid(row["puzzle"])), float(row["rating"]))
            for row in csv.DictReader(file, delimiter="\t")
        ]


@pytest.fixture(scope="module")
def by_value(rated):
    """Our ratings of up to 20 puzzles at each reference value. The benchmark takes them all."""
    puzzles = defaultdict(list)
    for puzzle, value in rated:
        puzzles[value].append(puzzle)
    return {value: [rate(puzzle).value for puzzle in some[:20]] for value, some in puzzles.items()}


def test_ratings_up_to_the_chains_equal_sudoku_explainers(by_value):
    equal = {
        value: [rating == value for rating in ours]
        for value, ours in by_value.items()
        if value <= 6.2
    }
    assert len(equal) >= 30
    assert mean(is_equal for group in equal.values() for is_equal in group) >= 0.995
    assert all(mean(group) >= 0.95 for group in equal.values() if len(group) >= 20)


def test_chain_ratings_are_close_to_sudoku_explainers(by_value):
    pairs = [(rating, value) for value, ours in by_value.items() if value >= 6.5 for rating in ours]
    assert len(pairs) > 150
    assert mean(abs(ours - value) < 0.25 for ours, value in pairs) >= 0.95


def test_no_puzzle_that_needs_chains_is_graded_below_extreme(rated):
    assert not any(rate(puzzle, GRADES["master"].high) for puzzle, value in rated if value >= 6.5)


def test_the_hardest_exchange_puzzles_have_complete_paths(shared_data):
    rows = [
        line.split()
        for line in (shared_data / "exchange-sample.txt").read_text(encoding="utf-8").splitlines()
    ]
    for _, digits, _ in sorted(rows, key=lambda row: float(row[2]))[-4:]:
        text = digits.replace("0", ".")
        grid = list(parse_grid(text))
        for _, step in solving_path(Puzzle(plain_rules(), tuple(grid))):
            for cell, digit in step.placements:
                grid[cell] = digit
        assert [grid_text(grid)] == reference.solutions(text)


def test_the_hardest_step_of_the_path_is_the_rating():
    for puzzle in [*RARE, *(dug(seed, fewest=seed % 4 * 20)[0] for seed in range(60))]:
        hardest = max((step for _, step in solving_path(puzzle)), key=lambda step: step.rating)
        assert rate(puzzle) == (hardest.rating, hardest.technique)
        assert rate(puzzle, hardest.rating) == rate(puzzle)
        assert hardest.rating == 1.0 or rate(puzzle, hardest.rating - 0.05) is None


def disguised(puzzle, random):
    """Relabelled, with bands, stacks and lines permuted, and transposed half the time."""
    rows, columns = (
        [
            3 * band + line
            for band in random.sample(range(3), 3)
            for line in random.sample(range(3), 3)
        ]
        for _ in range(2)
    )
    down, across = random.choice([(9, 1), (1, 9)])
    labels = [0, *random.sample(range(1, 10), 9)]
    cells = [down * row + across * column for row in rows for column in columns]
    return puzzle._replace(givens=tuple(labels[puzzle.givens[cell]] for cell in cells))


def test_a_disguise_leaves_the_rating_unchanged_up_to_the_wings():
    random, unchanged = Random(1), []
    for seed in range(150):
        puzzle, _ = dug(seed)
        if rating := rate(puzzle, 4.4):
            unchanged += [rate(disguised(puzzle, random)) == rating for _ in range(8)]
    assert len(unchanged) > 600
    assert mean(unchanged) >= 0.995


def test_harder_puzzles_are_not_rated_within_the_ceiling(rated):
    harder = [puzzle for puzzle, value in rated if value > 4.4][::10]
    assert harder
    assert not any(rate(puzzle, 4.4) for puzzle in harder)


def test_a_ceiling_admits_its_own_value_and_nothing_above(rated):
    for puzzle, value in [pair for pair in rated if pair[1] <= 4.4][::20]:
        assert rate(puzzle, value).value == value
        assert rate(puzzle, value - 0.05) is None


def test_one_empty_row_takes_only_full_houses():
    (grid,) = reference.solutions("." * 81, 1)
    assert rate(Puzzle(plain_rules(), parse_grid("." * 9 + grid[9:]))) == (1.0, "full-house")
