"""Checks the PDF files of a column's days: their grids, headings, codes, sizes and inks."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from publisher.base.job import VERIFYING, Job
from publisher.base.units import Size, measuring
from publisher.base.workers.spread import ordered_map
from publisher.verify.check.answer_days import (
    ColumnDay,
    answer_file,
    check_caption,
    days_of,
    is_held,
    place_in_name,
)
from publisher.verify.check.day_chain import (
    IN_DOUBT,
    DayChain,
    FoundGrid,
    check_day_sight,
    turned_on,
)
from publisher.verify.check.notes import check_notes, report_notes
from publisher.verify.check.wording import check_kind, check_statements
from publisher.verify.check.words import opens
from publisher.verify.claims import Claim, Claims, PrintOrder, PuzzlePlaces
from publisher.verify.findings import Fault, Findings
from publisher.verify.press import legibility, sight
from publisher.verify.press.interior import is_size
from publisher.verify.read.cards import ends_in_grade, is_numbered, squeezed
from publisher.verify.read.codes import Code, codes_on
from publisher.verify.read.entry_marks import is_blank, without_marks
from publisher.verify.read.grids import PageContents, read_contents
from publisher.verify.read.inks import OTHER, black_in
from publisher.verify.read.lines import lines_of, text_of
from publisher.verify.read.page import Figure, Rect, TextRun, Unreadable
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.shapes import ShapeNames
from publisher.verify.read.structure import read_facts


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
            set() if file.alone else turned_on([file.day], claims),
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
            check_notes(((grid, claim) for claim, grid, _ in puzzles), layout.loose, 1, findings)
            _check_codes(codes, file.day.puzzles, findings)
    findings.file = label
    run.finish()
    findings.passed("numbers and grades are true", *IN_DOUBT, "number", "grade")
    inks = f"black ink, {claims.asked.ink}" if claims.asked.ink else "black ink"
    findings.passed(f"each has its size, in {inks} and embedded fonts", "file", "size", "ink")
    report_notes(claims.puzzles, findings)
    if any(claim.is_prize for claim in claims.puzzles):
        findings.passed(
            "each prize puzzle has entry cells, and none is a given", *IN_DOUBT, "prize"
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
    marked: Sequence[Rect], puzzles: Sequence[FoundGrid], findings: Findings
) -> None:
    """Check that each prize puzzle has marked cells, and that no other puzzle has any."""
    for claim, grid, _ in puzzles:
        has_marks = any(grid.extent.overlaps(cell) for cell in marked)
        if has_marks != claim.is_prize:
            has = "entry cells but no prize" if has_marks else "a prize but no entry cells"
            findings.fault("prize", 1, f"Number {claim.number} has {has}.")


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
        check_day_sight(sheet, layout, turned, findings)
    legibility.check_text(sheet, order.smallest_type, findings)
    colors = facts.uses.colors - ({OTHER} if ink and facts.spaces == {ink} else set())
    if facts.uses.loose_fonts or None in map(black_in, colors):
        findings.fault("ink", 1, "It has coloured ink, or a font that is not embedded.")
    return layout, codes_on(sheet, path), findings.every, shapes.known, marked


def _check_headings(
    puzzles: Sequence[FoundGrid],
    answers: Sequence[FoundGrid],
    loose: list[TextRun],
    claims: Claims,
    findings: Findings,
) -> None:
    """Check the words over each of a day's puzzles and answers."""
    for claim, grid, proved in puzzles:
        # Format 1 has no artwork's size, and its heading may be anywhere.
        found = [grid.above] if claim.artwork else lines_of(loose)
        if claim.artwork and len(apart := lines_of(grid.above)) > 1:
            found += apart[-1:]  # a title such as a year can pass for a tall number, with its line
        for_grid = [grid._replace(above=own) for own in found]
        number = claims.asked.number.replace("{number}", str(claim.number))
        lines = [squeezed(text_of(own.above)) for own in for_grid if is_numbered(own, number)]
        if not lines:
            findings.fault("number", 1, f"It is not numbered {claim.number}.")
        elif proved and not any(ends_in_grade(one, proved.grade, claims.wording) for one in lines):
            findings.fault("grade", 1, f"It is not marked {proved.grade}, which is its grade.")
        check_kind(grid, claim, claims.wording, 1, findings)
    for claim, grid, _ in answers if claims.asked.names_answers else ():
        if answers[1:] or puzzles[1:] or is_held(claim):
            check_caption(grid, loose, claim, claims, findings)
