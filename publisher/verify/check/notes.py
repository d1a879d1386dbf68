"""Checks that each of the user's notes is printed, whole, with its own puzzle."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from publisher.base.characters import reads_from_right
from publisher.base.errors import quoted
from publisher.verify.claims import Claim
from publisher.verify.findings import Findings
from publisher.verify.read.cards import has_panel, squeezed
from publisher.verify.read.grids import PrintedGrid
from publisher.verify.read.page import TextRun

KIND = "note"


def check_notes(
    numbered: Iterable[tuple[PrintedGrid, Claim]],
    runs: Sequence[TextRun],
    page: int,
    findings: Findings,
) -> None:
    """Check that a page has each of its puzzles' notes, and that no two have changed places.

    A note is painted with its puzzle, so the notes come in the same order as the captions.
    """
    if not (noted := [(_caption_order(grid), claim) for grid, claim in numbered if claim.note]):
        return
    text, met, start = _unmarked("".join(run.text for run in runs)), Counter[str](), 0
    for order, claim in sorted(noted, key=lambda pair: pair[0]):
        met[note := _unmarked(claim.note)] += 1  # a shared note must appear for each puzzle
        places, words = _places_of(note, text), quoted(claim.note, 100)
        if len(places) < met[note]:
            findings.fault(KIND, page, f"Puzzle {claim.number} should have the note {words}.")
        elif later := [end for at, end in places if at >= start]:
            start = later[0] if order else start
        else:
            findings.fault(KIND, page, f"Puzzle {claim.number}'s note {words} is out of its place.")


def _caption_order(grid: PrintedGrid) -> int:
    """Return the place of a grid's caption in the order of painting, or 0 if it has none."""
    caption = grid.beside[0] if has_panel(grid) else grid.above
    return caption[0].order if caption else 0


def report_notes(puzzles: Iterable[Claim], findings: Findings) -> None:
    """Record that the notes were found, if there are any and none was at fault."""
    if any(claim.note for claim in puzzles):
        findings.passed("each note is on its puzzle's page", "file", "missing", KIND)


def _places_of(note: str, text: str) -> list[tuple[int, int]]:
    """Return the start and end of each place in a page's text that has a note.

    A right-to-left note is not read back in its typed order, so any unbroken stretch of just its
    letters and digits counts.
    """
    due, places = sorted(filter(str.isalnum, note)), list[tuple[int, int]]()
    if not (due and reads_from_right(note)):
        return [match.span() for match in re.finditer(re.escape(note), text)]
    letters = [at for at, character in enumerate(text) if character.isalnum()]
    for first, last in zip(letters, letters[len(due) - 1 :], strict=False):
        is_free = not places or first >= places[-1][1]
        if is_free and sorted(filter(str.isalnum, text[first : last + 1])) == due:
            places.append((first, last + 1))
    return places


def _unmarked(text: str) -> str:
    """Return squeezed text without the marks that ask for emphasis or for a new line."""
    return squeezed(text).replace("*", "").replace("//", "")
