"""Pictures that stand for digits: our drawings, and a user's own files."""

from functools import lru_cache
from itertools import combinations

from publisher.base.errors import InputError, Problem, either, setting, traced
from publisher.base.units import Size
from publisher.config.assets.drawings import SIDE, Drawing, Part
from publisher.config.values.own_pictures import UNLIKE, OwnPicture
from publisher.page.pictures import SquarePicture
from publisher.page.values import WHITE, Box, Color, Emblem, Image, Path, Stroke

# Line widths, as shares of a drawing's side.
BOLD, ROUND_COLOR, LIGHT, GLEAM = 0.055, 0.04, 0.03, 0.045
FADED = 0.7  # how far the colours of a drawing that is not bold go towards white


@lru_cache(maxsize=512)
def line_art(
    drawing: Drawing, side: float, ink: Color, finest: float, is_bold: bool, is_in_color: bool
) -> Emblem:
    """Render a drawing in a square. Unless bold, it has light lines and only its dots are solid.

    In colour it keeps its lines, so that its shape is as clear on a photocopy.
    """
    share = ROUND_COLOR if is_in_color else BOLD
    # Bold stays the heavier where a printer's finest line is too thick for the drawing.
    weight = max(1.25 * finest, share * side) if is_bold else max(finest, LIGHT * side)
    pen = Stroke(weight, ink, is_round=True)
    gleam = Stroke(max(finest, GLEAM * side), WHITE, is_round=True)
    paints = {
        "line": (None, pen),
        "white": (WHITE, pen),
        "black": (ink if is_bold else WHITE, pen),
        "dot": (ink, None),
        "hole": (WHITE if is_bold else ink, None),
        "gleam": (None, gleam if is_bold else pen),
        "gap": (WHITE, None),
    }

    def paint_of(part: Part) -> tuple[Color | None, Stroke | None]:
        fill, line = paints[part.paint]
        if not (is_in_color and part.color):
            return fill, line
        if not is_bold:
            return (part.color.towards(WHITE, FADED) if fill and line else fill), line
        return (part.color, line) if fill else (None, line and line._replace(color=part.color))

    # A heavy line on a small drawing still stays within its square.
    edge = max(0, pen.width / 2 - 0.025 * side)
    scale = (side - 2 * edge) / SIDE
    paths = (
        Path(
            tuple((kind, *(edge + scale * at for at in values)) for kind, *values in part.outline),
            *paint_of(part),
        )
        for part in drawing.parts
    )
    return Emblem(tuple(paths), Size(side, side))


def own_art(picture: OwnPicture, side: float) -> Emblem:
    image = Image(_pixels_of(picture), Box(0, 0, side, side), keeps_pixels=True)
    return Emblem((image,), Size(side, side))


def check_pictures(symbols: str) -> None:
    """Raise InputError if a user's picture is unreadable or too faint, or if two look the same."""
    own = [(symbol, _pixels_of(symbol)) for symbol in symbols if isinstance(symbol, OwnPicture)]
    for picture, pixels in own:
        if pixels.is_faint:
            cause = f"{pixels.name} is blank, or too pale to be seen in a cell."
            raise InputError(Problem(cause, "Use one with dark, thick lines.", picture.place))
    for (picture, first), (_, second) in combinations(own, 2):
        if first.looks_like(second):
            cause = f"{first.name} and {second.name} look the same in black ink."
            raise InputError(Problem(cause, UNLIKE, picture.place))


def _pixels_of(picture: OwnPicture) -> SquarePicture:
    if picture.path is None:
        cause = "This puzzle was printed with pictures from a folder, which are not stored with it."
        fix = either(
            "Name the folder with --symbols, or use --symbols digits.",
            "Choose that folder in ",
            setting("symbols"),
            ".",
        )
        raise InputError(Problem(cause, fix))
    with traced(picture.place):
        return _read(picture.path, picture.digest)


_read = lru_cache(maxsize=64)(SquarePicture)
