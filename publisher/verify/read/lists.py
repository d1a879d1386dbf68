"""The title over a puzzle's grid, and the words or clues that are listed with it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from publisher.base.errors import quoted
from publisher.verify.read.lines import lines_of, text_of
from publisher.verify.read.page import PrintedPage, Rect, TextRun

GUTTER = 1.0  # ems; anything nearer than this is in the same column
_RESHAPED = "'\".-"  # typesetting changes these, as it does the Unicode categories below
_UNSTEADY = ("Z", "C", "So", "Sk", "Pi", "Pf", "Ps", "Pe", "Pd")


class PrintedList(NamedTuple):
    title: str
    lines: tuple[str, ...]  # down each column in turn; a clue that wraps takes several
    bank: str = ""  # all that is in a box of words


def read_list(region: PrintedPage, grid: Rect) -> PrintedList:
    """Read all the text in a puzzle's region that lies outside the box of its grid."""
    outside = [run for run in region.runs if not grid.overlaps(run.box)]
    boxes = [one.box for one in region.shapes if one.is_round and not grid.overlaps(one.box, 1)]
    banked = [run for run in outside if any(box.holds(run.box) for box in boxes)]
    outside = [run for run in outside if run not in banked]
    # A list beside a shape may start above its highest cell, and its tick boxes show where.
    ticks = (one.box for one in region.shapes if not one.filled and one.box.left > grid.right)
    top = max([grid.top, *(box.top for box in ticks)])
    above = [run for run in outside if run.baseline > top]
    columns: list[list[TextRun]] = []
    reach = float("-inf")
    for run in sorted((run for run in outside if run.baseline <= top), key=lambda r: r.box):
        if run.box.left - reach > GUTTER * run.size:
            columns.append([])
        columns[-1].append(run)
        reach = max(reach, run.box.right)
    lines = (text_of(line) for column in columns for line in lines_of(column))
    title, bank = (" ".join(map(text_of, lines_of(runs))) for runs in (above, banked))
    return PrintedList(title, tuple(lines), bank)


def essence(text: str) -> str:
    """Return what typesetting leaves as it is in a text: no spaces, quotes, dashes or pictures."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", text)
        if character not in _RESHAPED
        and not unicodedata.category(character).startswith(_UNSTEADY)
        and not "\ufe00" <= character <= "\ufe0f"
    )


def list_difference(
    printed: PrintedList, due: Iterable[str | re.Pattern[str]], title: str = ""
) -> str:
    """Return how a printed list differs from the words or clues that are due, in order, or "".

    A pattern stands for a heading, whose words depend on the language.
    """
    if essence(printed.title) != essence(title):
        return f"its title is {quoted(printed.title)} in place of {quoted(title)}"
    lines = [line for line in reversed(printed.lines) if essence(line)]
    for wanted in due:
        if isinstance(wanted, re.Pattern):
            if not (lines and wanted.fullmatch(lines.pop())):
                return "its list has a wrong heading, or lacks one"
            continue
        if not lines:
            return f"its list lacks {quoted(wanted)}"
        found, whole = lines.pop(), essence(wanted)
        while lines and essence(found) != whole and whole.startswith(essence(found)):
            found += f" {lines.pop()}"
        if essence(found) != whole:
            return f"its list has {quoted(found)} in place of {quoted(wanted)}"
    return f"its list also has {quoted(lines[-1])}" if lines else ""
