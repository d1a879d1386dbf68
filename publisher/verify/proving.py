"""What the families' proofs share. No code that makes or grades a puzzle may use it."""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from publisher.base.job import checkpoint
from publisher.puzzles.registry import family_named
from publisher.puzzles.values import Puzzle
from publisher.verify.proof import Solved

State = TypeVar("State")
Solution = TypeVar("Solution")


def first_two(
    start: State,
    narrowed: Callable[[State], State | None],
    guesses: Callable[[State], list[State]],
    solution_in: Callable[[State], Solution],
    most_guesses: int,
) -> list[Solution] | None:
    """Search depth first. Return up to two solutions, or None if that takes too many guesses.

    `narrowed` applies the rules to a state, and gives None if one is broken. `guesses` splits a
    narrowed state into its cases, and gives none if the state is a solution.
    """
    found, waiting = list[Solution](), [start]
    for _ in range(most_guesses):
        checkpoint()
        if (state := narrowed(waiting.pop())) is not None:
            if cases := guesses(state):
                waiting += cases
            else:
                found.append(solution_in(state))
        if len(found) == 2 or not waiting:
            return found
    return None


def with_grade(puzzle: Puzzle, solutions: Sequence[Hashable] | None) -> Solved:
    """Return the solutions that a proof found. If there is one, the usual solver adds the grade."""
    is_sound = solutions is not None and len(solutions) == 1
    graded = family_named(puzzle.type).solve(puzzle).graded if is_sound else None
    return Solved(solutions, graded.difficulty if graded else "")


def last_numbers(text: str, count: int) -> list[int]:
    """Return the last few numbers in a hint. If it has too few, the first ones are 0."""
    return [*[0] * count, *map(int, re.findall(r"\d+", text))][-count:]
