"""A front or back cover: its backgrounds, art and text, one over the other."""

import re
from collections.abc import Callable, Sequence

from publisher.base.units import Size
from publisher.config.assets.cover_design import ART, GROUNDS, WORDS, Layer
from publisher.layout.cover.layers import art
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.layers.stack import BAND_PAD, Course, Frame, Stack
from publisher.layout.cover.layers.stickers import room_between, stickers_round
from publisher.layout.cover.layers.words import Words, type_unit
from publisher.layout.cover.own_art import Backdrop, Fill
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.values import Box, Color, Group, Item, Path

LEAST_ART, FAIR_ART = 0.14, 0.43  # of the panel's height
WIDE = 1.05  # a front with more width than this to its height has the art beside the words
Samples = Callable[[Box], list[Item]]


class Panel:
    def __init__(
        self,
        kit: Kit,
        layers: Sequence[Layer],
        frame: Frame,
        backdrop: Backdrop | None = None,
        samples: Samples | None = None,
    ) -> None:
        """Lay out the text and art of one side of a cover.

        A `backdrop` picture replaces all backgrounds and art.
        """
        self.kit, self.frame, self._backdrop, self._samples = kit, frame, backdrop, samples
        self._unit = type_unit(frame.trim)
        self._art = next((layer for layer in layers if layer.kind in ART and not layer.box), None)
        if self._art and kit.pictures:  # the whole puzzle is centred between the stickers
            self._art = self._art.model_copy(update={"zoom": 0, "align": None, "pencil": False})
        self._is_wide = (
            bool(self._art) and not samples and frame.trim.width > WIDE * frame.trim.height
        )
        self._fills: list[Fill] = [(frame.bled, [kit.ground])]
        self._under: list[Item] = []
        self._over: list[Item] = []
        self._boxed: list[Box] = []  # where words stand outside the column
        self._loose_art = [layer for layer in layers if layer.kind in ART and layer.box]
        stack = self._stacked(
            [layer for layer in layers if not layer.box and layer.kind not in GROUNDS]
        )
        rows, self._rest, self._floor = stack.rows, stack.rest, stack.floor
        self._art_room = room_between(self._rest, bool(samples)) if kit.pictures else self._rest
        self._said, self.left_out = stack.said, stack.left_out
        if backdrop:
            head = [row.box for row in rows if not row.is_at_foot]
            foot = [row.box for row in rows if row.is_at_foot]
            self._backdrop, self._fills = backdrop.veiled(head, foot)
        else:
            self._paint_grounds(layers, rows)
        self._over += [self._placed(row) for row in self._centred_in_band(rows)]
        for layer in layers:
            if layer.box and layer.kind in WORDS:
                self._place_boxed(layer)

    def items(self, exhibits: art.CoverPuzzles) -> list[Item]:
        if self._backdrop:
            return [*self._backdrop.items(), *self._over]
        rooms = [(layer, self._box_of(layer)) for layer in self._loose_art]
        stickers: list[Item] = []
        items = list(self._under)
        if self._art and self._rest.height > LEAST_ART * self.frame.trim.height:
            rooms.append((self._art, self._art_room))
            squares = self._squares_for_companions()
            stickers = self._stickers(squares)
            items += art.companions(self.kit, self._art, squares, exhibits) if squares else []
        # Art may run off the sides, and off the foot or under a band there.
        window = self.frame.bled._replace(height=self._floor - self.frame.bled.top)
        for layer, room in rooms:
            if self._samples and layer.kind == "samples":
                picture = self._samples(room)
            else:
                picture = art.picture_of(self.kit, layer, room, exhibits, self._is_wide)
            items.append(Group(picture, clip=window))
        return [*items, *stickers, *self._over]

    def says(self, words: str) -> bool:
        """Tell whether this side of the cover shows some words.

        A match at the start of a longer number does not count.
        """
        return any(re.search(rf"{re.escape(words)}(?!\d)", text, re.I) for text in self._said)

    def _squares_for_companions(self) -> list[Box]:
        """Return where a mixed book's other puzzles go, in place of the highest stickers."""
        kit, room, safe = self.kit, self._rest, self.frame.safe
        if not (kit.pictures and self._art) or self._art.kind != "puzzle" or self._is_wide:
            return []
        side = min(0.3 * safe.width, 0.42 * room.height)
        others = len({section.FAMILY for section in kit.promises.sections}) - 1
        lefts = safe.left, safe.right - side
        return [Box(left, room.top, side, side) for left in lefts[:others]]

    def _stickers(self, taken: Sequence[Box]) -> list[Item]:
        """Draw the cover's set of pictures, if it has one, on both sides of the art."""
        kit, room, safe = self.kit, self._rest, self.frame.safe
        if not kit.pictures:
            return []
        if not (self._is_wide or self._samples):
            room = room._replace(left=safe.left, width=safe.width)
        taken = [*taken, *self._boxed]
        return [*stickers_round(kit.pictures, room, taken, kit.ground, bool(self._samples))]

    def _stacked(self, layers: Sequence[Layer]) -> Stack:
        """Stack the text layers, shrinking them to give the art its share if no text is lost."""
        config = self.kit.config
        said = [] if self._samples else [config.title, config.subtitle or ""]
        usual = best = Stack(self.kit, layers, self.frame, said, self._is_wide, 1)
        if not self._art or self._samples or self._backdrop:
            return usual
        for share in (0.88, 0.76, 0.66):
            if best.rest.height >= FAIR_ART * self.frame.trim.height:
                break
            smaller = Stack(self.kit, layers, self.frame, said, self._is_wide, share)
            if len(smaller.left_out) > len(best.left_out):
                return usual
            best = smaller
        return best

    @property
    def _edge_pad(self) -> float:
        """The padding on the inner side of a band that runs off the top or the foot."""
        trim = self.frame.trim
        most = (1.4 if self._samples else 2) * BAND_PAD * trim.height  # clear of any sample pages
        return min(most, trim.bottom - self.frame.column.bottom)

    def _centred_in_band(self, rows: Sequence[Course]) -> Sequence[Course]:
        """Return the rows, with the words of a band at the foot lowered towards its middle."""
        if not (rows and rows[-1].is_at_foot and rows[-1].layer.band):
            return rows
        under = self.frame.trim.bottom - rows[-1].box.bottom
        return [*rows[:-1], rows[-1].lowered(min(self.frame.sink, (under - self._edge_pad) / 2))]

    def _paint_grounds(self, layers: Sequence[Layer], rows: Sequence[Course]) -> None:
        bled, pad, edge = self.frame.bled, BAND_PAD * self.frame.trim.height, self._edge_pad
        for layer in (ground for ground in layers if ground.kind in GROUNDS):
            box, color = self._box_of(layer), self.kit.colors(layer)[0]
            is_fill = layer.kind == "fill"
            self._under.append(
                Path(shapes.rectangle(box), color) if is_fill else art.rays(box, color)
            )
            self._fills.append((box, [color] if is_fill else [color, *self._behind(box)]))
        for row in (course for course in rows if course.layer.band):
            is_last = row is rows[-1] and row.is_at_foot
            top = (
                bled.top
                if row is rows[0] and not row.is_at_foot
                else row.box.top - (edge if is_last else pad)
            )
            bottom = bled.bottom if is_last else row.box.bottom + (edge if top == bled.top else pad)
            box = bled._replace(top=top, height=bottom - top)
            color = self.kit.palette(row.layer.band[0])
            level = self._under if self._is_wide else self._over
            level.append(Path(shapes.rectangle(box), color))
            self._fills.append((box, [color]))

    def _place_boxed(self, layer: Layer) -> None:
        box, safe = self._box_of(layer), self.frame.safe
        left = max(safe.left, min(box.left, safe.right - box.width))
        top = max(safe.top, min(box.top, safe.bottom - box.height))
        box = box._replace(left=left, top=top).within(safe)
        text = self.kit.promises.wording(layer.text, self._said)
        if layer.over and not self._is_wide:
            box = box._replace(
                top=min(box.top, self._floor - box.height - 0.012 * self.frame.trim.height)
            )
        is_unwanted = self._backdrop and not (layer.kind == "badge" and self.kit.settings.badge)
        if min(box[2:]) <= 0 or is_unwanted or (layer.over and self._rest.height < box.height):
            return
        if block := self._block(layer, text, Size(*box[2:]), self._behind(box)):
            self._said.append(text)
            self._boxed.append(box)
            self._over.append(Group(block.items, box.left, box.middle - block.height / 2))
        elif text and text == self.kit.settings.badge and text.lower() != "none":
            self.left_out.append(layer)

    def _box_of(self, layer: Layer) -> Box:
        """Return a layer's box on the cover, measured on the art if the layer has `over`.

        A background that meets an edge is extended into the bleed.
        """
        trim, bled = self.frame.trim, self.frame.bled
        if not layer.box:
            return bled
        left, top, wide, high = layer.box
        if layer.over and self._art:
            room = self._art_room
            side = min(room.width, room.height)
            base = art.square_in(room, self._art) if self._art.kind != "collage" else room
            x, y = base.left + left * base.width, max(self._rest.top, base.top + top * base.height)
            if self.kit.pictures and self._art.kind == "puzzle" and left > 0.5:
                x = max(x, base.right - 0.03 * side)  # there is room beside the grid
            size = max(wide * side, 0.2 * self._unit)
            return Box(x, y, size, size * high / wide)
        x, y = trim.left + left * trim.width, trim.top + top * trim.height
        box = Box(x, y, wide * trim.width, high * trim.height)
        if layer.kind not in GROUNDS:
            return box
        x = bled.left if left <= 0 else box.left
        y = bled.top if top <= 0 else box.top
        right = bled.right if left + wide >= 1 else box.right
        bottom = bled.bottom if top + high >= 1 else box.bottom
        return Box(x, y, right - x, bottom - y)

    def _behind(self, box: Box) -> list[Color]:
        colors: list[Color] = []
        for area, own in reversed(self._fills):
            shared = area.within(box)
            if shared.width and shared.height:
                colors += own
            if shared.width * shared.height > 0.999 * box.width * box.height:
                break
        return colors or [self.kit.ground]

    def _block(self, layer: Layer, text: str, room: Size, behind: Sequence[Color]) -> Block | None:
        return Words(self.kit, layer, room, behind, self._unit).block(text)

    def _placed(self, row: Course) -> Group:
        block = self._block(row.layer, row.text, row.room, self._behind(row.box))
        return Group(block.items if block else [], row.box.left, row.box.top)
