"""Tabs at the outer edge of a book's pages, which step down from one part to the next."""

from collections.abc import Sequence
from itertools import groupby

from publisher.base.units import INCH
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.page import shapes
from publisher.page.values import Box, Group, Item, Path, turn

PLAIN_DEPTH = 0.24 * INCH  # from the trimmed edge, for a tab with no words
CLEARANCE = 0.1 * INCH  # between a tab and the body
SHORTEST, TALLEST = 0.8 * INCH, 1.9 * INCH
LINE, PADDING = 1.05, 0.4  # across a tab's words, and beyond them, in ems


def margin_for_words(design: Design, safe: float) -> float:
    """Return the outer margin that tabs need if their words are to be `safe` from the edge."""
    return safe + (LINE + PADDING) * design.capitals.size + CLEARANCE


class Tabs:
    """The tab of each page that belongs to a part.

    A printer refuses words near the edge, so the tabs have none unless the margin is wide enough.
    With many parts the steps are shorter than the tabs, and so each part still has its own place.
    """

    def __init__(
        self, design: Design, parts: Sequence[str], track: Box, margin: float, safe: float
    ) -> None:
        """`parts` has each page's part, or "". The tabs run from the top to the foot of `track`.

        `margin` is the outer one, and `safe` is how far words must be from the trimmed edge.
        """
        self._design, self._parts, self._safe = design, parts, safe
        self._style = style = design.capitals._replace(color=design.on_dark)
        named = ((number, part) for number, part in enumerate(parts, 1) if part)
        runs = [[number for number, _ in run] for _, run in groupby(named, lambda page: page[1])]
        needed = margin_for_words(design, safe)
        self._has_words = margin >= needed - 0.01
        self._depth = (
            needed - CLEARANCE if self._has_words else min(PLAIN_DEPTH, margin - CLEARANCE)
        )
        longest = max(map(style.width, set(parts)), default=0) if self._has_words else 0
        self._height = min(max(SHORTEST, longest + 2.4 * style.size), TALLEST, track.height / 3)
        step = min(self._height, (track.height - self._height) / max(1, len(runs) - 1))
        self._tops = {
            number: track.top + at * step for at, run in enumerate(runs) for number in run
        }

    def draw(self, number: int, paper: Box) -> tuple[list[Item], Due | None]:
        """Draw the tab of page `number`, if it has one. Return it, and what `verify` is to find."""
        if number not in self._tops:
            return [], None
        design, is_recto = self._design, number % 2
        left = design.size.width - self._depth if is_recto else paper.left
        right = paper.right if is_recto else self._depth
        box = Box(left, self._tops[number], right - left, self._height)
        ground = Path(shapes.rectangle(box), design.dark)
        if design.template.page.tabs == "round":
            radius = min(self._depth, 0.16 * INCH)
            # The outer corners are rounded too, but beyond the paper.
            wider = box._replace(left=left - (0 if is_recto else radius), width=box.width + radius)
            ground = Path(shapes.rounded(wider, radius), design.dark)
        items: list[Item] = [Group([ground], clip=paper)]
        if not self._has_words:
            return items, Due("tab", "", box=box)
        part, room = self._parts[number - 1], self._height - 1.6 * self._style.size
        style = self._style.narrowed(part, room, design.smallest)
        # The words' feet are towards the body, on both sides of a spread.
        inset = self._safe + 0.85 * self._style.size
        words = style.line(style.shortened(part, room), 0, 0, "centre")
        x, degrees = (design.size.width - inset, 90) if is_recto else (inset, -90)
        return [*items, Group(words, x, box.middle, turn(degrees))], Due("tab", part, box=box)
