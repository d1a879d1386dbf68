"""Checks that each of the user's notes is printed, whole, on its puzzle's page."""

from collections import Counter
from collections.abc import Iterable, Sequence

from publisher.base.characters import reads_from_right
from publisher.base.errors import quoted
from publisher.verify.claims import Claim
from publisher.verify.findings import Findings
from publisher.verify.read.cards import squeezed
from publisher.verify.read.page import TextRun

KIND = "note"


def check_notes(
    puzzles: Iterable[Claim], runs: Sequence[TextRun], page: int, findings: Findings
) -> None:
    """Check a page's text for its puzzles' notes. A note that two puzzles have is there twice."""
    if not (noted := [claim for claim in puzzles if claim.note]):
        return
    text, met = squeezed("".join(run.text for run in runs)), Counter[str]()
    for claim in noted:
        met[note := squeezed(claim.note)] += 1
        is_there = reads_from_right(note) and set(note) <= set(text)
        if not is_there and text.count(note) < met[note]:
            cause = f"Puzzle {claim.number} should have the note {quoted(claim.note, 100)}."
            findings.fault(KIND, page, cause)


def report_notes(puzzles: Iterable[Claim], findings: Findings) -> None:
    """Record that the notes were found, if there are any and none was at fault."""
    if any(claim.note for claim in puzzles):
        findings.passed("each note is on its puzzle's page", "file", "missing", KIND)
