"""The tables for pairs of cells deduce just what the general cache does."""

from itertools import product
from operator import gt

import pytest

from publisher.puzzles.sudoku.model.constraints.pairs import Relation, pair_table
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.solve.board.board import Board
from publisher.puzzles.sudoku.solve.board.watch import Depth, Watch, watch_for
from publisher.puzzles.sudoku.variants import plain_rules
from publisher.puzzles.sudoku.variants.parts.pairs import differ_by_one


@pytest.mark.parametrize("allows", [gt, differ_by_one])
@pytest.mark.parametrize("depth", Depth)
def test_a_pair_is_watched_like_any_other_constraint(allows, depth):
    board, cells = Board(plain_rules(6)), (8, 2)
    relation = Relation(Mark("pair", cells), cells, 6, pair_table(6, allows))
    chosen, general = watch_for(board, relation, depth), Watch(board, relation, depth)
    for first, second in product(range(0, 1 << board.width, 2), repeat=2):
        key = first << cells[0] * board.width | second << cells[1] * board.width
        assert chosen[key] == general[key]
