"""The drawing of symbols, and the outlines of shapes that are easy to copy with a pencil."""

from math import cos, pi, sin

from publisher.base.errors import choose
from publisher.config.assets.drawings import USUAL_SET, drawing_for, drawing_sets
from publisher.config.values.own_pictures import OwnPicture
from publisher.config.values.symbols import SHAPES, is_picture
from publisher.layout.figures.pictures import line_art, own_art
from publisher.page import shapes
from publisher.page.shapes import Outline, polygon
from publisher.page.text import Style
from publisher.page.values import BLACK, Box, Color, Group, Item, Path
from publisher.puzzles.symbols import TWO_FIGURES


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


def picture_set(name: str) -> str:
    """Return the symbols of a shipped set, such as `pictures/animals`, `animals` or `shapes`.

    The name `pictures` alone means the usual set.
    """
    if name == "shapes":
        return SHAPES
    own = USUAL_SET if name == "pictures" else name.removeprefix("pictures/")
    return "".join(
        drawing.symbol for drawing in drawing_sets()[choose(own, drawing_sets(), "a set")]
    )


def drawn_picture(
    symbol: str,
    x: float,
    y: float,
    side: float,
    finest_line: float,
    ink: Color = BLACK,
    is_bold: bool = True,
    is_in_color: bool = False,
) -> Group:
    """Draw a picture symbol in a square centred on (x, y). If not bold, it is also smaller."""
    if isinstance(symbol, OwnPicture):
        art = own_art(symbol, side if is_bold else 0.66 * side)
    else:
        drawing = drawing_for(symbol)
        assert drawing
        side = side if is_bold else 0.88 * side
        art = line_art(drawing, side, ink, finest_line, is_bold, is_in_color)
    return Group([art], x - art.size.width / 2, y - art.size.height / 2)


def drawn_symbol(
    symbol: str,
    style: Style,
    x: float,
    y: float,
    finest_line: float = 0.75,
    is_in_color: bool = False,
) -> Item:
    """Draw any symbol centred on (x, y), at most `style.size` wide and high.

    With `is_in_color`, a picture has its own colours in place of the style's.
    """
    if symbol in SHAPES:
        return Path(shape_outline(symbol, x, y, 0.47 * style.size), style.color)
    if is_picture(symbol):
        ink = BLACK if is_in_color else style.color
        return drawn_picture(symbol, x, y, style.size, finest_line, ink, is_in_color=is_in_color)
    if symbol in TWO_FIGURES:
        return style.centred_number(TWO_FIGURES[symbol], x, y, style.size)
    return style.centred(symbol, x, y)
