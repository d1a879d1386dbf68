"""What `puzzles.json` says was printed. None of it is trusted, but checked against the files."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StringConstraints

from publisher.base.errors import InputError, Invalid, Place, Problem, quoted
from publisher.base.job import checkpoint
from publisher.base.manifest import FILE, manifest_fields
from publisher.base.units import Size
from publisher.config.assets.printer import Paper, Printer, printer_from, read_printer
from publisher.puzzles.records import checksum, family_in
from publisher.puzzles.registry import family_names
from publisher.puzzles.symbols import DIGITS, OWN_SYMBOLS

Points = Annotated[float, Field(ge=0, le=100_000)]
Offset = Annotated[float, Field(ge=-100_000, le=100_000)]
Area = tuple[Offset, Offset, Offset, Offset]  # its left, top, width and height, from the top left
Day = Annotated[str, StringConstraints(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
FileName = Annotated[str, StringConstraints(pattern=r"^((listing|images)/)?[^/\\\x00]{1,200}$")]


class Wording(BaseModel):
    grades: dict[str, str]
    answer_on: str  # these two name no page unless they have {page}
    puzzle_on: str
    answers_on: list[str] = []  # in a footer
    kinds: dict[str, str] = {}  # the name of every kind of puzzle
    usual_kind: str = ""  # the name of plain Sudoku
    own: list[str] = []  # the user's titles for sections, which may say anything


class Statement(NamedTuple):
    """Words that a page must have."""

    page: int
    kind: Literal[
        "title",
        "heading",
        "running head",
        "tab",
        "caption",
        "cover",
        "contents",
        "hint",
        "link",
        "source",
        "opener",
    ]
    text: str
    heading: str = ""  # a contents line's heading; for a third hint, "row" or "column" comes first
    leads_to: int = 0
    puzzle: Annotated[int, Field(ge=0)] | None = None  # the index of its puzzle
    box: Area | None = None


class Region(NamedTuple):
    """Where a puzzle or an answer is on a page."""

    page: int
    type: Annotated[str, StringConstraints(pattern=f"^({'|'.join(family_names())})$")]
    box: Area
    is_upside_down: bool = False
    title: Area | None = None  # its box, if that is outside `box`


class Intended(BaseModel):
    printer: str
    rules: dict[str, Any] | None = None
    trim: tuple[Points, Points]
    paper: str
    spine: Points | None = None
    smallest_type: Points = 0
    is_metric: bool = False
    answers: bool = True
    answer_day: Literal["next", "same"] = "next"
    ink: str = ""  # the name of a column's spot colour
    names_answers: bool = False  # whether a page's answers stand under their names and numbers
    number: str = "{number}"
    says: dict[str, list[Statement]] = {}  # by file, as the next two are
    blanks: dict[str, list[int]] = {}
    foreign: dict[str, list[int]] = {}  # pages of the user's own
    covers: dict[str, list[int]] = {}  # the front, where it opens a book for home
    barcode: str = ""
    summary: tuple[int, str] | None = None  # the count and grades that a title page or cover gives
    bleed: Points = 0  # on the outer sides, if any ink runs to the edge
    dated: list[str] = []  # the week and the date, on each sheet and each page of a key
    everyone: str = ""  # heads an answer that is the whole class's, in a key that shows it once
    omits: list[str] = []  # captions
    binding: Literal["paperback", "hardcover", "coil", "booklet"] = "paperback"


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


class Claim(NamedTuple):
    """One puzzle, as the manifest has it. Its puzzle and solution are of its family's types."""

    puzzle: Any
    solution: Any
    difficulty: str
    page: int
    answer_page: int | None
    symbols: str
    number: int
    sheet: str  # whose it is, in a worksheet
    date: str
    is_rated_as_now: bool  # False if another version of the ladder rated it
    has_code: bool
    artwork: tuple[float, float] | None = None  # a day's own size
    shared: str = ""  # names those who get the same puzzle under this number
    part: tuple[int, int] = (1, 1)  # which sheet of how many that are cut from its page
    heights: tuple[float, float] | None = None  # of its grid and its answer alone, unless square
    list_at: tuple[int, float] | None = None  # the page and top of a list that is not by its grid
    turn: int = 1  # the rest are for a column; this is its place among its day's puzzles
    feature: str = ""  # the sequence that its number is in
    title: str = ""
    answer_due: str = ""  # the first date for its answer, unless that is for the next issue
    is_prize: bool = False
    note: str = ""  # the user's, in a publication of any kind


class PrintOrder(NamedTuple):
    """What the printer is asked for."""

    printer: Printer
    trim: Size
    paper: Paper
    spine: float | None
    smallest_type: float
    bleed: float = 0
    is_metric: bool = False  # whether messages give lengths in millimetres

    @property
    def page(self) -> Size:
        """The size of a page, including any bleed."""
        every, (width, height) = self.printer.bleed, self.trim
        return Size(width + (2 * every or self.bleed), height + 2 * (every or self.bleed))

    def trimmed(self, page: int) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top of a page once its bleed is cut off."""
        bottom = self.printer.bleed or self.bleed
        left = self.printer.bleed if page % 2 else bottom
        return left, bottom, left + self.trim.width, bottom + self.trim.height

    @property
    def least_type(self) -> float:
        return max(self.printer.smallest_type, self.smallest_type)


class PuzzlePlaces(NamedTuple):
    """The types of puzzle that a file may hold, and the regions that the manifest gives for it."""

    types: tuple[str, ...]
    regions: list[Region]


class Claims(NamedTuple):
    kind: str
    files: list[str]
    order: PrintOrder
    wording: Wording
    puzzles: list[Claim]
    digests: dict[str, str]
    page_digests: dict[str, str]
    previous: list[Claim]  # a column's earlier puzzles whose answers are still owed
    asked: Intended
    regions: dict[str, list[Region]]  # by file

    def places_in(self, file: str) -> "PuzzlePlaces":
        """Return what is needed to find the puzzles in a file."""
        types = dict.fromkeys(claim.puzzle.type for claim in (*self.puzzles, *self.previous))
        return PuzzlePlaces(tuple(types), self.regions.get(file, []))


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
        int(entry.slot.partition("/")[2] or 1)
        if entry.date and entry.slot.startswith(entry.date)
        else 1,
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
