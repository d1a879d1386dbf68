"""The pictures that decorate a children's book, which change with each puzzle or part."""

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_for
from publisher.layout.design import Design
from publisher.layout.figures.pictures import line_art
from publisher.layout.figures.symbols import drawn_picture, picture_set
from publisher.page.values import BLACK, Artwork, Box, Group, Item, turn

SMALLEST = 16  # points; a picture that is any smaller is a smudge
_USUAL_SETS = ("animals", "garden", "everyday")
_TOO_GRIM = "💀"


def mascot(design: Design, turn: int, box: Box, avoiding: str = "") -> list[Item]:
    """Draw the picture whose turn it is in the middle of a box, if the template has pictures.

    The picture comes from the book's own set, if there is one, and is never in `avoiding`.
    """
    side = round(min(box.width, box.height), 1)
    if not design.template.caption.pictures or side < SMALLEST:
        return []
    symbols = mascots_of(design, avoiding)
    return [picture(design, symbols[turn % len(symbols)], box.centre, box.middle, side)]


def mascots_of(design: Design, avoiding: str = "") -> list[str]:
    """Return the symbols of the book's own set of pictures, or else those of the usual sets."""
    own, usual = (
        [one for name in names for one in picture_set(name) if one not in avoiding + _TOO_GRIM]
        for names in (filter(None, [design.picture_set]), _USUAL_SETS)
    )
    return own or usual


def picture(design: Design, symbol: str, x: float, y: float, side: float) -> Item:
    """Draw one of the shipped pictures, or a user's, in colour if the book is."""
    finest, has_color = design.printer.finest_line, design.puzzle_grid.has_color
    return drawn_picture(symbol, x, y, side, finest, is_in_color=has_color)


def picture_key(design: Design, symbols: str, box: Box) -> list[Item]:
    """Draw all of a puzzle's pictures, in the rows and columns that make them largest in a box."""
    count = len(symbols)
    pitch, across = max(
        (min(box.width / across, box.height / (count // across)), across)
        for across in range(1, count + 1)
        if count % across == 0
    )
    left, top = box.centre - pitch * across / 2, box.middle - pitch * (count // across) / 2
    return [
        picture(
            design,
            symbol,
            left + (at % across + 0.5) * pitch,
            top + (at // across + 0.5) * pitch,
            round(0.88 * pitch, 1),
        )
        for at, symbol in enumerate(symbols)
    ]


def large_picture(
    design: Design, symbol: str, box: Box, tilt: float = 0, is_outline: bool = False
) -> Group:
    """Draw a picture in the middle of a box. With `is_outline`, it has no colours or solids."""
    drawing, side = drawing_for(symbol), min(box.width, box.height)
    assert drawing
    has_color = design.puzzle_grid.has_color and not is_outline
    art = line_art(drawing, side, BLACK, design.printer.finest_line, has_color, has_color)
    picture = Group([Artwork(list(art.items), Size(side, side))], -side / 2, -side / 2)
    return Group([picture], box.centre, box.middle, turn(tilt))
