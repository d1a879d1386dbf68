"""The types that every puzzle reader returns."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from publisher.base.errors import Invalid, Place, Problem
from publisher.puzzles.sudoku.formats.cells import check_has_regions
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.model.wellformed import checked_rules

COPY_AGAIN = "Copy the whole of it again, onto one line."  # the fix for a damaged link or code
About = Callable[[Rules], Mapping[str, str]]  # a puzzle's title, author and ruleset, in words


class Found(NamedTuple):
    """A puzzle that was read from a file, with its place there and what the file says about it."""

    puzzle: Puzzle
    place: Place
    states_rules: bool = False  # bare cells do not say what variant they are
    symbols: str = ""  # the symbols it was printed with, if not digits
    symbol_names: tuple[str, ...] = ()  # the symbols' names, if they were a user's pictures
    title: str = ""
    credit: str = ""
    is_pencilled: bool = False  # read from candidates, so it may be a partly solved copy


Reading = Iterator[Found | Problem]  # in file order; a Problem stands for an unreadable puzzle
# A line's number and text, or the puzzle or problem that was drawn on several lines from there.
Lines = Iterator[tuple[int, str | Found | Problem]]


def attempt(read: Callable[[], Found], place: Place) -> Found | Problem:
    """Call `read` to parse one puzzle, and return it, or a Problem if Invalid is raised."""
    try:
        return read()
    except Invalid as mistake:
        return mistake.at(place)


def as_variant(found: Found, variant: Variant | None) -> Found:
    """Return the puzzle as `variant`, if its file gave only cells and stated no rules.

    This applies only to a variant that needs nothing but its name and the givens. Raise Invalid
    for a jigsaw whose regions never came.
    """
    check_has_regions(found.puzzle)
    rules, givens = found.puzzle
    if not (variant and variant.needs_only_name and rules.variant.is_plain) or found.states_rules:
        return found
    return found._replace(puzzle=Puzzle(checked_rules(rules.size, variant), givens))
