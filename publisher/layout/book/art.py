"""A book's own puzzles, drawn as decoration: large, tilted, cropped or tiled, and in one ink.

The art never shows an answer. Its letters are outlines, and `verify` reads it as one picture.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from math import ceil, cos, radians, sin
from typing import NamedTuple

from publisher.base.units import Size
from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.outlines import outlined
from publisher.page.values import (
    WHITE,
    Artwork,
    Box,
    Color,
    Group,
    Item,
    Path,
    Stamp,
    Stroke,
    tint,
    turn,
)
from publisher.puzzles.extent import Extent
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

TILE_GAP = 0.09  # between tiled puzzles, as a share of one's side


class Exhibit(NamedTuple):
    """A puzzle to make art from, with its spot in the book."""

    spot: Spot
    graded: Graded

    def extent(self, design: Design) -> Extent:
        return self.spot.section.family.extent(self.spot.section, design)


def puzzle_art(
    design: Design,
    exhibit: Exhibit,
    box: Box,
    ink: Color | None = None,
    ground: Color = WHITE,
    tilt: float = 0,
    zoom: float = 1,
    anchor: tuple[float, float] = (0.5, 0.5),
) -> Item:
    """Draw one puzzle in a box, in `ink` on a `ground` that the caller has painted.

    With no `ink`, the puzzle keeps its own colours. `tilt` is in degrees, clockwise. At a `zoom`
    of 1 the whole puzzle just fits, and a larger one is cropped to the box. `anchor` says where
    the puzzle lies: (0, 0) keeps its top left corner in the box, and (1, 1) its bottom right.
    """
    extent = exhibit.extent(design)
    wide, high = turned(Size(extent.across, extent.down), tilt)
    cell = zoom * min(box.width / wide, box.height / high)
    figure = _figure(design, exhibit, cell * extent.across, ink, ground)
    x = cell * wide / 2 + anchor[0] * (box.width - cell * wide)
    y = cell * high / 2 + anchor[1] * (box.height - cell * high)
    return _cropped([Group([_centred(figure)], x, y, turn(tilt))], box)


def upright_crop(design: Design, exhibit: Exhibit, box: Box, ink: Color, ground: Color) -> Item:
    """Draw a puzzle's top left part in a box's bottom right corner, cut only between its cells."""
    extent = exhibit.extent(design)
    least = max(box.width / extent.across, box.height / extent.down)
    cell = box.height / max(1, int(box.height / least))
    width = min(box.width, cell * max(1, int(box.width / cell)))
    figure = _figure(design, exhibit, cell * extent.across, ink, ground)
    return _cropped([figure], box._replace(left=box.right - width, width=width))


def tiled_art(
    design: Design,
    exhibits: Sequence[Exhibit],
    box: Box,
    side: float,
    ink: Color | None = None,
    ground: Color = WHITE,
    tilt: float = 0,
) -> Item:
    """Fill a box with rows of puzzles, each in a square of this `side`, repeating them in turn."""
    figures = [_in_square(design, exhibit, side, ink, ground) for exhibit in exhibits]
    pitch = (1 + TILE_GAP) * side
    columns, rows = (
        ceil((length + TILE_GAP * side) / pitch - 1e-6)
        for length in turned(Size(box.width, box.height), tilt)
    )
    step = columns + (columns % len(figures) == 0)  # so that no puzzle repeats in the next row down
    tiles = [
        Group(
            [figures[(row * step + column) % len(figures)]],
            (column - (columns - 1) / 2) * pitch,
            (row - (rows - 1) / 2) * pitch,
        )
        for row in range(rows)
        for column in range(columns)
    ]
    return _cropped([Group(tiles, box.width / 2, box.height / 2, turn(tilt))], box)


def rows_of_art(
    design: Design,
    exhibits: Sequence[Exhibit],
    box: Box,
    ink: Color,
    ground: Color = WHITE,
    tilt: float = 0,
) -> Item:
    """Set whole puzzles in rows, as large as fits, tilted left and right in turn.

    Each puzzle lies on a patch of the `ground`, which hides any lines behind it.
    """
    count, gap = len(exhibits), 0.05 * box.width

    def pitch_of(columns: int) -> float:
        return min((box.width + gap) / columns, (box.height + gap) / ceil(count / columns))

    columns = max(range(1, count + 1), key=pitch_of)
    pitch, rows = pitch_of(columns), ceil(count / columns)
    side = (pitch - gap) / turned(Size(1, 1), tilt).width
    patch = Path(shapes.rectangle(Box(-side / 2, -side / 2, side, side)), ground)
    items: list[Item] = []
    for at, exhibit in enumerate(exhibits):
        row, column = divmod(at, columns)
        in_row = min(columns, count - row * columns)
        x = box.width / 2 + (column - (in_row - 1) / 2) * pitch
        y = box.height / 2 + (row - (rows - 1) / 2) * pitch
        figure = _in_square(design, exhibit, 0.95 * side, ink, ground)
        items.append(Group([patch, figure], x, y, turn(tilt if (row + column) % 2 else -tilt)))
    return _cropped(items, box)


def fanned_art(design: Design, exhibits: Sequence[Exhibit], box: Box, tilt: float) -> Item:
    """Lay three puzzles on cards, in their own colours, with the first on top."""
    tilt = tilt or 9  # upright cards would be a pile, not a fan
    reach = turned(Size(1, 1), tilt).width
    side = min(box.width / (reach + 0.95), box.height / (1.08 * reach))
    lift = min(0.5 * side, box.height - 1.08 * reach * side) / 2
    spread = min(0.85 * side, (box.width - reach * side) / 2 - 0.05 * side)
    places = (0, lift, -0.2 * tilt), (-spread, -lift, -tilt), (spread, -lift, tilt)
    card = Box(-side / 2, -side / 2, side, side)
    shadow = card._replace(left=card.left + 0.025 * side, top=card.top + 0.025 * side)
    pen = Stroke(max(0.012 * side, design.printer.finest_line), design.ink)
    cards: list[Item] = [
        Group(
            [
                Path(shapes.rounded(shadow, 0.07 * side), design.accent),
                Path(shapes.rounded(card, 0.07 * side), WHITE, pen),
                _in_square(design, exhibit, 0.86 * side, None, WHITE),
            ],
            box.width / 2 + x,
            box.height / 2 + y,
            turn(angle),
        )
        for exhibit, (x, y, angle) in zip(cycle(exhibits), places)
    ]
    return _cropped(cards[::-1], box)


def covering(design: Design, exhibit: Exhibit, box: Box, tilt: float = 0) -> float:
    """Return the zoom at which a puzzle spans both the width and the height of a box."""
    extent = exhibit.extent(design)
    wide, high = turned(Size(extent.across, extent.down), tilt)
    least, most = sorted((box.width / wide, box.height / high))
    return most / least


def varied(spots: Sequence[Spot], count: int) -> list[int]:
    """Return up to `count` puzzles' indexes: one of each family, then of each kind, then any."""
    firsts: dict[object, int] = {}
    for at, spot in enumerate(spots):
        firsts.setdefault(spot.section.kind, at)
    leaders = {spots[at].section.FAMILY: at for at in reversed(firsts.values())}.values()
    places = [*sorted(leaders), *firsts.values(), *range(min(count, len(spots)))]
    return list(dict.fromkeys(places))[:count]


def turned(size: Size, tilt: float) -> Size:
    """Return the size of the upright box that holds a tilted one."""
    along, across = abs(cos(radians(tilt))), abs(sin(radians(tilt)))
    return Size(
        size.width * along + size.height * across, size.width * across + size.height * along
    )


def _figure(
    design: Design, exhibit: Exhibit, width: float, ink: Color | None, ground: Color
) -> Stamp:
    """Draw a puzzle's grid without its list, with its letters as outlines."""
    design = design.with_puzzles_in(design.puzzle_grid._replace(smallest_type=0))
    height = exhibit.extent(design).bare.height(width)
    items = outlined(exhibit.spot.section.family.draw(*exhibit, width, design))
    if ink:
        items = list(_in_one_ink(items, ink, ground, tint(design.printer.lightest_tint)))
    return Stamp(items, Size(width, height))


def _in_one_ink(items: Iterable[Item], ink: Color, ground: Color, palest: Color) -> Iterator[Item]:
    """Yield the items with black turned to `ink`, white to `ground`, and the rest in between.

    A grey that is paler than `palest`, but not white, is darkened to `palest`.
    """

    def mixed(color: Color) -> Color:
        own = ground.towards(ink, round(1 - color.lightness, 3))
        return palest if own.is_grey and palest.red < own.red < 1 else own

    for item in items:
        if isinstance(item, Path):
            if pen := item.stroke:  # a coloured line stands for a black one
                pen = pen._replace(color=mixed(pen.color) if pen.color.is_grey else ink)
            yield Path(item.segments, item.fill and mixed(item.fill), pen)
        elif isinstance(item, Group):
            yield item._replace(items=list(_in_one_ink(item.items, ink, ground, palest)))
        else:  # a user's picture, which cannot change its colours
            yield item


def _in_square(
    design: Design, exhibit: Exhibit, side: float, ink: Color | None, ground: Color
) -> Group:
    """Draw a puzzle as large as fits a square whose middle is the origin."""
    extent = exhibit.extent(design).bare
    return _centred(_figure(design, exhibit, extent.widest(side, side), ink, ground))


def _centred(figure: Stamp) -> Group:
    return Group([figure], -figure.size.width / 2, -figure.size.height / 2)


def _cropped(items: list[Item], box: Box) -> Group:
    size = Size(box.width, box.height)
    return Group([Artwork(items, size)], box.left, box.top, clip=Box(0, 0, *size))
