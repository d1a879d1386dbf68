"""Tabs at the outer edge of a book's pages, which step down from one part to the next."""

from collections.abc import Sequence
from itertools import groupby

from publisher.base.units import INCH
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.page import shapes
from publisher.page.crayons import CRAYONS
from publisher.page.values import Box, Group, Item, Path, turn

PLAIN_DEPTH, NAMED_DEPTH = 0.24 * INCH, 0.36 * INCH  # from the trimmed edge
CLEARANCE = 0.12 * INCH  # between a tab, or its words, and the body
SHORTEST, TALLEST, RADIUS = 0.8 * INCH, 1.9 * INCH, 0.14 * INCH
PLAYFUL = ("blue", "purple", "brown")  # tabs also take these colours in a book with pictures
ASCENT, LINE = 0.8, 1.05  # from the top of a tab's words to their baseline and their foot, in ems


def margin_for_words(design: Design, safe: float) -> float:
    """Return the outer margin that tabs need if their words are to be `safe` from the edge."""
    return safe + LINE * design.capitals.size + CLEARANCE


class Tabs:
    """The tab of each page that belongs to a part.

    A printer refuses words near the edge, so a tab's name stands beside it, if there is room.
    With many parts the steps are shorter than the tabs, and so each part still has its own place.
    """

    def __init__(
        self, design: Design, parts: Sequence[str], track: Box, margin: float, safe: float
    ) -> None:
        """`parts` has each page's part, or "". The tabs run from the top to the foot of `track`.

        `margin` is the outer one, and `safe` is how far words must be from the trimmed edge.
        """
        self._design, self._parts, self._safe = design, parts, safe
        self._style = style = design.capitals._replace(color=design.ink)
        named = ((number, part) for number, part in enumerate(parts, 1) if part)
        runs = [[number for number, _ in run] for _, run in groupby(named, lambda page: page[1])]
        self._has_words = margin >= margin_for_words(design, safe) - 0.01
        self._depth = min(PLAIN_DEPTH, margin - CLEARANCE)
        if self._has_words:
            self._depth = min(NAMED_DEPTH, safe - 0.4 * style.size)
        longest = max(map(style.width, set(parts)), default=0) if self._has_words else 0
        self._height = min(max(SHORTEST, longest + style.size + 1), TALLEST, track.height / 3)
        step = min(self._height, (track.height - self._height) / max(1, len(runs) - 1))
        colors = [design.dark]
        if design.is_in_color and design.template.caption.pictures:
            colors += [CRAYONS[name] for name in PLAYFUL]
        self._colors = {
            number: colors[at % len(colors)] for at, run in enumerate(runs) for number in run
        }
        self._tops = {
            number: track.top + at * step for at, run in enumerate(runs) for number in run
        }

    def draw(self, number: int, paper: Box) -> tuple[list[Item], Due | None]:
        """Draw any tab of page `number`. Return its items and what `verify` should find."""
        if number not in self._tops:
            return [], None
        design, top, is_recto = self._design, self._tops[number], number % 2

        def from_edge(depth: float, beyond: float = 0) -> Box:
            left = design.size.width - depth if is_recto else paper.left - beyond
            right = paper.right + beyond if is_recto else depth
            return Box(left, top, right - left, self._height)

        outline = shapes.rectangle(from_edge(self._depth))
        if design.template.page.tabs == "round":  # the outer corners are off the paper
            outline = shapes.rounded(from_edge(self._depth, RADIUS), RADIUS)
        items: list[Item] = [Group([Path(outline, self._colors[number])], clip=paper)]
        if not self._has_words:
            return items, Due("tab", "", box=from_edge(self._depth))
        part, size = self._parts[number - 1], self._style.size
        style = self._style.narrowed(part, self._height - size, design.smallest)
        words = style.line(style.shortened(part, self._height - size), 0, 0, "centre")
        # The words' feet are towards the body, on both sides of a spread.
        inset = self._safe + ASCENT * size
        x, degrees = (design.size.width - inset, 90) if is_recto else (inset, -90)
        items.append(Group(words, x, top + self._height / 2, turn(degrees)))
        return items, Due("tab", part, box=from_edge(self._safe + LINE * size))
