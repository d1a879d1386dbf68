"""One planned page of a student's sheet."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from publisher.layout.due import Due
from publisher.layout.worksheet.heading import SheetHeading
from publisher.page.values import Box, Item
from publisher.puzzles.values import Graded

PuzzleAt = Callable[[int], Graded]  # gives a student's puzzle by its index on the sheet


class SheetPage(NamedTuple):
    span: range  # the indexes of its puzzles on the sheet
    heading: SheetHeading
    draw: Callable[[Box, PuzzleAt], Sequence[Item]]  # into the room under the heading
    due: Callable[[Box], Iterable[Due]]  # for `verify`, in that room, with indexes as in `span`
    described: str  # for `plan`
    is_list: bool = False  # whether it has only the list of a puzzle, whose grid is on the next
    follows_list: bool = False
