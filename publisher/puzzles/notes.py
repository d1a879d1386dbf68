"""Reads the setting `notes`, which gives a fact, quotation or greeting for each puzzle."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple
from unicodedata import normalize

from publisher.base.errors import Invalid, Place, quoted, traced
from publisher.config.values.lines import BULLET, Line, typed_lines
from publisher.config.values.scalars import read_by
from publisher.config.yaml.nodes import Node

LONGEST_NOTE = 400  # characters


class Note(NamedTuple):
    text: str
    place: Place | None


def unbulleted(given: Node, is_numbering: Callable[[list[int]], bool]) -> Iterator[Line]:
    """Yield a setting's lines without their bullets, or the numbers that count them.

    A line may itself start with a number, as in "3. Oktober" or "1969. A small step". So numbers
    are dropped only if most lines have one, and `is_numbering` accepts them.
    """
    lines = list(typed_lines(given))
    marks = [BULLET.match(line) for line, _ in lines]
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    is_numbered = 2 * len(numbers) > len(lines) and is_numbering(numbers)
    for (typed, place), mark in zip(lines, marks, strict=True):
        yield typed[mark.end() :] if mark and (is_numbered or not mark[1]) else typed, place


def _read_notes(given: Node) -> tuple[Note, ...]:
    """Return each note with the place where it was typed."""
    notes = []
    for line, place in unbulleted(given, lambda own: own[0] == 1 and own == sorted(own)):
        with traced(place):
            if len(line) > LONGEST_NOTE:
                cause = f"{quoted(line[:30] + '…')} is over the limit of {LONGEST_NOTE} characters."
                raise Invalid(cause, "Shorten it, or put each note on a line of its own.")
        notes.append(Note(normalize("NFC", line), place))
    if not notes:
        raise Invalid("There are no notes here.", "Write one on each line.")
    return tuple(notes)


Notes = Annotated[tuple[Note, ...], read_by(_read_notes, type=["string", "array"])]
