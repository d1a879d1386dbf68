"""Our drawings, as large illustrations for title pages, openers and spare pages."""

from collections.abc import Sequence

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_for, drawing_sets
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.figures.pictures import line_art
from publisher.page.values import BLACK, Artwork, Box, Group, turn
from publisher.puzzles.section import Spot

USUAL_SET = "animals"


def mascots_of(binding: Binding, spots: Sequence[Spot]) -> list[str]:
    """Return the symbols of the set of drawings that these puzzles or the book's border use."""
    border = binding.dressing.border
    used = [spot.section.printed_symbols[:1] for spot in spots[:1]]
    used += border.symbols[:1] if border else ""
    sets = {name: [one.symbol for one in some] for name, some in drawing_sets().items()}
    found = (symbols for one in used for symbols in sets.values() if one in symbols)
    return next(found, sets[USUAL_SET])


def mascot(
    design: Design, symbol: str, box: Box, tilt: float = 0, is_outline: bool = False
) -> Group:
    """Draw a picture in the middle of a box. An outline has no colours and no solids."""
    drawing, side = drawing_for(symbol), min(box.width, box.height)
    assert drawing
    has_color = design.puzzle_grid.has_color and not is_outline
    art = line_art(drawing, side, BLACK, design.printer.finest_line, has_color, has_color)
    picture = Group([Artwork(list(art.items), Size(side, side))], -side / 2, -side / 2)
    return Group([picture], box.centre, box.middle, turn(tilt))
