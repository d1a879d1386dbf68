"""A size that is typed on the command line or in a call."""

import pytest

from publisher.base.errors import InputError
from publisher.puzzles.sudoku.recipes.typed import recipe_for


@pytest.mark.parametrize("size", [6, "6", "6x6", "6 X 6", "6×6"])
def test_a_square_is_read_as_its_side(size):
    assert recipe_for("easy", size=size).size == 6


@pytest.mark.parametrize("size", ["9x6", "6x", "4x4x4"])
def test_what_is_no_square_is_refused(size):
    with pytest.raises(InputError, match=size):
        recipe_for("easy", size=size)
