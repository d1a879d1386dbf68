"""The hardest point of a puzzle, and the way past it for someone who has only the digits."""

from typing import NamedTuple

from publisher.model.graded import Graded
from publisher.model.puzzle import Grid, Puzzle
from publisher.solve.position import Position
from publisher.solve.rating.ladder import FINDERS
from publisher.solve.rating.path import solving_path
from publisher.solve.step import Step

MOST_TO_PRUNE = 12  # a longer way is too long for a hint, pruned or not


class Crux(NamedTuple):
    grid: Grid  # the digits that are in by then
    steps: list[Step]  # the last of them places a digit


def filled_in(position: Position, solution: Grid) -> Grid:
    return tuple(
        0 if mask else digit for mask, digit in zip(position.candidates, solution, strict=True)
    )


def crux_of(graded: Graded) -> Crux:
    grid = filled_in(_hardest_point(graded), graded.solution)
    # A reader may not have the pencil marks that the path had, so start again from the digits.
    path = []
    for position, step in solving_path(Puzzle(graded.puzzle.rules, grid)):
        path.append((position, step))
        if step.placements:
            break
    start, steps = path[0][0], [step for _, step in path]
    limits = [step for step in steps if step.technique == "mark-limits"]
    if len(limits) > MOST_TO_PRUNE or len(steps) > len(limits) + 1:
        # Whoever has got this far reads the marks without being told to.
        start, steps = _after(start, limits), [step for step in steps if step not in limits]
    if len(steps) <= MOST_TO_PRUNE:
        for step in reversed(steps[:-1]):
            steps = _replayed(start, [each for each in steps if each is not step]) or steps
    return Crux(grid, steps)


def _hardest_point(graded: Graded) -> Position:
    """Where the hardest step is first needed. If scanning is enough: where it has least to find."""
    path = list(solving_path(graded.puzzle))
    hardest = max(step.rating for _, step in path)  # its stored rating may be another ladder's
    first, *later = (position for position, step in path if step.rating == hardest)
    if graded.difficulty not in ("beginner", "easy"):
        return first

    def search(position: Position) -> float:
        """How many empty cells there are for each single in sight."""
        board = position.board
        return sum(map(bool, position.candidates)) / (
            board.singles(position.state, board.boxes).bit_count() + 1
        )

    return max(later or [first], key=search)


def _replayed(position: Position, steps: list[Step]) -> list[Step] | None:
    """The steps, if each can be found in its turn."""
    for step in steps:
        if not any(_same_deduction(step, found) for found in FINDERS[step.technique](position)):
            return None
        position = _after(position, [step])
    return steps


def _after(position: Position, steps: list[Step]) -> Position:
    board, state = position.board, position.state
    for step in steps:
        state = step.applied(board, state)
    return Position(board, state)


def _same_deduction(step: Step, found: Step) -> bool:
    pattern = step.houses, step.cells, step.digits, step.placements
    same = pattern == (found.houses, found.cells, found.digits, found.placements)
    return same and set(step.eliminations) <= set(found.eliminations)
