import csv
from random import Random
from statistics import correlation, median

import pytest
from helpers import reference

from publisher.puzzles.sudoku.generate.grids import random_grid
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.houses import BOX_SHAPES
from publisher.puzzles.sudoku.model.puzzle import Puzzle, grid_text, parse_grid
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.rating.assess import assess
from publisher.puzzles.sudoku.solve.rating.effort import (
    FITTED,
    Survey,
    Wave,
    effort_of,
    expected_minutes,
    minutes_for,
    survey,
)
from publisher.puzzles.sudoku.solve.rating.rater import rate
from publisher.puzzles.sudoku.variants import plain_rules


def made(grade, count=9):
    return [make_puzzle(Recipe(grade), f"effort {index}") for index in range(count)]


def dug_to_singles(size):
    """A puzzle of any size, with as few clues as one pass of hidden singles allows."""
    rules, random, solution = plain_rules(size), Random(size), None
    while solution is None:
        solution = random_grid(board_for(rules), random)
    puzzle = Puzzle(rules, solution)
    for cell in random.sample(rules.cells, len(rules.cells)):
        fewer = Puzzle(rules, (*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :]))
        if rate(fewer, 1.5):
            puzzle = fewer
    return Graded(puzzle, solution, *rate(puzzle))


def ranks(values):
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def hidden_singles(rules, grid, houses):
    """By cell, straight from the rules."""
    found = {}
    for house in houses:
        for digit in range(1, rules.size + 1):
            places = [
                cell
                for cell in house.cells
                if not grid[cell] and all(grid[peer] != digit for peer in rules.peers[cell])
            ]
            if len(places) == 1:
                found[places[0]] = digit
    return found


@pytest.mark.parametrize("size", [4, 6, 9])
def test_waves_count_the_hidden_singles_that_are_open(size):
    graded = dug_to_singles(size)
    rules, grid = graded.puzzle.rules, list(graded.puzzle.givens)
    boxes = [house for house in rules.houses if not house.is_line]
    expected = []
    while singles := hidden_singles(rules, grid, rules.houses):
        in_boxes = len(hidden_singles(rules, grid, boxes))
        expected.append((grid.count(0), in_boxes, len(singles) - in_boxes))
        grid = [singles.get(cell, digit) for cell, digit in enumerate(grid)]
    assert reference.solutions(grid_text(graded.puzzle.givens)) == [grid_text(grid)]
    assert survey(graded).waves == expected
    assert survey(graded).stalls == []


def test_a_puzzle_past_hidden_singles_stalls_and_is_still_surveyed_to_its_end():
    for graded in made("expert", 4):
        work = survey(graded)
        empty, in_boxes, in_lines = work.waves[-1]
        assert work.stalls
        assert empty == in_boxes + in_lines


def test_each_kind_of_work_adds_time():
    plain = Survey(20, [Wave(20, 10, 0), Wave(10, 10, 0)], [10], 2.0)
    for harder in (
        plain._replace(waves=[Wave(20, 5, 5), Wave(10, 10, 0)]),
        plain._replace(waves=[Wave(20, 1, 0), Wave(19, 9, 0), Wave(10, 10, 0)]),
        plain._replace(stalls=[20]),
        plain._replace(stalls=[10, 5]),
        plain._replace(rating=3.0),
    ):
        assert expected_minutes(harder, FITTED) > expected_minutes(plain, FITTED)


def test_effort_climbs_with_the_grade():
    grades = ("beginner", "easy", "medium", "hard")
    typical = [median(map(effort_of, made(grade))) for grade in grades]
    assert typical == sorted(set(typical))


def test_effort_climbs_with_the_size():
    efforts = [effort_of(dug_to_singles(size)) for size in BOX_SHAPES]
    assert efforts == sorted(set(efforts))


def test_a_full_grid_takes_no_time():
    graded = dug_to_singles(4)
    assert effort_of(graded._replace(puzzle=graded.puzzle._replace(givens=graded.solution))) == 0


def test_target_times_are_ranges_that_never_fall_as_effort_rises():
    efforts = [tenths / 10 for tenths in range(5000)]
    lows, highs = zip(*map(minutes_for, efforts), strict=True)
    assert list(lows) == sorted(lows)
    assert list(highs) == sorted(highs)
    for effort, low, high in zip(efforts, lows, highs, strict=True):
        assert 1 <= low < high
        assert low <= effort <= high or not 1 <= effort <= 240
        assert all(minutes <= 12 or minutes % 5 == 0 for minutes in (low, high))


def test_effort_follows_the_times_of_people(shared_data):
    with (shared_data / "human-times.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    puzzles = [Puzzle(plain_rules(), parse_grid(row["puzzle"])) for row in rows]
    efforts = [effort_of(assess(puzzle).graded) for puzzle in puzzles]
    times = [float(row["mean_seconds"]) / 60 for row in rows]
    assert correlation(ranks(efforts), ranks(times)) >= 0.66
    ranges = map(minutes_for, efforts)
    inside = [low <= time <= high for time, (low, high) in zip(times, ranges, strict=True)]
    assert 0.77 <= sum(inside) / len(inside) <= 0.85
