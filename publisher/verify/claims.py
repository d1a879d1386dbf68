"""What `puzzles.json` says was printed. None of it is trusted: the files are held up to it."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StringConstraints

from publisher.config.assets.printer import Paper, Printer, printer_from, read_printer
from publisher.errors import InputError, Invalid, Place, Problem, quoted
from publisher.formats.manifest import FILE, manifest_fields
from publisher.formats.record import checksum, grid_from, puzzle_from
from publisher.job import checkpoint
from publisher.model import grades
from publisher.model.puzzle import SYMBOLS, Grid, Puzzle
from publisher.units import Size

Points = Annotated[float, Field(ge=0, le=100_000)]
FileName = Annotated[str, StringConstraints(pattern=r"^[^/\\\x00]{1,200}$")]
Reference = Annotated[str, StringConstraints(pattern=r"\{page\}")]


class Wording(BaseModel):
    grades: dict[str, str]
    answer_on: Reference
    puzzle_on: Reference


class _Print(BaseModel):
    printer: str
    rules: dict[str, Any] | None = None
    trim: tuple[Points, Points]
    paper: str
    spine: Points | None = None
    smallest_type: Points = 0
    answers: bool = True
    number: str = "{number}"


class _Head(BaseModel):
    kind: Literal["book", "worksheet", "column"]
    files: list[FileName]
    digests: dict[FileName, str] = {}
    page_digests: dict[FileName, str] = {}
    print: _Print
    wording: Wording


class _Spot(BaseModel):
    page: int


class _Listed(BaseModel):
    number: int
    difficulty: str
    printed: _Spot
    answer: _Spot | None = None
    symbols: str = SYMBOLS[1:]
    sheet: str = ""
    date: Annotated[str, StringConstraints(pattern=r"^[0-9-]*$")] = ""


class Claim(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    difficulty: str
    page: int
    answer_page: int | None
    symbols: str
    number: int
    sheet: str  # whose it is, in a worksheet
    date: str
    is_rated_as_now: bool  # and not by another version of the ladder


class PrintOrder(NamedTuple):
    """What the printer is asked for."""

    printer: Printer
    trim: Size
    paper: Paper
    spine: float | None
    smallest_type: float


class Claims(NamedTuple):
    kind: str
    files: list[str]
    order: PrintOrder
    wording: Wording
    puzzles: list[Claim]
    digests: dict[str, str]
    page_digests: dict[str, str]
    previous: Claim | None  # the rest are for a column
    answers: bool
    number: str  # how it is worded


def read_claims(folder: Path) -> Claims:
    path = folder / FILE
    fix = f"Name the folder that a build made, which holds {FILE}."
    try:
        if not folder.is_dir():
            raise InputError(Problem(f"There is no folder {folder}.", fix))
        if not path.exists():
            raise InputError(Problem(f"There is no {FILE} in {folder}.", fix))
    except OSError as error:
        raise InputError(Problem(f"{folder} cannot be read: {error.strerror}.", fix)) from None
    place, fix = Place(str(path)), "Put back a good copy, or build again."
    try:
        return _claims(manifest_fields(path, fix), place)
    except Invalid as mistake:
        cause, fix = mistake.cause, mistake.fix or fix
    except ValueError:
        cause = "It is cut short or damaged."
    raise InputError(Problem(cause, fix, place))


def _claims(data: dict[str, Any], place: Place) -> Claims:
    if "print" not in data:
        fix = "Build again into the same folder, which keeps the puzzles."
        raise Invalid("It does not say how the book was to be printed.", fix)
    head = _Head.model_validate(data)
    puzzles = list(map(_claim, data["puzzles"]))
    for (_, number), count in Counter((each.sheet, each.number) for each in puzzles).items():
        if count > 1:
            raise Invalid(f"It lists puzzle {number} twice.")
    previous = _claim(data["previous"]) if data.get("previous") else None
    asked, order = head.print, _order(head.print, place)
    return Claims(
        head.kind,
        head.files,
        order,
        head.wording,
        puzzles,
        head.digests,
        head.page_digests,
        previous,
        asked.answers,
        asked.number,
    )


def _claim(fields: Any) -> Claim:
    checkpoint()
    entry, puzzle = _Listed.model_validate(fields), puzzle_from(fields)
    solution = grid_from(fields, "solution", puzzle.rules)
    pages = entry.printed.page, entry.answer.page if entry.answer else None
    return Claim(
        puzzle,
        solution,
        entry.difficulty,
        *pages,
        entry.symbols,
        entry.number,
        entry.sheet,
        entry.date,
        fields.get("ladder", 1) == grades.LADDER or fields.get("check") != checksum(fields),
    )


def _order(asked: _Print, place: Place) -> PrintOrder:
    printer = (
        printer_from(asked.rules, place)
        if asked.rules
        else read_printer(_found(asked.printer, place), place)
    )
    paper = next((each for each in printer.papers if each.name == asked.paper), None)
    if paper is None:
        raise Invalid(f"There is no paper called {quoted(asked.paper)} at {printer.name}.")
    return PrintOrder(printer, Size(*asked.trim), paper, asked.spine, asked.smallest_type)


def _found(printer: str, manifest: Place) -> str:
    """Format 1 stored a printer file's whole path. If it has moved, it is looked for nearby."""
    parts = re.split(r"[/\\]", printer)
    if len(parts) == 1 or Path(printer).is_file():
        return printer
    tails = [Path(*parts[-length:]) for length in range(min(4, len(parts) - 1), 0, -1)]
    moved = (folder / tail for folder in Path(manifest.file).resolve().parents for tail in tails)
    return str(next((path for path in moved if path.is_file()), printer))
