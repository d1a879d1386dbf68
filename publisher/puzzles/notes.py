"""Reads the setting `notes`, which gives a fact, quotation or greeting for each puzzle."""

from typing import Annotated, NamedTuple
from unicodedata import normalize

from publisher.base.errors import Invalid, Place, quoted, traced
from publisher.config.values.lines import BULLET, typed_lines
from publisher.config.values.scalars import read_by
from publisher.config.yaml.nodes import Node

LONGEST_NOTE = 400  # characters


class Note(NamedTuple):
    text: str
    place: Place | None


def _read_notes(given: Node) -> tuple[Note, ...]:
    """Return each note with the place where it was typed."""
    notes, lines = [], list(typed_lines(given))
    marks = [BULLET.match(line) for line, _ in lines]
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    # A note may itself start with a date, as in "3. Oktober" or "1969. A small step".
    is_numbered = 2 * len(numbers) > len(lines) and numbers == sorted(numbers) and numbers[0] == 1
    for (typed, place), mark in zip(lines, marks, strict=True):
        line = typed[mark.end() :] if mark and (is_numbered or not mark[1]) else typed
        with traced(place):
            if len(line) > LONGEST_NOTE:
                cause = f"{quoted(line[:30] + '…')} is over the limit of {LONGEST_NOTE} characters."
                raise Invalid(cause, "Shorten it, or put each note on a line of its own.")
        notes.append(Note(normalize("NFC", line), place))
    if not notes:
        raise Invalid("There are no notes here.", "Write one on each line.")
    return tuple(notes)


Notes = Annotated[tuple[Note, ...], read_by(_read_notes, type=["string", "array"])]
