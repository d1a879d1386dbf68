"""Whether each day's answer solves the day before's puzzle, in the proof and in the day's file."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from publisher.errors import counted
from publisher.formats.manifest import FILE
from publisher.job import VERIFYING, Job
from publisher.units import Size
from publisher.verify.check.proof import Proved, Prover, Recovered
from publisher.verify.claims import Claim, Claims, PrintOrder
from publisher.verify.findings import Fault, Findings
from publisher.verify.press import legibility, sight
from publisher.verify.press.interior import is_size
from publisher.verify.read.cards import squeezed
from publisher.verify.read.codes import Code, codes_on
from publisher.verify.read.grids import PageContents, PrintedGrid, lines_of, read_contents, text_of
from publisher.verify.read.inks import black_in
from publisher.verify.read.marks import ShapeNames
from publisher.verify.read.page import Figure, TextRun, Unreadable
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.structure import read_page_facts
from publisher.workers.spread import ordered_map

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
        due = len(days) - (self._before is None) if self._claims.asked.answers else 0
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

    def read_alone(self, grids: Sequence[PrintedGrid], claim: Claim, is_answer: bool) -> None:
        """A file that has only the day's puzzle, or only its answer."""
        if len(grids) != 1:
            self._findings.fault("missing", 1, "It does not hold one grid.")
        elif is_answer:
            self._prover.answer(_called(claim), Recovered.of(grids[0], 1), claim, None)
        else:
            self._prover.puzzle(_called(claim), Recovered.of(grids[0], 1), claim)

    def skip(self, claim: Claim) -> None:
        self._before = claim, None

    def finish(self) -> None:
        passed = self._findings.passed
        passed(
            f"{counted(len(self._claims.puzzles), 'puzzle')}, each with one solution", *_UNPROVED
        )
        if self._claims.asked.answers:
            passed("each day's answer solves the previous day's puzzle", *_UNPROVED, "answer")
        passed("no puzzle repeats another", *_UNPROVED, "repeat")


def check_proof(path: Path, claims: Claims, findings: Findings, job: Job) -> None:
    run, left, shapes = DayChain(claims, findings), claims.puzzles, ShapeNames()
    for sheet in read_pages(path):
        layout = read_contents(sheet, shapes)
        sight.check_sight(sheet, layout, findings)
        grids = layout.grids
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
    endings = [
        each
        for each in ("", "-grid", "-answer")
        if f"{claims.puzzles[0].date}{each}.pdf" in claims.files
    ]
    files = [(claim, ending) for claim in claims.puzzles for ending in endings]
    tasks = (
        (folder / f"{claim.date}{ending}.pdf", claims.order, not ending) for claim, ending in files
    )
    with closing(ordered_map(_read_artwork, tasks, job.cores, len(files))) as artworks:
        for done, ((claim, ending), artwork) in enumerate(zip(files, artworks, strict=True), 1):
            job.advance(VERIFYING, done, len(files))
            findings.file = f"{claim.date}{ending}.pdf"
            if not artwork:
                findings.fault(
                    "file", None, "The file is missing, damaged or not a PDF.", "Build again."
                )
                run.skip(claim)
                continue
            layout, _, faults, figures = artwork
            shapes.rename(layout.symbols, figures)
            for fault in faults:
                findings.fault(*fault)
            if ending:
                run.read_alone(layout.grids, claim, is_answer=ending == "-answer")
                continue
            proofs = run.read(layout.grids, 1, [claim])
            _check_heading(layout.loose, claim, proofs[0] if proofs else None, claims, findings)
    findings.file = label
    run.finish()
    findings.passed("numbers and grades are true", *_UNPROVED, "number", "grade")
    findings.passed(f"{claims.order.trim}, in black ink and embedded fonts", "file", "size", "ink")
    findings.passed(
        "every letter, line and mark can be seen on a picture of it", "file", sight.KIND
    )


def _read_artwork(
    task: tuple[Path, PrintOrder, bool],
) -> tuple[PageContents, list[Code], list[Fault], list[Figure]] | None:
    """One file, with what is wrong with its printing. The task says whether it is a whole day's."""
    (path, order, is_whole), findings, shapes = task, Findings(""), ShapeNames()
    try:
        (sheet,), (facts,) = read_pages(path), read_page_facts(path)
    except (Unreadable, ValueError):
        return None
    layout = read_contents(sheet, shapes)
    if not is_size(sheet, order.trim if is_whole else Size(order.trim.width, order.trim.width)):
        findings.fault("size", 1, f"The artwork is not {order.trim}.")
    if facts.turned:
        findings.fault(sight.KIND, 1, "The page is turned on its side or upside down.")
    else:
        sight.check_sight(sheet, layout, findings)
    legibility.check_text(sheet, order.smallest_type, findings)
    if facts.uses.loose_fonts or None in map(black_in, facts.uses.colors):
        findings.fault("ink", 1, "It has coloured ink, or a font that is not embedded.")
    return layout, codes_on(sheet, path), findings.every, shapes.known


def _check_heading(
    loose: list[TextRun], claim: Claim, proved: Proved | None, claims: Claims, findings: Findings
) -> None:
    number = squeezed(claims.asked.number.replace("{number}", str(claim.number)))
    words = [squeezed(each.text) for each in loose]
    lines = [squeezed(text_of(line)) for line in lines_of(loose)]
    is_whole = number in words or not number[-1:].isdigit()
    numbered = [each for each in lines if each.startswith(number) and is_whole]
    grade = squeezed(claims.wording.grades.get(proved.grade, "?")) if proved else ""
    if not numbered:
        findings.fault("number", 1, f"It is not numbered {claim.number}.")
    elif proved and not any(line.endswith(grade) for line in numbered):
        findings.fault("grade", 1, f"It is not marked {proved.grade}, which is its grade.")


def _called(claim: Claim) -> str:
    return f"the puzzle of {claim.date}"
