from random import Random

import pytest
from helpers import reference

from publisher.puzzles.sudoku.generate.grids import random_grid
from publisher.puzzles.sudoku.model.puzzle import Puzzle, grid_text, parse_grid
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.board.search import solutions
from publisher.puzzles.sudoku.variants import plain_rules


def found(text, limit, size=9):
    return sorted(map(grid_text, solutions(Puzzle(plain_rules(size), parse_grid(text)), limit)))


@pytest.mark.parametrize(("size", "clues"), [(4, 5), (6, 14), (8, 28), (9, 36), (12, 75)])
def test_the_counter_finds_what_the_reference_finds(size, clues):
    random, counts = Random(size), set()
    for _ in range(60):
        grid = None
        while grid is None:
            grid = random_grid(board_for(plain_rules(size)), random)
        kept = random.sample(range(size * size), clues)
        givens = [digit if cell in kept else 0 for cell, digit in enumerate(grid)]
        if random.random() < 0.3:
            givens[kept[0]] = random.randint(1, size)
        text = grid_text(tuple(givens))
        expected = sorted(reference.solutions(text, 10_000))
        assert found(text, 10_000, size) == expected
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


def test_there_are_288_grids_of_size_four():
    assert len(set(found("." * 16, 1000, 4))) == len(reference.solutions("." * 16, 1000)) == 288


@pytest.mark.parametrize("limit", [1, 2, 7])
def test_counting_stops_at_the_limit(limit):
    assert len(set(found("." * 81, limit))) == limit


def test_clashing_givens_have_no_solution():
    assert found("5.......5" + "." * 72, 2) == []


def test_a_full_grid_is_its_own_solution():
    (grid,) = reference.solutions("." * 81, 1)
    assert found(grid, 2) == [grid]


def test_every_tdoku_puzzle_is_counted_right(shared_data):
    lines = (shared_data / "samples" / "tdoku-test-puzzles.txt").read_text(encoding="utf-8").split()
    assert lines
    for line in lines:
        text, count, *solution = line.split(":")
        grids = found(text, int(count) + 1)
        assert len(grids) == int(count), line
        assert not solution or grids == solution
