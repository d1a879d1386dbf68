"""Checks that the readers of class lists, word lists and notes all make on a file of text."""

import re
from collections.abc import Callable, Sequence

from publisher.base.errors import InputError, Place, Problem
from publisher.base.table import Row, rows_of

_END = "end of the file"


def is_markup(text: str) -> bool:
    """Tell whether a text starts as a web page, XML or JSON does."""
    return bool(re.match(r"\s*(<[?!a-z]+[\s>]|\[?\s*\{\s*\")", text, re.I))


def closed_rows(
    lines: Sequence[str], separator: str, place_of: Callable[[int], Place]
) -> list[Row]:
    """Return a table's rows, or raise InputError if an open quote swallows the last of them.

    `place_of` gives the place of a line, counting from 1.
    """
    *rows, last = rows_of([*lines, _END], place_of(1).file, separator)
    if last.cells != [_END]:
        cause = "A quote opens here and is not closed."
        raise InputError(Problem(cause, "Remove it, or close it.", place_of(last.line)))
    return rows
