"""Whether a variant's puzzle needs its variant's rule."""

from publisher.model.graded import Graded
from publisher.model.puzzle import Puzzle
from publisher.solve.board.search import solutions
from publisher.variants import plain_rules


def needs_its_variant(graded: Graded) -> bool:
    """Whether each of its grids, taken as ordinary Sudoku, has several solutions or none."""
    rules, givens = graded.puzzle
    if rules.variant.is_plain:
        return True
    plain = plain_rules(rules.size)
    for lines in rules.grid_lines:
        alone = tuple(givens[cell] for row in lines.rows for cell in rules.houses[row].cells)
        if len(solutions(Puzzle(plain, alone))) == 1:
            return False
    return True
