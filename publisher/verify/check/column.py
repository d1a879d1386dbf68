"""Checks a column's puzzles, and the answers due on each day, in the proof and the day files."""

from collections.abc import Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from publisher.base.errors import counted
from publisher.base.job import VERIFYING, Job
from publisher.base.manifest import FILE
from publisher.base.units import Size, measuring
from publisher.base.workers.spread import ordered_map
from publisher.verify.check.answer_days import (
    ColumnDay,
    answer_file,
    check_answer_files,
    check_caption,
    days_of,
    is_held,
    mistimed,
    name_of,
    place_in_name,
)
from publisher.verify.check.notes import check_note_order, check_notes, report_notes
from publisher.verify.check.prover import UNPROVED, Proved, Prover
from publisher.verify.check.wording import check_kind, check_statements
from publisher.verify.check.words import opens
from publisher.verify.claims import Claim, Claims, PrintOrder, PuzzlePlaces
from publisher.verify.findings import Fault, Findings
from publisher.verify.press import legibility, sight
from publisher.verify.press.interior import is_size
from publisher.verify.read.cards import ends_in_grade, squeezed
from publisher.verify.read.codes import Code, codes_on
from publisher.verify.read.entry_marks import is_blank, without_marks
from publisher.verify.read.grids import (
    PageContents,
    PrintedGrid,
    Recovered,
    lines_of,
    read_contents,
    text_of,
)
from publisher.verify.read.inks import OTHER, black_in
from publisher.verify.read.page import Figure, PrintedPage, Rect, TextRun, Unreadable
from publisher.verify.read.panels import is_numbered
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.shapes import ShapeNames
from publisher.verify.read.structure import read_facts

_UNPROVED = (*UNPROVED, "file")


class _Found(NamedTuple):
    """A listed puzzle, with the grid that prints it or its answer."""

    claim: Claim
    grid: PrintedGrid
    proved: Proved | None = None


class DayChain:
    """Checks a column's days in order, remembering what was proved of the unanswered puzzles."""

    def __init__(self, claims: Claims, findings: Findings) -> None:
        self._claims, self._findings, self._prover = claims, findings, Prover(findings)
        self._proved: dict[int, Proved | None] = {}  # without one, the manifest's solution serves

    def read(
        self, grids: Sequence[PrintedGrid], page: int, days: Sequence[ColumnDay]
    ) -> tuple[list[_Found], list[_Found]]:
        """Check the grids of the days on one page, and return its puzzles and its answers.

        Both are empty if the page has too many grids or too few.
        """
        puzzles, answers = ([one for one in grids if one.is_full == full] for full in (False, True))
        listed = [claim for day in days for claim in day.puzzles]
        due = [claim for day in days for claim in day.due] if self._claims.asked.answers else []
        if (len(puzzles), len(answers)) != (len(listed), len(due)):
            cause = f"The grids here are not those that {FILE} lists."
            self._findings.fault("missing", page, cause)
            self._explain(grids, page, days)
            return [], []
        found, answered = [], []
        for claim in listed:
            grid = self._take_grid(puzzles, claim, is_answer=False)
            proved = self._prover.puzzle(name_of(claim), grid.on(page), claim)
            self._proved[id(claim)] = proved
            found.append(_Found(claim, grid, proved))
        faults = len(self._findings.every)
        for claim in due:
            answered.append(_Found(claim, grid := self._take_grid(answers, claim, is_answer=True)))
            upright, proved = self._upright(grid, claim, page), self._proved.pop(id(claim), None)
            self._prover.answer(name_of(claim), upright, claim, proved)
        if len(self._findings.every) > faults:
            self._explain(grids, page, days)
        return found, answered

    def read_alone(self, grids: Sequence[PrintedGrid], claim: Claim, is_answer: bool) -> None:
        """Check a file that holds only a day's puzzle, or only its answer."""
        if len(grids) != 1:
            self._findings.fault("missing", 1, "It does not hold one grid.")
        elif is_answer:
            self._prover.answer(name_of(claim), grids[0].on(1), claim, None)
        else:
            self._prover.puzzle(name_of(claim), grids[0].on(1), claim)

    def finish(self) -> None:
        claims, passed = self._claims, self._findings.passed
        passed(f"{counted(len(claims.puzzles), 'puzzle')}, {self._prover.assurance}", *_UNPROVED)
        if claims.asked.answers:
            whose = "its own" if claims.asked.answer_day == "same" else "the previous day's"
            line = f"each day's answer solves {whose} puzzle"
            if any(map(is_held, (*claims.previous, *claims.puzzles))):
                line = "each answer solves its puzzle, and is printed on its own day and no other"
            passed(line, *_UNPROVED, "answer")
        passed("no puzzle repeats another", *_UNPROVED, "repeat")

    def _explain(self, grids: Sequence[PrintedGrid], page: int, days: Sequence[ColumnDay]) -> None:
        """Say which answers on a faulty day's page are early, late or missing."""
        if len(days) > 1:
            return
        every = [*self._claims.previous, *self._claims.puzzles]
        shown = [
            next((claim for claim in every if self._solves(grid, claim)), None)
            for grid in grids
            if grid.is_full
        ]
        known = [claim for claim in shown if claim]
        for cause in mistimed(known, days[0], self._claims, len(known) == len(shown)):
            self._findings.fault("answer", page, cause)

    def _solves(self, grid: PrintedGrid, claim: Claim) -> bool:
        proof, contents = self._prover.proof_of(grid.type), self._upright(grid, claim).contents
        return grid.type == claim.puzzle.type and not (
            proof.misdrawn(contents, claim)
            or proof.answer_difference(contents, claim, claim.solution)
        )

    def _take_grid(self, grids: list[PrintedGrid], claim: Claim, is_answer: bool) -> PrintedGrid:
        """Remove and return the grid, of those on a page, that best matches a listed puzzle."""

        def unlikeness(at: int) -> tuple[float, ...]:
            grid = self._upright(grids[at], claim) if is_answer else grids[at].on(1)
            return self._prover.proof_of(grid.type).unlikeness(grid.contents, claim, is_answer)

        alike = [at for at, grid in enumerate(grids) if grid.type == claim.puzzle.type] or [0]
        return grids.pop(min(alike, key=unlikeness) if len(alike) > 1 else alike[0])

    def _upright(self, grid: PrintedGrid, claim: Claim, page: int = 1) -> Recovered:
        """Return an answer's grid the right way up. One on its puzzle's own day is upside down."""
        found = grid.on(page)
        if not _is_turned(claim):
            return found
        return found._replace(contents=self._prover.proof_of(grid.type).upright(found.contents))


def _is_turned(claim: Claim) -> bool:
    return claim.answer_due == claim.date


def _turned_on(days: Sequence[ColumnDay], claims: Claims) -> set[bool]:
    """Return, for the answers that these days print, whether they are upside down."""
    return {_is_turned(claim) for day in days for claim in day.due if claims.asked.answers}


def _check_sight(
    sheet: PrintedPage, layout: PageContents, turned: set[bool], findings: Findings
) -> None:
    """Check that a page's contents are visible, and that only a same-day answer is upside down."""
    sight.check_sight(sheet, layout, findings, ("up", "down") if True in turned else ("up",))
    answers = [grid.extent for grid in layout.grids if grid.is_full]
    if True in turned and any(
        (run.facing == "down")
        not in (turned if any(answer.holds(run.box) for answer in answers) else {False})
        for run in sheet.runs
    ):
        findings.fault(sight.KIND, sheet.number, "The answer should be upside down, and only it.")


def check_proof(path: Path, claims: Claims, findings: Findings, job: Job) -> None:
    """Check the proof PDF, which holds all of a column's days."""
    run, shapes = DayChain(claims, findings), ShapeNames()
    left = days = days_of(claims)
    for sheet, _ in map(without_marks, read_pages(path)):
        layout = read_contents(sheet, shapes, claims.places_in(path.name))
        puzzles = sum(not grid.is_full for grid in layout.grids)
        totals = accumulate(len(day.puzzles) for day in left[:puzzles])
        count = max(1, sum(total <= puzzles for total in totals))
        _check_sight(sheet, layout, _turned_on(left[:count], claims), findings)
        if left:
            run.read(layout.grids, sheet.number, left[:count])
        left = left[count:]
        job.advance(VERIFYING, len(days) - len(left), len(days))
    if left:
        findings.fault("missing", None, f"The days from {left[0].date} on are missing.")
    check_answer_files(sorted(file.name for file in path.parent.iterdir()), claims, findings)
    run.finish()


class _DayFile(NamedTuple):
    name: str
    day: ColumnDay
    size: Size | None  # not known for an answer alone that is drawn at another day's width
    alone: Claim | None = None  # if it holds only this puzzle's grid or answer
    is_answer: bool = False


def _day_files(claims: Claims) -> list[_DayFile]:
    is_separate = f"{claims.puzzles[0].date}-grid.pdf" in claims.files
    files = []
    for day in days_of(claims):
        size = Size(*(day.puzzles[0].artwork or claims.order.trim))
        files.append(_DayFile(f"{day.date}.pdf", day, size))
        for claim in day.puzzles if is_separate else ():
            ending = f"{place_in_name(claim)}.pdf"
            grid, answer = (Size(size.width, high) for high in claim.heights or (size.width,) * 2)
            files.append(_DayFile(f"{day.date}-grid{ending}", day, grid, claim))
            if not is_held(claim):
                files.append(_DayFile(f"{day.date}-answer{ending}", day, answer, claim, True))
        for claim in filter(is_held, day.due if is_separate else ()):
            files.append(_DayFile(f"{answer_file(claim, day.date)}.pdf", day, None, claim, True))
    return files


def check_days(folder: Path, claims: Claims, findings: Findings, job: Job) -> None:
    """Check the PDF files of each of a column's days."""
    run, label, shapes = DayChain(claims, findings), findings.file, ShapeNames()
    files = _day_files(claims)
    tasks = (
        (
            folder / file.name,
            claims.order,
            file.size,
            set() if file.alone else _turned_on([file.day], claims),
            claims.places_in(file.name),
            claims.asked.ink,
        )
        for file in files
    )
    with closing(ordered_map(_read_artwork, tasks, job.cores, len(files))) as artworks:
        for done, (file, artwork) in enumerate(zip(files, artworks, strict=True), 1):
            job.advance(VERIFYING, done, len(files))
            findings.file = file.name
            if not artwork:
                findings.fault(
                    "file", None, "The file is missing, damaged or not a PDF.", "Build again."
                )
                continue
            layout, codes, faults, figures, marked = artwork
            shapes.rename(layout.symbols, figures)
            for fault in faults:
                findings.fault(*fault)
            if file.alone:
                run.read_alone(layout.grids, file.alone, file.is_answer)
                continue
            assert file.size
            puzzles, answers = run.read(layout.grids, 1, [file.day])
            _check_headings(puzzles, answers, layout.loose, claims, findings)
            _check_entry_cells(marked, puzzles, findings)
            due = claims.asked.says.get(file.name, ())
            check_statements(due, layout.loose, file.size.height, findings)
            check_notes(file.day.puzzles, layout.loose, 1, findings)
            check_note_order(
                ((grid, claim) for claim, grid, _ in puzzles), layout.loose, 1, findings
            )
            _check_codes(codes, file.day.puzzles, findings)
    findings.file = label
    run.finish()
    findings.passed("numbers and grades are true", *_UNPROVED, "number", "grade")
    inks = f"black ink, {claims.asked.ink}" if claims.asked.ink else "black ink"
    findings.passed(f"each has its size, in {inks} and embedded fonts", "file", "size", "ink")
    report_notes(claims.puzzles, findings)
    if any(claim.is_prize for claim in claims.puzzles):
        findings.passed(
            "each prize puzzle has entry cells, and none is a given", *_UNPROVED, "prize"
        )
    findings.passed(
        "every letter, line and mark can be seen on a picture of it", "file", sight.KIND
    )


def _check_codes(codes: Sequence[Code], day: Sequence[Claim], findings: Findings) -> None:
    for code in codes:
        if not any(opens(code.text, claim.puzzle) for claim in day):
            findings.fault("code", 1, "A QR code cannot be scanned, or opens another puzzle.")
    if len(codes) < sum(claim.has_code for claim in day):
        findings.fault("code", 1, "A QR code is missing.")


def _check_entry_cells(
    marked: Sequence[Rect], puzzles: Sequence[_Found], findings: Findings
) -> None:
    """Check that each prize puzzle has marked cells, and that no other puzzle has any."""
    for claim, grid, _ in puzzles:
        has_marks = any(grid.extent.overlaps(cell) for cell in marked)
        if has_marks != claim.is_prize:
            cause = (
                "has entry cells but no prize" if has_marks else "has a prize but no entry cells"
            )
            findings.fault("prize", 1, f"Number {claim.number} {cause}.")


def _read_artwork(
    task: tuple[Path, PrintOrder, Size | None, set[bool], PuzzlePlaces, str],
) -> tuple[PageContents, list[Code], list[Fault], list[Figure], list[Rect]] | None:
    """Return a day's contents, codes, faults, figures and entry cells, or None if it is damaged.

    The task's set says whether the answers should be upside down, the right way up, or both.
    Its last item is the name of any spot ink.
    """
    (path, order, size, turned, where, ink), findings, shapes = task, Findings(""), ShapeNames()
    try:
        (sheet,), (_, (facts,)) = read_pages(path), read_facts(path)
    except (Unreadable, ValueError):
        return None
    sheet, marked = without_marks(sheet)
    if not all(is_blank(cell, sheet) for cell in marked):
        findings.fault("prize", 1, "A cell that is marked for the prize is already filled in.")
    layout = read_contents(sheet, shapes, where)
    if size and not is_size(sheet, size):
        with measuring(order.is_metric):  # this may be another process
            findings.fault("size", 1, f"The artwork is not {size}.")
    if facts.turned:
        findings.fault(sight.KIND, 1, "The page is turned on its side or upside down.")
    else:
        _check_sight(sheet, layout, turned, findings)
    legibility.check_text(sheet, order.smallest_type, findings)
    colors = facts.uses.colors - ({OTHER} if ink and facts.spaces == {ink} else set())
    if facts.uses.loose_fonts or None in map(black_in, colors):
        findings.fault("ink", 1, "It has coloured ink, or a font that is not embedded.")
    return layout, codes_on(sheet, path), findings.every, shapes.known, marked


def _check_headings(
    puzzles: Sequence[_Found],
    answers: Sequence[_Found],
    loose: list[TextRun],
    claims: Claims,
    findings: Findings,
) -> None:
    """Check the words over each of a day's puzzles and answers."""
    for claim, grid, proved in puzzles:
        # Format 1 has no artwork's size, and its heading may be anywhere.
        for_grid = (
            [grid] if claim.artwork else [grid._replace(above=own) for own in lines_of(loose)]
        )
        number = claims.asked.number.replace("{number}", str(claim.number))
        lines = [squeezed(text_of(own.above)) for own in for_grid if is_numbered(own, number)]
        if not lines:
            findings.fault("number", 1, f"It is not numbered {claim.number}.")
        elif proved and not any(
            ends_in_grade(line, proved.grade, claims.wording) for line in lines
        ):
            findings.fault("grade", 1, f"It is not marked {proved.grade}, which is its grade.")
        check_kind(grid, claim, claims.wording, 1, findings)
    for claim, grid, _ in answers if claims.asked.names_answers else ():
        if answers[1:] or puzzles[1:] or is_held(claim):
            check_caption(grid, loose, claim, claims, findings)
