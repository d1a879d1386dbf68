"""What a page of panels needs besides its panels: a cache of packings, and the rules."""

from collections.abc import Sequence
from functools import cache

from publisher.layout.panels.look import Look
from publisher.layout.panels.packer import Misfit, Packing, pack
from publisher.layout.panels.panel import Panel
from publisher.page import shapes
from publisher.page.values import Item, Path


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
