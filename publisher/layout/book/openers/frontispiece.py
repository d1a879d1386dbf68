"""A page of art, for a left-hand page that would otherwise be blank."""

from collections.abc import Sequence

from publisher.layout.binding import Binding, placed
from publisher.layout.book.art import Exhibit, tiled_art, varied
from publisher.layout.book.matter.chapters import chapter_heading
from publisher.layout.book.openers.headline import inks_of
from publisher.layout.figures.mascots import large_picture, mascots_of
from publisher.page import flow, shapes
from publisher.page.values import WHITE, Box, Item, Path
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

TILES = 6  # the most different puzzles on the page
TILE = 0.46  # of the page's width
USUAL_TILT = 10  # degrees; upright tiles would look like puzzles to solve
COLUMNS, ROWS = 2, 3  # of pictures to colour


def add_frontispiece(binding: Binding, spots: Sequence[Spot], span: range) -> None:
    """Add a page that is tiled with the puzzles in `span`, or for children, pictures to colour."""
    design, page = binding.design, binding.next_page
    if design.template.page.voice == "child":
        _add_pictures(binding)
        return
    look, ground = design.template.opener, inks_of(design).ground
    ground = WHITE if ground == WHITE or design.saves_toner else design.wash
    box, ink = binding.ground(page), ground.towards(design.ink, 0.5)
    shown = [span.start + at for at in varied(spots[span.start : span.stop], TILES)]

    def draw(_: Box, puzzles: Sequence[Graded]) -> list[Item]:
        exhibits = [Exhibit(spots[at], puzzles[at]) for at in shown]
        tilt = -(look.tilt or USUAL_TILT)
        tiles = tiled_art(design, exhibits, box, TILE * box.width, ink, ground, tilt)
        return [tiles] if ground == WHITE else [Path(shapes.rectangle(box), ground), tiles]

    binding.add(draw)


def _add_pictures(binding: Binding) -> None:
    design, body, first = binding.design, binding.body, binding.next_page // 2
    heading = flow.joined(chapter_heading(design, design.say("opener.to_color"), body.width))
    wide, high = body.width / COLUMNS, (body.height - heading.height) / ROWS
    items, symbols = list(heading.items), mascots_of(design)
    for at in range(COLUMNS * ROWS):
        row, column = divmod(at, COLUMNS)
        box = Box(column * wide, heading.height + row * high, wide, high).inset(0.05 * high)
        items.append(
            large_picture(design, symbols[(first + at) % len(symbols)], box, is_outline=True)
        )
    binding.add(placed(items), "")
