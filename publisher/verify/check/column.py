"""Whether each day's answer solves the day before's puzzle, in the proof and in the day's file."""

from collections.abc import Sequence
from pathlib import Path

from publisher.errors import counted
from publisher.formats.manifest import FILE
from publisher.job import VERIFYING, Job
from publisher.verify.check.proof import Proved, Prover, Recovered
from publisher.verify.claims import Claim, Claims
from publisher.verify.findings import Findings
from publisher.verify.press import legibility
from publisher.verify.press.interior import is_size
from publisher.verify.read.cards import squeezed
from publisher.verify.read.grids import PrintedGrid, lines_of, read_contents, text_of
from publisher.verify.read.inks import black_in
from publisher.verify.read.marks import ShapeNames
from publisher.verify.read.page import PrintedPage, Unreadable
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.structure import read_page_facts

_UNPROVED = ("missing", "puzzle", "solution", "file")


class DayChain:
    """The days in turn, each with what was proved of the one before."""

    def __init__(self, claims: Claims, findings: Findings) -> None:
        self._claims, self._findings, self._prover = claims, findings, Prover(findings)
        self._before: tuple[Claim, Proved | None] | None = (
            (claims.previous, None) if claims.previous else None
        )

    def read(
        self, grids: Sequence[PrintedGrid], page: int, days: Sequence[Claim]
    ) -> list[Proved | None]:
        puzzles, answers = (
            [grid for grid in grids if grid.is_full == full] for full in (False, True)
        )
        due = len(days) - (self._before is None) if self._claims.answers else 0
        if (len(puzzles), len(answers)) != (len(days), due):
            self._findings.fault(
                "missing", page, f"The grids here are not those that {FILE} lists."
            )
            self.skip(days[-1])
            return []
        proofs = []
        for grid, claim in zip(puzzles, days, strict=True):
            if self._before and answers:
                self._prover.answer(
                    _called(self._before[0]), Recovered.of(answers.pop(0), page), *self._before
                )
            proofs.append(self._prover.puzzle(_called(claim), Recovered.of(grid, page), claim))
            self._before = claim, proofs[-1]
        return proofs

    def skip(self, claim: Claim) -> None:
        self._before = claim, None

    def finish(self) -> None:
        passed = self._findings.passed
        passed(
            f"{counted(len(self._claims.puzzles), 'puzzle')}, each with one solution", *_UNPROVED
        )
        if self._claims.answers:
            passed("each day's answer solves the previous day's puzzle", *_UNPROVED, "answer")
        passed("no puzzle repeats another", *_UNPROVED, "repeat")


def check_proof(path: Path, claims: Claims, findings: Findings, job: Job) -> None:
    run, left, shapes = DayChain(claims, findings), claims.puzzles, ShapeNames()
    for sheet in read_pages(path):
        grids = read_contents(sheet, shapes).grids
        count = max(1, sum(not grid.is_full for grid in grids))
        if left:
            run.read(grids, sheet.number, left[:count])
        left = left[count:]
        job.advance(VERIFYING, len(claims.puzzles) - len(left), len(claims.puzzles))
    if left:
        findings.fault("missing", None, f"The days from {left[0].date} on are missing.")
    run.finish()


def check_days(folder: Path, claims: Claims, findings: Findings, job: Job) -> None:
    run, label, shapes = DayChain(claims, findings), findings.file, ShapeNames()
    for done, claim in enumerate(claims.puzzles, 1):
        job.advance(VERIFYING, done, len(claims.puzzles))
        findings.file = f"{claim.date}.pdf"
        try:
            for sheet in read_pages(folder / findings.file):
                layout = read_contents(sheet, shapes)
                proofs = run.read(layout.grids, sheet.number, [claim])
                words = [squeezed(each.text) for each in layout.loose]
                lines = [squeezed(text_of(line)) for line in lines_of(layout.loose)]
                _check_heading(lines, words, claim, proofs[0] if proofs else None, claims, findings)
                _check_printing(sheet, folder / findings.file, claims, findings)
        except Unreadable:
            findings.fault(
                "file", None, "The file is missing, damaged or not a PDF.", "Build again."
            )
            run.skip(claim)
    findings.file = label
    run.finish()
    findings.passed("numbers and grades are true", *_UNPROVED, "number", "grade")
    findings.passed(f"{claims.order.trim}, in black ink and embedded fonts", "file", "size", "ink")


def _check_heading(
    lines: list[str],
    words: list[str],
    claim: Claim,
    proved: Proved | None,
    claims: Claims,
    findings: Findings,
) -> None:
    number = squeezed(claims.number.replace("{number}", str(claim.number)))
    line = next(
        (
            each
            for each in lines
            if each.startswith(number) and (number in words or not number[-1].isdigit())
        ),
        None,
    )
    if line is None:
        findings.fault("number", 1, f"It is not numbered {claim.number}.")
    elif proved and not line.endswith(squeezed(claims.wording.grades.get(proved.grade, "?"))):
        findings.fault("grade", 1, f"It is not marked {proved.grade}, which is its grade.")


def _check_printing(sheet: PrintedPage, path: Path, claims: Claims, findings: Findings) -> None:
    if not is_size(sheet, claims.order.trim):
        findings.fault("size", 1, f"The artwork is not {claims.order.trim}.")
    legibility.check_text(sheet, claims.order.smallest_type, findings)
    for page in read_page_facts(path):
        if page.uses.loose_fonts or None in map(black_in, page.uses.colors):
            findings.fault("ink", 1, "It has coloured ink, or a font that is not embedded.")


def _called(claim: Claim) -> str:
    return f"the puzzle of {claim.date}"
