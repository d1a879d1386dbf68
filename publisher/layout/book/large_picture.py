"""Our drawings, as large illustrations for title pages, openers and spare pages."""

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_for
from publisher.layout.design import Design
from publisher.layout.figures.pictures import line_art
from publisher.page.values import BLACK, Artwork, Box, Group, turn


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
