"""What a page is made of. Lengths are points, from the top left corner, with y running down."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from publisher.base.units import Size

if TYPE_CHECKING:  # these load large libraries
    from publisher.page.borrowed import PdfPage
    from publisher.page.fonts import Font
    from publisher.page.pictures import Picture, Veil
    from publisher.page.printout import Area


class Color(NamedTuple):
    red: float
    green: float
    blue: float

    @property
    def is_grey(self) -> bool:
        return self.red == self.green == self.blue

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def luminance(self) -> float:
        """The relative luminance, as the guidelines on accessible contrast (WCAG) define it."""
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Color") -> float:
        low, high = sorted((self.luminance, other.luminance))
        return (high + 0.05) / (low + 0.05)

    def towards(self, other: "Color", share: float) -> "Color":
        """Return this colour blended with `other`, where `share` runs from 0 (none) to 1 (all)."""
        return Color(*(own + share * (its - own) for own, its in zip(self, other, strict=True)))


def tint(ink: float) -> Color:
    """Return the grey that this much black ink makes, from 0 (white) to 1 (black)."""
    return Color(1 - ink, 1 - ink, 1 - ink)


BLACK, WHITE = tint(1), tint(0)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> float:
        return self.left + self.width / 2

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def within(self, other: "Box") -> "Box":
        """Return the intersection of the two boxes, which has no area if they do not overlap."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(0, right - left), max(0, bottom - top))

    def fitting(self, width: float, height: float) -> "Box":
        """Return the largest box of these proportions that fits in this one, centred in it."""
        scale = min(self.width / width, self.height / height)
        wide, high = scale * width, scale * height
        return Box(self.centre - wide / 2, self.middle - high / 2, wide, high)

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Stroke(NamedTuple):
    """The style of a line. A solid line ends square, past its end, so that corners are clean."""

    width: float
    color: Color = BLACK
    dash: tuple[float, ...] = ()
    is_round: bool = False  # at its ends and its bends

    @property
    def cap(self) -> int:
        """The style of the line's ends, as PDF and PostScript number it."""
        return 1 if self.is_round else 0 if self.dash else 2


# ("M", x, y) moves, ("L", x, y) draws a line, ("C", six numbers) a curve, and ("Z",) closes.
Segment = tuple[str, *tuple[float, ...]]


class Path(NamedTuple):
    segments: tuple[Segment, ...]
    fill: Color | None = None
    stroke: Stroke | None = None


class Text(NamedTuple):
    """A run of characters in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: "Font"
    size: float
    color: Color = BLACK
    is_from_right: bool = False
    narrowing: float = 1  # its width, as a share of what the font would give it


class Image(NamedTuple):
    """A picture that fills a box. What does not fit is cropped evenly."""

    picture: "Picture"
    box: Box
    veils: tuple["Veil", ...] = ()
    keeps_pixels: bool = False  # at any size, so that a file need hold it only once


class Borrowed(NamedTuple):
    """A page of a user's PDF, scaled to a box."""

    page: "PdfPage"
    box: Box
    pictured: "Area | None"  # the part that is printed as a picture, or None to copy its vectors


class Link(NamedTuple):
    """An area that leads to a page or a web address on a screen. It leaves no ink."""

    box: Box
    target: int | str


class Subject(NamedTuple):
    """A note of what an area shows, so that the area can be pointed at. No file holds it."""

    box: Box
    shown: object
    is_upside_down: bool = False
    title: Box | None = None  # where its title is, if that stands outside `box`


class Phrase(NamedTuple):
    """A note of the words that an area is meant to show, for `verify`. No file holds it."""

    box: Box
    text: str


Turn = tuple[float, float, float, float]  # where a step right leads, and then a step down
UPRIGHT: Turn = (1, 0, 0, 1)


def turn(degrees: float = 0, scale: float = 1) -> Turn:
    """Return the matrix that rotates clockwise by `degrees` and scales by `scale`."""
    across, down = (round(scale * ratio(radians(degrees)), 9) for ratio in (cos, sin))
    return across, down, -down, across


class Group(NamedTuple):
    """Items that are placed together."""

    items: Sequence["Item"]
    x: float = 0
    y: float = 0
    turn: Turn = UPRIGHT  # about its own origin
    clip: Box | None = None  # in the group's own coordinates; only a PDF heeds it


@dataclass(frozen=True, eq=False)
class Stamp:
    """Items that recur, which a file need hold only once. They lie within `size`."""

    items: Sequence["Item"]
    size: Size


@dataclass(frozen=True)
class Emblem(Stamp):
    """A stamp that stands for a symbol and is marked as one object. Equal ones are stored once."""

    items: tuple["Item", ...]


class Artwork(Stamp):
    """A stamp that is only decoration, and is marked as one picture. It may be cropped."""


Item = Path | Text | Image | Borrowed | Link | Subject | Phrase | Group | Stamp


class Page(NamedTuple):
    size: Size
    items: Sequence[Item]
    trim: Box | None = None  # what is left of it when its bleed is cut off
    bookmark: str = ""


class LazyPages(Sequence[Page]):
    """Pages that are drawn when they are asked for, so that a long book is never held whole."""

    def __init__(self, count: int, draw: Callable[[int], Page]) -> None:
        self._indexes, self._draw = range(count), draw

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, at: Any) -> Any:
        return self._draw(self._indexes[at])

    def __iter__(self) -> Iterator[Page]:
        return map(self._draw, self._indexes)


class SpotInk(NamedTuple):
    """A second ink beside black, with a printing plate of its own."""

    name: str
    color: Color

    def share_in(self, color: Color) -> float:
        """Return the tint of this ink, from 0 to 1, that is as dark as `color`."""
        return min(1, (1 - color.lightness) / (1 - self.color.lightness))


class Press(NamedTuple):
    """What the printer asks of a file."""

    navigation: bool = True
    metadata: bool = True
    pdfx: str | None = None  # the registered printing condition
    most_ink: int | None = None  # with this percentage, colours are CMYK
    color: bool = False
    lightest: float = 0  # greys are kept at least this dark
    is_clear: bool = False  # whether, in pixels, bare paper is transparent
    creator: str = "Puzzle Publisher"  # the program, as the metadata names it
    spot: SpotInk | None = None  # with this, every colour but grey is a tint of it


class Document(NamedTuple):
    """One file of pages."""

    name: str
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = ""
    press: Press = Press()
    dpi: int = 300  # for a format made of pixels
    description: str = ""  # alternative text, for readers who cannot see it


class Table(NamedTuple):
    """A file of rows: a CSV, plain lines, or a data merge."""

    name: str
    rows: Iterable[Sequence[str]]
    form: Literal["csv", "text", "merge"] = "csv"


def flattened(
    items: Iterable[Item], x: float = 0, y: float = 0, way: int = 1
) -> Iterator[tuple[Path | Text | Image, float, float, int]]:
    """Yield each path, text and image as (item, x, y, way), with the offset of its groups.

    `way` is -1 if the groups turn the item upside down, and otherwise 1. The groups must not
    rotate or scale it in any other way.
    """
    for item in items:
        if isinstance(item, Group):
            yield from flattened(
                item.items, x + way * item.x, y + way * item.y, way * int(item.turn[0])
            )
        elif isinstance(item, Stamp):
            yield from flattened(item.items, x, y, way)
        elif isinstance(item, Path | Text | Image):
            yield item, x, y, way


def trimmed(page: Page) -> Page:
    """Return a page with its bleed cut off."""
    trim = page.trim or Box(0, 0, *page.size)
    return Page(Size(trim.width, trim.height), [Group(page.items, -trim.left, -trim.top)])


def subjects_in(items: Iterable[Item]) -> Iterator[Subject]:
    """Yield each marker of where a puzzle is drawn, with its box in the page's coordinates."""
    for item in items:
        if type(item) is Subject:  # quicker than `isinstance`, on a page of digits
            yield item
        elif type(item) is Group:
            for subject in subjects_in(item.items):
                is_upside_down = subject.is_upside_down != (item.turn[0] < 0)
                title = subject.title and _placed(subject.title, item)
                yield Subject(_placed(subject.box, item), subject.shown, is_upside_down, title)


def phrases_in(items: Iterable[Item]) -> Iterator[Phrase]:
    """Yield each note of the words in an area, with its box in the page's coordinates."""
    for item in items:
        if isinstance(item, Phrase):
            yield item
        elif isinstance(item, Group):
            for box, text in phrases_in(item.items):
                yield Phrase(_placed(box, item), text)


def _placed(box: Box, group: Group) -> Box:
    right_x, right_y, down_x, down_y = group.turn
    corners = (box.left, box.top), (box.right, box.bottom)
    left, right = sorted(group.x + right_x * x + down_x * y for x, y in corners)
    top, bottom = sorted(group.y + right_y * x + down_y * y for x, y in corners)
    return Box(left, top, right - left, bottom - top)
