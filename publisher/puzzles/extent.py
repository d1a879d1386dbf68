"""The shape of a drawn puzzle, which is all that the fitter needs to know of it."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, inf
from typing import NamedTuple

from publisher.base.units import INCH
from publisher.page.values import Box

LARGEST_DIGIT = 0.86  # of its cell
FEWEST_CELLS = 6.5  # a grid of fewer is given this much room, since children write large
UNDER_GRID = 0.7  # lines between a grid and the list below it
WORTH_SPREADING = 1.05  # how much larger a grid must be, if its list is to be wider than it


def line_scale(cell: float) -> float:
    """Return how much heavier a line is drawn in a cell of this width than in half an inch."""
    return float((cell / (INCH / 2)) ** 0.55)


class Blank(NamedTuple):
    """A cell that the reader writes in, with its place in the drawn puzzle and its solution."""

    row: int
    column: int
    box: Box
    value: object


class Line(NamedTuple):
    """A word, a clue or a heading in a puzzle's list."""

    text: str
    number: str = ""  # a clue's, which hangs on its left
    is_heading: bool = False
    has_box: bool = False  # for the reader to tick
    is_ticked: bool = False


class Listing(NamedTuple):
    """The words or clues that go with a grid, and the title that goes over it."""

    lines: tuple[Line, ...] = ()
    title: str = ""
    bank: tuple[str, ...] = ()  # a label and then words, which run on in a box under the columns

    @classmethod
    def to_tick(cls, words: Iterable[str], title: str = "") -> "Listing":
        """Return a list of words, each with a box to tick."""
        return cls(tuple(Line(word, has_box=True) for word in words), title)


class ListSize(NamedTuple):
    """The measures of a section's lists, in points. `layout.lists.size_of` works them out."""

    items: int
    width: float  # of the narrowest column, with the space after it
    line: float  # the height of each
    is_beside: bool = False  # in one column on the right; otherwise in columns below
    title: float = 0  # the height that titles take, over the grid
    title_width: float = 0  # the least that the longest can take
    # For lists that are not one line to an item: the height, given `width` and `is_beside`.
    heights: tuple[Callable[[float, bool], float], ...] = ()

    @classmethod
    def holding(cls, sizes: Sequence["ListSize"]) -> "ListSize":
        """Return measures with room for any of these lists."""
        if len(sizes) == 1:
            return sizes[0]
        most = cls(*map(max, zip(*(size[:-1] for size in sizes), strict=True)))
        return most._replace(heights=tuple(size.height_if for size in sizes))

    def columns(self, width: float) -> int:
        """Return how many columns a word or clue list takes, in a puzzle of this width."""
        if self.is_beside or not self.items:
            return 1
        return max(1, min(self.items, int(width / self.width + 1e-6)))

    def height(self, width: float) -> float:
        """Return the height of the list, in a puzzle of this width."""
        return self.height_if(width, self.is_beside)

    def height_if(self, width: float, is_beside: bool) -> float:
        """Return the height that the list would have beside the grid, or below it."""
        if self.heights:
            return max(height(width, is_beside) for height in self.heights)
        return ceil(self.items / (1 if is_beside else self.columns(width))) * self.line


class Extent(NamedTuple):
    """A grid's size in cells, and any list. A `width` is that of the grid and the list together."""

    across: float
    down: float
    largest_type: float = LARGEST_DIGIT  # the most of a cell that its smallest type can take
    list_size: ListSize | None = None
    widest_grid: float = inf  # set where a grid is narrower than the list below it

    @classmethod
    def holding(cls, extents: Iterable["Extent"]) -> "Extent":
        """Return a puzzle shape with room for any of these shapes, all drawn at one width."""
        extents = list(extents)
        across = max(extent.across for extent in extents)
        down = max(extent.down * (across / extent.across) for extent in extents)
        lists = dict.fromkeys(extent.list_size for extent in extents if extent.list_size)
        return cls(
            across,
            across if all(extent.across == extent.down for extent in extents) else down,
            min(extent.largest_type for extent in extents),
            ListSize.holding(list(lists)) if lists else None,
        )

    @property
    def bare(self) -> "Extent":
        """The shape of the grid alone."""
        return Extent(self.across, self.down, self.largest_type)

    @property
    def unlisted(self) -> "Extent":
        """The shape of the grid and its title, when the list is on another page."""
        size = self.list_size
        titled = size and ListSize(0, 0, size.line, title=size.title, title_width=size.title_width)
        return self.bare._replace(list_size=titled)

    def forms(self, width: float = 0, height: float = 0) -> list["Extent"]:
        """Return a puzzle's possible layouts: its word list below the grid, and beside it.

        In a box of a given size, a long list may also take the whole width, under a narrower grid.
        A puzzle with no list has just one layout.
        """
        if not (size := self.list_size) or not size.items:
            return [self]
        below, beside = (
            self._replace(list_size=size._replace(is_beside=side), widest_grid=inf)
            for side in (False, True)
        )
        if width <= 0:
            return [below, beside]
        left = height - below.height(width) + below.grid_height(width)
        grid = left * self.across / self.down
        is_worthwhile = WORTH_SPREADING * below.widest(width, height) < grid < width
        return [below, beside, *([below._replace(widest_grid=grid)] if is_worthwhile else [])]

    def placed_like(self, other: "Extent") -> "Extent":
        """Return this puzzle shape with its word list placed as `other` has it."""
        if not (size := self.list_size) or not size.items:
            return self
        if other.beside and other.list_size:
            size = size._replace(width=max(size.width, other.list_size.width))
        placed = size._replace(is_beside=bool(other.beside))
        return self._replace(list_size=placed, widest_grid=other.widest_grid)

    @property
    def beside(self) -> float:
        """The width that a word or clue list takes beside the grid, or 0 if none is there."""
        size = self.list_size
        return size.line + size.width if size and size.is_beside else 0

    def grid_width(self, width: float) -> float:
        """Return the width of a puzzle's grid, when the whole puzzle is `width` wide."""
        return min(width - self.beside, self.widest_grid)

    def cell(self, width: float) -> float:
        """Return the width of one grid cell, when the whole puzzle is `width` wide."""
        return self.grid_width(width) / self.across

    def grid_height(self, width: float) -> float:
        """Return the height of a puzzle's grid, without its word list, at this width."""
        return self.grid_width(width) * (self.down / self.across)

    def height(self, width: float) -> float:
        """Return the height of a puzzle's grid, and any title and list, at this width."""
        grid, size = self.grid_height(width), self.list_size
        if not size:
            return grid
        if size.is_beside or not size.items:
            return size.title + max(grid, size.height(width))
        return size.title + grid + UNDER_GRID * size.line + size.height(width)

    def widest(self, width: float, height: float = inf) -> float:
        """Return the greatest width at which the puzzle fits a box, or 0 if it cannot fit."""
        most = width
        if self.widest_grid == inf:
            most = min(width, self.beside + height * (self.across / self.down))
        while self.list_size and most > 0 and self.height(most) > height + 1e-6:
            most -= 1
        return max(0, most)

    def least_width(self, smallest_type: float) -> float:
        """Return the narrowest that a puzzle can be with no text under `smallest_type`."""
        grid, size = self.across * smallest_type / self.largest_type, self.list_size
        if grid > self.widest_grid:
            return inf
        return max(grid + self.beside, size.width, size.title_width) if size else grid

    def comfortable_width(self, cell: float) -> float:
        """Return a puzzle's preferred printed width, given a comfortable cell width.

        Large grids accept smaller cells.
        """
        return (
            max(FEWEST_CELLS, min(self.across, 9 + 0.65 * (self.across - 9))) * cell + self.beside
        )
