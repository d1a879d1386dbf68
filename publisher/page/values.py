"""What a page is made of. Lengths are points, from the top left corner, with y running down."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from publisher.page.fonts import Font
from publisher.page.pictures import Picture
from publisher.units import Size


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

    def towards(self, other: "Color", share: float) -> "Color":
        return Color(*(own + share * (its - own) for own, its in zip(self, other, strict=True)))


def tint(ink: float) -> Color:
    """The grey that this much black ink makes, from 0 to 1."""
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

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Stroke(NamedTuple):
    """A solid line ends square, past its end point, so that corners are clean."""

    width: float
    color: Color = BLACK
    dash: tuple[float, ...] = ()
    is_round: bool = False  # at its ends and its bends

    @property
    def cap(self) -> int:
        """Its ends, as PDF and PostScript number them."""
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
    font: Font
    size: float
    color: Color = BLACK
    is_from_right: bool = False


class Image(NamedTuple):
    """A picture that fills a box. What does not fit is cropped evenly."""

    picture: Picture
    box: Box


class Link(NamedTuple):
    """An area that leads to a page on a screen. It leaves no ink."""

    box: Box
    page: int


class Group(NamedTuple):
    """Items that are placed together."""

    items: Sequence["Item"]
    x: float = 0
    y: float = 0
    turned: bool = False  # a quarter turn clockwise, as on a spine
    scale: float = 1


@dataclass(frozen=True, eq=False)
class Stamp:
    """Items that recur, which a file need hold only once. They lie within `size`."""

    items: Sequence["Item"]
    size: Size


Item = Path | Text | Image | Link | Group | Stamp


class Page(NamedTuple):
    size: Size
    items: Sequence[Item]
    bleed: float = 0  # how much of each side is trimmed off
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


class Press(NamedTuple):
    """What the printer asks of a file."""

    navigation: bool = True
    metadata: bool = True
    pdfx: str | None = None  # the registered printing condition
    most_ink: int | None = None  # with this percentage, colours are CMYK
    color: bool = False


class Document(NamedTuple):
    """One file of pages."""

    name: str
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = ""
    press: Press = Press()
    dpi: int = 300  # for a format made of pixels
    description: str = ""  # for those who cannot see it


class Table(NamedTuple):
    """A CSV file."""

    name: str
    rows: Iterable[Sequence[str]]


def flattened(
    items: Iterable[Item], x: float = 0, y: float = 0
) -> Iterator[tuple[Path | Text, float, float]]:
    """Each path and text with the offset of its groups, which must not be turned or scaled."""
    for item in items:
        if isinstance(item, Group):
            yield from flattened(item.items, x + item.x, y + item.y)
        elif isinstance(item, Stamp):
            yield from flattened(item.items, x, y)
        elif isinstance(item, Path | Text):
            yield item, x, y
