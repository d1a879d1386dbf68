"""Checks that captions, headings and covers say what the puzzles and the settings call for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from publisher.base.characters import reads_from_right
from publisher.base.errors import counted, quoted
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import family_named
from publisher.verify.claims import Claim, Claims, Statement, Wording
from publisher.verify.findings import Findings
from publisher.verify.read.captions import from_number
from publisher.verify.read.cards import has_panel, squeezed
from publisher.verify.read.grids import PrintedGrid
from publisher.verify.read.page import Rect, TextRun

WHOLE = ("heading", "running head", "caption", "cover")  # statements that are no part of a line
KINDS = (*WHOLE, "kind", "summary")  # of fault
_LONGEST_NAME = 8  # in runs of text


def check_statements(
    due: Iterable[Statement], runs: Sequence[TextRun], height: float, findings: Findings
) -> None:
    """Check that each statement is printed, in its box if it has one, on a page of this height."""
    for statement in due:
        if statement.kind in WHOLE and not shows(runs_of(statement, runs, height), statement.text):
            subject = "page" if statement.kind == "heading" else statement.kind
            cause = f"The {subject} should say {quoted(statement.text, 100)}, and does not."
            findings.fault(statement.kind, statement.page, cause)


def runs_of(statement: Statement, runs: Sequence[TextRun], height: float) -> Sequence[TextRun]:
    """Return the runs in a statement's box, or all of them if it has no box."""
    if not statement.box:
        return runs
    left, top, wide, high = statement.box
    box = Rect(left, height - top - high, left + wide, height - top).grown(1)
    return [run for run in runs if box.holds(Rect(*(run.box.x, run.box.y) * 2))]


def kind_of(claim: Claim, wording: Wording) -> tuple[list[str], str]:
    """Return the printed names of a puzzle's kind, and any size."""
    keys, size = family_named(claim.puzzle.type).Proof().kind_of(claim.puzzle)
    return [wording.kinds[key] for key in keys if key in wording.kinds], size


def check_kind(
    grid: PrintedGrid, claim: Claim, wording: Wording, page: int, findings: Findings
) -> None:
    """Check that any kind or size in a puzzle's caption is that of the manifest's puzzle.

    A narrow caption may leave them out, and a title of the user's may say anything.
    """
    if not wording.kinds:
        return
    names, size = kind_of(claim, wording)
    usual = _letters(wording.usual_kind)  # captions name it only in a book of several kinds
    truth, own = _letters("".join([*(names or [usual]), size])), list(map(_letters, wording.own))
    runs = _caption_of(grid, wording)
    whole = _letters("".join(run.text for run in runs))
    known = _any_kind(tuple(wording.kinds.values()), usual)
    is_named = all(_letters(name) in whole for name in names)
    wrong = [
        words
        for words in _stretches(from_number(runs)[1:] or runs)  # skip the 4 in "4 Star Battle"
        if known.fullmatch(_letters(words)) and not (is_named and _letters(words) in truth)
    ]
    # Whatever stands before the grade is the kind, though it be no name that we know.
    before, dot, grade = " ".join(run.text for run in runs).rpartition("·")
    is_graded = dot and _letters(grade) in map(_letters, wording.grades.values())
    endings = tuple(filter(None, (truth, _letters("".join(names))) if names else (size, usual)))
    if is_graded and not _letters(before).endswith(endings):
        wrong.append(before.partition(" ")[2])
    for words in wrong:
        if not any(_letters(words) in title for title in own):
            due = quoted(f"{' + '.join(names)} {size}".strip())
            cause = f"Puzzle {claim.number} is captioned {quoted(words.strip())}, but is {due}."
            findings.fault("kind", page, cause)
            return


@lru_cache(maxsize=8)
def _any_kind(names: tuple[str, ...], usual: str) -> re.Pattern[str]:
    """Return a pattern for the letters of any kinds of puzzle, a size, or both."""
    every = "|".join(filter(None, map(_letters, names)))
    return re.compile(rf"(?:{every})+(?:\d+×\d+)?|(?:{usual})?\d+×\d+")


def check_summary(claims: Claims, findings: Findings) -> None:
    """Check the count and the range of grades that a book gives itself against its puzzles."""
    if not claims.asked.summary:
        return
    (count, span), words = claims.asked.summary, claims.wording.grades
    if count != len(claims.puzzles):
        cause = f"The book has {counted(len(claims.puzzles), 'puzzle')}, but says {count}."
        findings.fault("summary", None, cause)
    grades = list(GRADES)
    named = [
        at for at, grade in enumerate(grades) if _letters(words.get(grade, "")) in _letters(span)
    ]
    covered = grades[named[0] : named[-1] + 1] if named else grades
    if other := next((claim for claim in claims.puzzles if claim.difficulty not in covered), None):
        cause = f"Puzzle {other.number} is {other.difficulty}, but the book says {quoted(span)}."
        findings.fault("summary", None, cause)


def shows(runs: Sequence[TextRun], text: str) -> bool:
    """Tell whether some runs in a row are these words, or their start and then an ellipsis.

    Only whole runs count, or "Easy to Hard" would pass for "Easy", and 120 for 20.
    """
    due, parts = _letters(text), [_letters(run.text) for run in runs]
    if reads_from_right(text):
        is_cut = any("…" in run.text for run in runs)
        return is_cut or set(due) <= set("".join(parts))
    for start in range(len(parts)):
        for at, said in enumerate(accumulate(parts[start:]), start):
            if not due.startswith(said):
                break
            if said == due or runs[at].text.endswith(("…", "...")):
                return True
    return not due


def _caption_of(grid: PrintedGrid, wording: Wording) -> list[TextRun]:
    """Return the text above a grid, or that beside it up to its grade if its number is there."""
    if not has_panel(grid):
        # A child's caption has two tiers after its number, whose runs are mixed from left to right.
        words = from_number(grid.above)[1:]
        number = grid.above[: len(grid.above) - len(words)]
        return [*number, *sorted(words, key=lambda run: -round(run.baseline))]
    runs = [run for line in grid.beside for run in line]
    grades = set(map(_letters, wording.grades.values()))
    return runs[: next((at for at, run in enumerate(runs) if _letters(run.text) in grades), None)]


def _stretches(runs: Sequence[TextRun]) -> Iterator[str]:
    """Yield the text of every few runs in a row, in the parts that raised dots divide it into."""
    for start in range(len(runs)):
        for text in accumulate(f"{run.text} " for run in runs[start : start + _LONGEST_NAME]):
            # A puzzle's number or day is no part of a size that follows it.
            yield from re.split(r"·|(?<=\d) (?=\d)", text)


@lru_cache(maxsize=1024)  # every caption is compared with the names of all the kinds and grades
def _letters(text: str) -> str:
    """Return a text's letters and digits, which are all that a cover's lettering must keep."""
    return re.sub(r"[^\w×]|_", "", squeezed(text.upper()))
