"""The art in an opener's band, of the kind that the template's `opener` names."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.units import Size
from publisher.layout.book.art import Exhibit, covering, puzzle_art, tiled_art, turned, upright_crop
from publisher.layout.book.openers.headline import band_outline, inks_of
from publisher.layout.design import Design
from publisher.layout.figures.mascots import large_picture, mascots_of
from publisher.page import shapes
from publisher.page.values import WHITE, Box, Group, Item, Path, turn

FRAMES = ("frame", "dashed")  # the rules that go all round a band


class BandArt(NamedTuple):
    """Draws the art of one band."""

    design: Design
    padding: float
    safe: Box  # for art that is not to be cut
    picture: int  # chooses among our pictures

    def draw(self, box: Box, exhibits: Sequence[Exhibit], is_over: bool = False) -> list[Item]:
        """Draw the art in a box that is beside the band's words, or over them."""
        design, look, inks = self.design, self.design.template.opener, inks_of(self.design)
        if look.art == "picture":
            return self._picture(box.inset(0.7 * self.padding).within(self.safe))
        if look.art == "whole":
            return self._card(box.inset(self.padding).within(self.safe), exhibits[0], is_over)
        if look.corners or look.rule in (*FRAMES, "double"):
            box = box.inset(max(0.5 * self.padding, 0.35 * look.corners))
            if look.rule == "double":
                box = box._replace(width=box.width + 0.5 * self.padding)
        if look.art == "tiled":
            side = 0.3 * box.width if is_over else max(0.6 * box.width, 0.45 * box.height)
            return [tiled_art(design, exhibits, box, side, inks.art, inks.ground, -look.tilt)]
        if not look.tilt:
            return [upright_crop(design, exhibits[0], box, inks.art, inks.ground)]
        zoom, anchor = 1.35 * covering(design, exhibits[0], box), (0, 1 if is_over else 0.5)
        return [
            puzzle_art(design, exhibits[0], box, inks.art, inks.ground, -look.tilt, zoom, anchor)
        ]

    def _picture(self, room: Box) -> list[Item]:
        """Draw one of our pictures on a white disc."""
        design, symbols, side = self.design, mascots_of(self.design), min(room.width, room.height)
        disc = Box(room.centre - side / 2, room.middle - side / 2, side, side)
        symbol, tilt = symbols[self.picture % len(symbols)], -design.template.opener.tilt
        picture = large_picture(design, symbol, disc.inset(0.13 * side), tilt)
        return [Path(shapes.rounded(disc, side / 2), WHITE), picture]

    def _card(self, room: Box, exhibit: Exhibit, is_centred: bool) -> list[Item]:
        """Draw a whole puzzle in its own colours, on a white card if the band has a ground."""
        design, look, extent = self.design, self.design.template.opener, exhibit.extent(self.design)
        wide, high = turned(Size(extent.across, extent.down), look.tilt)
        cell = min(room.width / wide, room.height / high)
        card = Box(0, 0, cell * extent.across, cell * extent.down)
        card = card._replace(left=-card.width / 2, top=-card.height / 2)
        x, y = room.centre if is_centred else room.right - cell * wide / 2, room.middle
        rim, items = 0.0, list[Item]()
        if look.ground != "none":
            rim = 0.05 * min(card.width, card.height)
            white = Path(band_outline(card, min(look.corners, 1.5 * rim)), WHITE)
            items.append(Group([white], x, y, turn(-look.tilt)))
        box = Box(x - cell * wide / 2, y - cell * high / 2, cell * wide, cell * high)
        ink = None if look.art_ink == "full" else inks_of(design).art
        return [*items, puzzle_art(design, exhibit, box.inset(1.2 * rim), ink, WHITE, -look.tilt)]
