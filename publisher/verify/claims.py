"""What `puzzles.json` says was printed. None of it is trusted, but checked against the files."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StringConstraints

from publisher.base.units import Size
from publisher.config.assets.printer import Paper, Printer
from publisher.puzzles.registry import family_names

Points = Annotated[float, Field(ge=0, le=100_000)]
Offset = Annotated[float, Field(ge=-100_000, le=100_000)]
Area = tuple[Offset, Offset, Offset, Offset]  # its left, top, width and height, from the top left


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

    def places_in(self, file: str) -> PuzzlePlaces:
        """Return what is needed to find the puzzles in a file."""
        types = dict.fromkeys(claim.puzzle.type for claim in (*self.puzzles, *self.previous))
        return PuzzlePlaces(tuple(types), self.regions.get(file, []))
