"""Drawn shapes, for children who do not yet read digits. Each is easy to copy with a pencil."""

from math import cos, pi, sin

from publisher.config.values.symbols import SHAPES
from publisher.page import shapes
from publisher.page.shapes import Outline, polygon
from publisher.page.text import Style
from publisher.page.values import Box, Path, Text


def _flower() -> Outline:
    def at(petals: float, reach: float) -> tuple[float, float]:
        return reach * sin(petals * pi / 3), -reach * cos(petals * pi / 3)

    petals = (("C", *at(n - 0.62, 1.3), *at(n + 0.62, 1.3), *at(n + 0.5, 0.42)) for n in range(6))
    return ("M", *at(-0.5, 0.42)), *petals, ("Z",)


def _cross() -> Outline:
    arm = [(-0.32, -0.32), (-0.32, -0.92), (0.32, -0.92)]
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return polygon((x * a - y * b, x * b + y * a) for a, b in turns for x, y in arm)


_HEART: Outline = (
    ("M", 0, 0.9),
    ("C", -0.5, 0.45, -0.98, 0.1, -0.98, -0.33),
    ("C", -0.98, -0.98, -0.2, -1.02, 0, -0.45),
    ("C", 0.2, -1.02, 0.98, -0.98, 0.98, -0.33),
    ("C", 0.98, 0.1, 0.5, 0.45, 0, 0.9),
    ("Z",),
)
_MOON: Outline = (
    ("M", 0.6, -0.9),
    ("C", -1.25, -1.15, -1.25, 1.15, 0.6, 0.9),
    ("C", -0.35, 0.55, -0.35, -0.55, 0.6, -0.9),
    ("Z",),
)
# Each reaches about 1 from its middle.
_OUTLINES = (
    shapes.circle(0, 0, 0.88),
    polygon([(0, -0.88), (0.98, 0.8), (-0.98, 0.8)]),
    shapes.rectangle(Box(-0.78, -0.78, 1.56, 1.56)),
    polygon(shapes.star_points(0, 0.1, 1.08)),
    _HEART,
    polygon([(0, -1), (0.66, 0), (0, 1), (-0.66, 0)]),
    _cross(),
    _MOON,
    _flower(),
)


def shape_outline(symbol: str, x: float, y: float, reach: float) -> Outline:
    return tuple(
        (kind, *((y if at % 2 else x) + reach * value for at, value in enumerate(values)))
        for kind, *values in _OUTLINES[SHAPES.index(symbol)]
    )


def drawn_symbol(symbol: str, style: Style, x: float, y: float) -> Text | Path:
    """A letter, a digit or a solid shape, with its middle at a point."""
    if symbol in SHAPES:
        return Path(shape_outline(symbol, x, y, 0.47 * style.size), style.color)
    return style.centred(symbol, x, y)
