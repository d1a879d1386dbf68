"""Draws a word search on a cover, with a few of its words highlighted."""

from publisher.layout.design import Design
from publisher.layout.offers import CoverArt, Paint
from publisher.page.values import BLACK, WHITE, Color, Group, Item, Stroke
from publisher.puzzles.section import Spot
from publisher.puzzles.word_search.draw import Sheet
from publisher.puzzles.word_search.model import Cell, Find, Graded
from publisher.puzzles.word_search.section import WordSearchSection

MOST_MARKED, MOST_SHARE = 4, 0.25  # of its words, so that the puzzle is still worth solving
BESIDE = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
FILLER = Color(0.36, 0.38, 0.42)


class WordSearchCoverArt(CoverArt):
    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        assert isinstance(spot.section, WordSearchSection)
        style, marked = design.puzzle_grid, _marked(graded) if paint.may_mark else []
        sheet = Sheet(graded.puzzle, width, style, spot.section.is_lower)
        colors = [_vivid(paint.tints[at % len(paint.tints)]) for at in range(len(marked))]
        items: list[Item] = [sheet.frame(), *map(sheet.band, marked, colors)]
        for find, color in zip(marked, colors, strict=True):
            pen = Stroke(0.05 * sheet.cell, color.towards(BLACK, 0.45), is_round=True)
            items.append(sheet.ring(find, pen))
        found = {cell for find in marked for cell in find.cells}
        for at, letter in sheet.cells():
            color = BLACK if at in found or not found else FILLER
            items.append(sheet.letter(letter, sheet.middle(at), style.given, color))
        # The card has room for a message, which a cover does not show.
        spare = spot.section.family.extent(spot.section, design).bare.height(width)
        spare -= width + (len(graded.puzzle.rows) - graded.puzzle.size.columns) * sheet.cell
        return [Group(items, 0, spare / 2)]


def _marked(graded: Graded) -> list[Find]:
    """Return words to highlight that do not touch. Those that read at a glance come first."""

    def dullness(find: Find) -> tuple[bool, bool, Cell]:
        down, across = find.direction
        return across < 0 or (down < 0 and not across), len(find.word) < 4, find.start

    marked, covered = list[Find](), set[Cell]()
    most = min(MOST_MARKED, max(1, int(MOST_SHARE * len(graded.solution))))
    for find in sorted(graded.solution, key=dullness):
        if len(marked) < most and covered.isdisjoint(find.cells):
            marked.append(find)
            covered |= {(r + down, c + across) for r, c in find.cells for down, across in BESIDE}
    return marked


def _vivid(pastel: Color) -> Color:
    """Return a pastel tint at the strength of a highlighter's ink."""
    strong = WHITE.towards(pastel, min(1.7, 1 / max(1 - min(pastel), 0.01)))
    return strong if strong.luminance > 0.35 else pastel
