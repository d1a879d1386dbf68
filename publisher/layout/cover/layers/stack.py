"""A panel's layers in a column, where the art takes the room that the words leave."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.units import Size
from publisher.config.assets.cover_design import ART, Layer
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.layers.words import Words, type_unit
from publisher.page.flow import Block
from publisher.page.values import Box

BAND_PAD = 0.026  # of the panel's height


class Frame(NamedTuple):
    trim: Box
    bled: Box
    safe: Box  # for any words
    column: Box  # for the layers that have no box
    sink: float = 0  # how far below the column the words of a band at the foot may go


class Course(NamedTuple):
    """A layer of words, in its place in the column."""

    layer: Layer
    text: str
    room: Size
    box: Box  # the area that the words take
    is_at_foot: bool

    def lowered(self, by: float) -> "Course":
        return self._replace(box=self.box._replace(top=self.box.top + by))


class Stack:
    """A column of layers: those before the art start at the top, and the rest end at the foot."""

    def __init__(
        self,
        kit: Kit,
        layers: Sequence[Layer],
        frame: Frame,
        said: Sequence[str],
        is_wide: bool,
        share: float,
    ) -> None:
        """Stack a cover's text and art from top to bottom, each at a `share` of its usual height.

        If `is_wide`, the art goes beside the words and not between them.
        """
        self._kit, self._frame, self._is_wide, self._share = kit, frame, is_wide, share
        self._pad = BAND_PAD * frame.trim.height
        self.said = list(said)
        self.rows: list[Course] = []
        self.left_out: list[Layer] = []  # for want of room
        art = None
        for layer in layers:
            if layer.kind in ART:
                art = art or layer
            else:
                self._add(layer, is_at_foot=art is not None)
        head = [row for row in self.rows if not row.is_at_foot]
        foot = [row for row in self.rows if row.is_at_foot]
        spare = frame.column.bottom - self._bottom
        if not art or (is_wide and not any(row.layer.band for row in head)):
            head = [row.lowered(0.4 * spare) for row in head]
        foot = [row.lowered(spare) for row in foot]
        self.rows = [*head, *foot]
        # The room for the art, and how far down it may run.
        if is_wide:
            self.rest, self.floor = self._room_beside(foot)
        else:
            self.rest, self.floor = self._room_between(head, foot, art.gap if art else 0)

    @property
    def _bottom(self) -> float:
        return self.rows[-1].box.bottom if self.rows else self._frame.column.top

    def _add(self, layer: Layer, is_at_foot: bool) -> None:
        whole, tall = self._frame.column, self._frame.trim.height
        column = whole._replace(width=0.48 * whole.width) if self._is_wide else whole
        gap = 0.0
        if self.rows:
            gap = layer.gap * tall + (self._pad if layer.band or self.rows[-1].layer.band else 0)
        height, left = self._share * layer.height * tall, column.bottom - self._bottom - gap
        if self._is_wide and layer.kind == "title":
            height *= 1.4
        width = whole.width if is_at_foot and layer.band else column.width
        text, room = self._text_of(layer), Size(width, max(1, min(height, left)))
        block = self._block(layer, text, room)
        if not block and layer.kind == "copy":  # a long blurb may have all that is left
            room = Size(width, max(1, left))
            block = self._block(layer, text, room)
        if block:
            self.said.append(self._kit.promises.facts["count"] if layer.kind == "count" else text)
            box = column._replace(top=self._bottom + gap, height=block.height)
            self.rows.append(Course(layer, text, room, box, is_at_foot))
        elif text or layer.kind in ("title", "copy"):
            self.left_out.append(layer)

    def _text_of(self, layer: Layer) -> str:
        """Return the words that one layer of a cover's design prints.

        A title layer gets only the title's opening words, and only if a row already has them.
        """
        promises = self._kit.promises
        if layer.kind != "title":
            return promises.wording(layer.text, self.said)
        lead = promises.facts["lead"]
        return lead if any(row.text == lead for row in self.rows) else ""

    def _block(self, layer: Layer, text: str, room: Size) -> Block | None:
        unit = type_unit(self._frame.trim)
        return Words(self._kit, layer, room, [self._kit.ground], unit).block(text)

    def _room_beside(self, foot: Sequence[Course]) -> tuple[Box, float]:
        room, floor = self._frame.column, self._frame.bled.bottom
        if band := next((row for row in foot if row.layer.band), None):
            floor = band.box.top - self._pad
            room = room._replace(height=floor - 0.02 * self._frame.trim.height - room.top)
        return room._replace(left=room.left + 0.53 * room.width, width=0.47 * room.width), floor

    def _room_between(
        self, head: Sequence[Course], foot: Sequence[Course], gap_share: float
    ) -> tuple[Box, float]:
        column, gap = self._frame.column, gap_share * self._frame.trim.height
        top, bottom, floor = column.top, column.bottom, self._frame.bled.bottom
        if head:
            top = head[-1].box.bottom + gap + (self._pad if head[-1].layer.band else 0)
        if foot:
            bottom = foot[0].box.top - gap - (self._pad if foot[0].layer.band else 0)
            floor = bottom + gap + 1
        return column._replace(top=top, height=bottom - top), floor
