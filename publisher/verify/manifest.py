"""Reads `puzzles.json` into claims, or says that it is damaged."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints

from publisher.base.errors import InputError, Invalid, Place, Problem, quoted
from publisher.base.job import checkpoint
from publisher.base.manifest import FILE, manifest_fields
from publisher.base.units import Size
from publisher.config.assets.printer import printer_from, read_printer
from publisher.puzzles.records import checksum, family_in
from publisher.puzzles.symbols import DIGITS, OWN_SYMBOLS
from publisher.verify.claims import Claim, Claims, Intended, Points, PrintOrder, Region, Wording

Day = Annotated[str, StringConstraints(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
FileName = Annotated[str, StringConstraints(pattern=r"^((listing|images)/)?[^/\\\x00]{1,200}$")]


class _LastIssue(BaseModel):
    date: Day
    others: list[dict[str, Any]] = Field(default=[], alias="with")


class _Head(BaseModel):
    kind: Literal["book", "worksheet", "column"]
    files: list[FileName]
    digests: dict[FileName, str] = {}
    page_digests: dict[FileName, str] = {}
    regions: dict[FileName, list[Region]] = {}
    dates: tuple[Day, Day] | None = None
    previous: _LastIssue | None = None
    held: list[dict[str, Any]] | None = None
    print: Intended
    wording: Wording


class _Spot(BaseModel):
    page: int


class _Listed(BaseModel):
    number: int
    difficulty: str
    printed: _Spot
    answer: _Spot | None = None
    symbols: str = DIGITS
    sheet: str = ""
    shared: str = ""
    part: tuple[Literal[1, 2, 3, 4], Literal[1, 2, 4]] = (1, 1)
    code: bool = False
    artwork: tuple[Points, Points] | None = None
    heights: tuple[Points, Points] | None = None
    list_at: tuple[int, Points] | None = None
    date: Day = ""
    slot: str = ""
    feature: str = ""
    printed_title: str = ""
    answer_due: Day = ""
    prize: bool = False
    note: str = ""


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
    numbers = Counter((claim.sheet, claim.feature, claim.number) for claim in puzzles)
    for (*_, number), count in numbers.items():
        if count > 1:
            raise Invalid(f"It lists puzzle {number} twice.")
    previous = _unanswered(data, head.print)
    if head.print.answer_day == "same":
        puzzles = [claim._replace(answer_due=claim.answer_due or claim.date) for claim in puzzles]
    for at, claim in enumerate(previous):
        # If none of these days uses its pictures, its answer is printed in digits.
        is_own = any(ord(symbol) in OWN_SYMBOLS for symbol in claim.symbols)
        if is_own and not any(other.symbols == claim.symbols for other in puzzles):
            previous[at] = claim._replace(symbols=DIGITS)
    asked, order = head.print, _order(head.print, place)
    if any((said.puzzle or 0) >= len(puzzles) for some in asked.says.values() for said in some):
        raise ValueError
    return Claims(
        head.kind,
        head.files,
        order,
        head.wording,
        puzzles,
        head.digests,
        head.page_digests,
        previous,
        asked,
        head.regions,
    )


def _unanswered(data: dict[str, Any], asked: Intended) -> list[Claim]:
    """Return the puzzles from before a column's first day whose answers were still to come."""
    last, held = data.get("previous"), list(map(_claim, data.get("held") or ()))
    # Until format 4, a column of same-day answers took none over.
    if not last or (data["format"] < 4 and asked.answer_day == "same"):
        return []
    before = map(_claim, [*last.get("with", ()), last])
    owed = [*held, *(claim for claim in before if not claim.answer_due)]
    return sorted(owed, key=lambda claim: (claim.date, claim.turn))


def _claim(fields: Any) -> Claim:
    checkpoint()
    entry, family = _Listed.model_validate(fields), family_in(fields)
    puzzle = family.load(fields)
    solution = family.load_solution(fields, puzzle)
    pages = entry.printed.page, entry.answer.page if entry.answer else None
    turn = entry.date and entry.slot.startswith(entry.date) and entry.slot.partition("/")[2]
    return Claim(
        puzzle,
        solution,
        entry.difficulty,
        *pages,
        entry.symbols,
        entry.number,
        entry.sheet,
        entry.date,
        fields.get("ladder", 1) == family.ladder or fields.get("check") != checksum(fields),
        entry.code,
        entry.artwork,
        entry.shared,
        entry.part,
        entry.heights,
        entry.list_at,
        int(turn or 1),
        entry.feature,
        entry.printed_title,
        entry.answer_due,
        entry.prize,
        entry.note,
    )


def _order(asked: Intended, place: Place) -> PrintOrder:
    printer = (
        printer_from(asked.rules, place)
        if asked.rules
        else read_printer(_locate_printer(asked.printer, place), place, asked.binding)
    )
    paper = next((paper for paper in printer.papers if paper.name == asked.paper), None)
    if paper is None:
        raise Invalid(f"There is no paper called {quoted(asked.paper)} at {printer.name}.")
    return PrintOrder(
        printer,
        Size(*asked.trim),
        paper,
        asked.spine,
        asked.smallest_type,
        asked.bleed,
        asked.is_metric,
    )


def _locate_printer(printer: str, manifest: Place) -> str:
    """Return a printer's name or its file's path, looking near the manifest if the file has moved.

    Format 1 of the manifest stored a printer file's whole path.
    """
    parts = re.split(r"[/\\]", printer)
    if len(parts) == 1 or Path(printer).is_file():
        return printer
    tails = [Path(*parts[-length:]) for length in range(min(4, len(parts) - 1), 0, -1)]
    moved = (folder / tail for folder in Path(manifest.file).resolve().parents for tail in tails)
    return str(next((path for path in moved if path.is_file()), printer))
