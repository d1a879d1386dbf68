"""The setting `notes`: a fact, quotation or greeting for each puzzle."""

from typing import Annotated, NamedTuple
from unicodedata import normalize

from publisher.base.errors import Invalid, Place, quoted, traced
from publisher.config.values.lines import typed_lines
from publisher.config.values.scalars import read_by
from publisher.config.yaml.nodes import Node

LONGEST_NOTE = 400  # characters


class Note(NamedTuple):
    text: str
    place: Place | None


def _read_notes(given: Node) -> tuple[Note, ...]:
    """Return each note with the place where it was typed."""
    notes = []
    for line, place in typed_lines(given):
        with traced(place):
            if len(line) > LONGEST_NOTE:
                cause = f"{quoted(line[:30] + '…')} is over the limit of {LONGEST_NOTE} characters."
                raise Invalid(cause, "Shorten it, or put each note on a line of its own.")
        notes.append(Note(normalize("NFC", line), place))
    if not notes:
        raise Invalid("There are no notes here.", "Write one on each line.")
    return tuple(notes)


Notes = Annotated[tuple[Note, ...], read_by(_read_notes, type=["string", "array"])]
