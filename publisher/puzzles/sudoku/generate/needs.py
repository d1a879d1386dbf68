"""The check that a variant's puzzle needs its special rule, and for more than the last cells."""

from functools import reduce
from itertools import islice
from operator import getitem, itemgetter, or_

from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.grades import GRADES
from publisher.puzzles.sudoku.model.puzzle import Grid, Puzzle
from publisher.puzzles.sudoku.model.rules import shared_rules
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.board.search import SearchTooLong, completions
from publisher.puzzles.sudoku.solve.rating.rater import climb
from publisher.puzzles.sudoku.variants import PLAIN, plain_rules
from publisher.puzzles.sudoku.variants.parts.combining import combined

LEAST_SHARE = 1 / 3  # the share of the blanks that must stay open without the rule
MOST_GUESSES = 400


def needs_its_variant(graded: Graded) -> bool:
    """Tell whether the puzzle needs each rule that its variant adds to plain Sudoku.

    With overlapping grids or extra houses, no grid may have one solution by plain rules alone.
    """
    rules, givens = graded.puzzle
    variant = rules.variant
    if variant.is_plain:
        return True
    if variant.parts or variant.sight or variant.has_limiting_marks:
        # Regions are no added rule: without them the givens would mean nothing.
        return all(_is_needed(part, graded) for part in variant.members if not part.invent_regions)
    board = board_for(plain_rules(rules.size))
    for lines in rules.grid_lines:
        cells = [cell for row in lines.rows for cell in rules.houses[row].cells]
        alone, solution = map(itemgetter(*cells), (givens, graded.solution))
        state = board.start(alone) if any(alone) else None  # a jigsaw's givens may clash in boxes
        if state is not None and _count_solutions(board, state, solution) == 1:
            return False
    return True


def _is_needed(part: Variant, graded: Graded) -> bool:
    """Tell whether dropping the rule `part` stops a solver early and allows a second solution."""
    rules, givens = graded.puzzle
    others = [member for member in rules.variant.members if member is not part]
    if not (others or any(givens)):
        return True
    bare = PLAIN if part.has_boxes else part  # a square with no boxes has no plainer name
    rest = combined(others or [bare])
    marks = set(rules.marks).difference(part.own_marks(rules.marks))
    puzzle = Puzzle(shared_rules(rules.size, rest, rules.regions).with_marks(marks), givens)
    board, high = board_for(puzzle.rules), GRADES[graded.difficulty].high
    ceiling = min(high, GRADES["hard"].high)
    state = climb(board, board.start(givens) or 0, ceiling, board.everywhere, high).state
    if board.empty_cells(state) < LEAST_SHARE * (len(rules.cells) - puzzle.clues):
        return False
    if others and rest.unmarked_constraints:
        return True  # marks that are all given seldom leave a second solution, with any givens
    try:
        return _count_solutions(board, state, graded.solution, MOST_GUESSES) > 1
    except SearchTooLong:
        return False


def _count_solutions(board: Board, state: State, solution: Grid, most_guesses: int = -1) -> int:
    """Count the solutions of `state`, up to two. They are soonest found near a known `solution`."""
    known = reduce(or_, map(getitem, board.spots, solution))
    return len(list(islice(completions(board, state, known, most_guesses), 2)))
