"""Solution grids by random search."""

from functools import lru_cache
from itertools import combinations
from random import Random

from publisher.base.chance import shuffled
from publisher.puzzles.sudoku.model.houses import House
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.board.board import Board
from publisher.puzzles.sudoku.solve.board.search import SearchTooLong, completions, filled


def random_grid(board: Board, random: Random) -> Grid | None:
    """Return a random full grid, or None if this try fails or runs long.

    Starting again is quicker than searching on.
    """
    rules = board.rules
    givens = (0,) * rules.side**2 if rules.marks else _prefilled_boxes(rules, random)
    state = board.start(givens)
    if state is None:
        return None
    coin_tosses = random.getrandbits(state.bit_length())
    try:
        trail = next(completions(board, state, coin_tosses, 2 * len(rules.cells)), None)
    except SearchTooLong:
        return None
    if trail is None:
        return None
    if rules.marks:
        return filled(board, givens, trail)
    # The search leans towards high digits; new labels take that lean out.
    labels = [0, *shuffled_digits(rules.size, random)]
    return tuple([labels[digit] for digit in filled(board, givens, trail)])


def shuffled_digits(size: int, random: Random) -> list[int]:
    return shuffled(range(1, size + 1), random)


def _prefilled_boxes(rules: Rules, random: Random) -> Grid:
    """Return a grid with random digits in some boxes, which need no search, and 0 elsewhere."""
    givens = [0] * rules.side**2
    for box in _free_boxes(rules):
        for cell, digit in zip(box.cells, shuffled_digits(rules.size, random), strict=True):
            givens[cell] = digit
    return tuple(givens)


@lru_cache(maxsize=8)
def _free_boxes(rules: Rules) -> list[House]:
    """Return boxes that do not see each other, in which nearly any digits have a solution."""
    variant, boxes = rules.variant, []
    taken: set[int] = set()
    for house in rules.houses:
        if not house.is_line and taken.isdisjoint(house.cells):
            boxes.append(house)
            taken.update(*(rules.peers[cell] for cell in house.cells))
    if _grids_share_several_boxes(rules) or (variant.sight and variant.parts):
        return boxes[:1]  # then boxes that do not see each other are still tied
    if variant.extra_houses and len(variant.grids) == 1:
        return boxes[:2]  # with a third, over half of the diagonal grids have no solution
    return boxes


def _grids_share_several_boxes(rules: Rules) -> bool:
    size = rules.size
    return any(
        max(0, size - abs(top - other_top)) * max(0, size - abs(left - other_left)) > size
        for (top, left), (other_top, other_left) in combinations(rules.variant.grids.values(), 2)
    )
