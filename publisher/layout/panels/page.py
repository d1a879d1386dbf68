"""What a page of panels needs besides its panels: packings, cached and tidied, and the rules."""

from collections.abc import Sequence
from functools import cache

from publisher.layout.panels.look import Look
from publisher.layout.panels.packer import Misfit, Packing, pack
from publisher.layout.panels.panel import Panel
from publisher.page import shapes
from publisher.page.values import Box, Item, Path

LIKE_SIZED = 1.25  # the most by which two puzzles' comfortable widths differ, if they share evenly


class Packer:
    """Packs a publication's pages. The same panel objects in the same size are packed only once."""

    def __init__(self, look: Look, keeps_order: bool = False) -> None:
        self.look, self._keeps_order, self._pack = look, keeps_order, cache(pack)

    def pack(self, panels: Sequence[Panel], width: float, height: float | None) -> Packing | Misfit:
        """Return where the panels go, or what would make room for them."""
        return self._pack(tuple(panels), width, height, self.look.gap, self._keeps_order)

    def rules(self, packing: Packing) -> list[Item]:
        """Draw the lines between a page's panels."""
        pen, items = self.look.rule, list[Item]()
        for line in packing.rules:
            x, y = (pen.width / 2, 0.0) if line.width else (0.0, pen.width / 2)
            ends = (line.left + x, line.top + y), (line.right - x, line.bottom - y)
            items.append(Path(shapes.line(*ends), None, pen))
        return items


def in_halves(packing: Packing, panels: Sequence[Panel]) -> Packing:
    """Return a packing in which two like-sized puzzles that stand side by side are equally wide.

    The packer favours the taller puzzle, since that fills more of the page. Any other packing is
    returned as it is.
    """
    if len(panels) != 2 or not all(panel.is_puzzle and not panel.is_larger for panel in panels):
        return packing
    (left, right), (less, more) = packing.boxes, sorted(one.comfortable_width for one in panels)
    half = (left.width + right.width) / 2
    is_abreast = left.top == right.top and all(one.measured(half, left.height) for one in panels)
    if not is_abreast or more > LIKE_SIZED * less:
        return packing
    return packing._replace(
        boxes=(left._replace(width=half), right._replace(left=right.right - half, width=half)),
        rules=tuple(rule._replace(left=packing.size.width / 2) for rule in packing.rules),
    )


def without_blank_foot(packing: Packing, panels: Sequence[Panel], least: float) -> Packing:
    """Return a packing that ends under its lowest panel, if that frees `least` of its height."""
    foot = 0.0
    for panel, box in zip(panels, packing.boxes, strict=True):
        # A panel keeps its shape only if the step that the shape was found from still fits.
        ways = panel.measured(box.width, box.height), panel.shape_in(box)
        foot = max(foot, *(box.top + shape.height for shape in ways if shape))
    if packing.size.height - foot < least:
        return packing

    def cut_short(boxes: Sequence[Box]) -> tuple[Box, ...]:
        return tuple(box._replace(height=min(box.height, foot - box.top)) for box in boxes)

    return packing._replace(
        size=packing.size._replace(height=foot),
        boxes=cut_short(packing.boxes),
        rules=cut_short(packing.rules),
        filled=packing.filled * packing.size.height / foot,
    )
