"""Checks that each of the user's notes is printed, whole, with its own puzzle."""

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
        is_there = reads_from_right(note) and set(note) <= set(text)
        if not is_there and text.count(note) < met[note]:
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
        note = _unmarked(claim.note)
        if reads_from_right(note) or note not in text:  # `check_notes` reports a lost note
            continue
        if (at := text.find(note, start)) < 0:
            cause = f"Puzzle {claim.number}'s note {quoted(claim.note, 100)} is out of its place."
            findings.fault(KIND, page, cause)
            return
        start = at + len(note)


def report_notes(puzzles: Iterable[Claim], findings: Findings) -> None:
    """Record that the notes were found, if there are any and none was at fault."""
    if any(claim.note for claim in puzzles):
        findings.passed("each note is on its puzzle's page", "file", "missing", KIND)


def _unmarked(text: str) -> str:
    """Return squeezed text without the marks that ask for emphasis or for a new line."""
    return squeezed(text).replace("*", "").replace("//", "")
