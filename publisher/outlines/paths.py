"""The outlines of pictures, plain figures and letters, as vector paths."""

from collections.abc import Sequence
from functools import cache
from math import cos, fsum, sin, tau

from publisher.outlines.library import entries
from publisher.page.fonts import Font, packaged
from publisher.page.outlines import EM, Letter, outline_of
from publisher.page.shapes import Outline, Point, box_round, moved
from publisher.page.values import BLACK, Box, Color, Item, Path, Segment

_LETTER_GAP = 0.12 * EM  # wide enough for a cell, so that two digits stay distinct


def _round(corners: int, inner: float = 1, start: float = 0) -> list[Point]:
    """Return points round a circle from its top, with every second one at the radius `inner`."""
    polar = ((inner if at % 2 else 1, tau * (at + start) / corners) for at in range(corners))
    return [(radius * sin(angle), -radius * cos(angle)) for radius, angle in polar]


_ARM = [(-0.4, -1.0), (0.4, -1.0), (0.4, -0.4)]
_FIGURES: dict[str, list[Point]] = {
    "circle": _round(120),
    "square": _round(4, start=0.5),
    "oval": [(x, 0.7 * y) for x, y in _round(120)],
    "diamond": _round(4),
    "triangle": _round(3),
    "hexagon": _round(6, start=0.5),
    "octagon": _round(8, start=0.5),
    "star": _round(10, inner=0.5),
    "cross": [
        (x * across - y * down, x * down + y * across)
        for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in _ARM
    ],
}


def drawn(name: str, box: Box, color: Color = BLACK) -> list[Item]:
    """Draw a picture of the library as large as fits in a box, and centred in it."""
    return [Path(fitted(picture_outline(name), box), color)]


@cache
def picture_outline(name: str) -> Outline:
    if name in _FIGURES:
        first, *rest = _FIGURES[name]
        return (("M", *first), *(("L", *point) for point in rest), ("Z",))
    return glyph_outline(entries()[name].glyph)


def glyph_outline(glyph: str) -> Outline:
    """Return the outline of the icon that has this name in Font Awesome Free Solid."""
    font = _font("fonticon_fa6", "fonts/Font Awesome 6 Free-Solid-900.otf")
    return outline_of(Letter(font, font.shaper.get_glyph_from_name(glyph)))


def text_outline(text: str) -> Outline:
    """Return the outline of a few characters in heavy type, evenly spaced."""
    font, left, segments = letter_font(), 0.0, list[Segment]()
    for character in text:
        outline = outline_of(Letter(font, font.shaped(character)[0].number))
        ink = bounds_of(outline)
        segments += moved(outline, 1, left - ink.left, 0)
        left += ink.width + _LETTER_GAP
    return tuple(segments)


def letter_font() -> Font:
    return _font("fontpkg_archivo_black", "files/ArchivoBlack-Regular.ttf")


def _font(package: str, file: str) -> Font:
    font = packaged(package, file)
    assert font, f"{package} is not installed"
    return font


def fitted(outline: Outline, box: Box) -> Outline:
    """Return an outline scaled and moved to fit in the middle of a box."""
    own = bounds_of(outline)
    room = box.fitting(own.width, own.height)
    scale = room.width / own.width
    return moved(outline, scale, room.left - scale * own.left, room.top - scale * own.top)


def bounds_of(outline: Outline) -> Box:
    """Return the smallest box that holds an outline."""
    return box_round(point for contour in contours_of(outline) for point in contour)


def contours_of(outline: Outline) -> list[list[Point]]:
    """Return each closed part of an outline as a polygon, with its curves in short steps."""
    contours: list[list[Point]] = []
    for kind, *values in outline:
        points = list(zip(values[::2], values[1::2], strict=True))
        if kind == "M":
            contours.append(points)
        elif kind == "C":
            curve = [contours[-1][-1], *points]
            contours[-1] += [_along(curve, step / 8) for step in range(1, 9)]
        else:
            contours[-1] += points
    return contours


def _along(curve: Sequence[Point], share: float) -> Point:
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    x, y = (
        fsum(weight * point[axis] for weight, point in zip(weights, curve, strict=True))
        for axis in (0, 1)
    )
    return x, y
