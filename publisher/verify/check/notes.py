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
    puzzles: Iterable[Claim], runs: Sequence[TextRun], page: int, findings: Findings
) -> None:
    """Check a page's text for its puzzles' notes. A shared note must appear for each puzzle."""
    if not (noted := [claim for claim in puzzles if claim.note]):
        return
    text, met = _unmarked("".join(run.text for run in runs)), Counter[str]()
    for claim in noted:
        met[note := _unmarked(claim.note)] += 1
        if len(_places_of(note, text)) < met[note]:
            cause = f"Puzzle {claim.number} should have the note {quoted(claim.note, 100)}."
            findings.fault(KIND, page, cause)


def check_note_order(
    numbered: Iterable[tuple[PrintedGrid, Claim]],
    runs: Sequence[TextRun],
    page: int,
    findings: Findings,
) -> None:
    """Check that no two of a page's notes have changed places.

    A note is painted with its puzzle, so the notes come in the same order as the captions.
    """
    captioned = [
        (caption[0].order, claim)
        for grid, claim in numbered
        if claim.note and (caption := grid.beside[0] if has_panel(grid) else grid.above)
    ]
    if len(captioned) < 2:
        return
    text, start = _unmarked("".join(run.text for run in runs)), 0
    for _, claim in sorted(captioned, key=lambda pair: pair[0]):
        if not (places := _places_of(_unmarked(claim.note), text)):
            continue  # `check_notes` reports a lost note
        if not (later := [end for at, end in places if at >= start]):
            cause = f"Puzzle {claim.number}'s note {quoted(claim.note, 100)} is out of its place."
            findings.fault(KIND, page, cause)
            return
        start = later[0]


def report_notes(puzzles: Iterable[Claim], findings: Findings) -> None:
    """Record that the notes were found, if there are any and none was at fault."""
    if any(claim.note for claim in puzzles):
        findings.passed("each note is on its puzzle's page", "file", "missing", KIND)


def _places_of(note: str, text: str) -> list[tuple[int, int]]:
    """Return the start and end of each place in a page's text that has a note.

    A right-to-left note is not read back in its typed order, so any unbroken stretch of just its
    letters and digits counts.
    """
    if not reads_from_right(note):
        return [match.span() for match in re.finditer(re.escape(note), text)]
    due, places = sorted(filter(str.isalnum, note)), list[tuple[int, int]]()
    letters = [at for at, character in enumerate(text) if character.isalnum()]
    for first, last in zip(letters, letters[len(due) - 1 :], strict=False):
        is_free = not places or first >= places[-1][1]
        if is_free and sorted(filter(str.isalnum, text[first : last + 1])) == due:
            places.append((first, last + 1))
    return places


def _unmarked(text: str) -> str:
    """Return squeezed text without the marks that ask for emphasis or for a new line."""
    return squeezed(text).replace("*", "").replace("//", "")
