"""A front or a back: its layers in a column, where the art takes the room that the words leave."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from publisher.config.assets.cover_design import ART, GROUNDS, WORDS, Layer
from publisher.layout.cover import art
from publisher.layout.cover.kit import Kit
from publisher.layout.cover.own_art import Backdrop
from publisher.layout.cover.words import Words
from publisher.model.graded import Graded
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.values import Box, Color, Group, Item, Path
from publisher.units import Size

BAND_PAD, LEAST_ART, FAIR_ART = 0.026, 0.14, 0.43  # of the panel's height
WIDE = 1.05  # a front with more width than this to its height has the art beside the words
Samples = Callable[[Box, Sequence[Graded]], list[Item]]


class Frame(NamedTuple):
    trim: Box
    bled: Box
    safe: Box  # for any words
    column: Box  # for the layers that have no box


class Course(NamedTuple):
    layer: Layer
    text: str
    room: Size
    box: Box  # that it takes
    is_at_foot: bool = False


class Panel:
    def __init__(
        self,
        kit: Kit,
        layers: Sequence[Layer],
        frame: Frame,
        backdrop: Backdrop | None = None,
        samples: Samples | None = None,
    ) -> None:
        """With a `backdrop`, the user's picture takes the place of all the grounds and the art."""
        self.kit, self.frame, self._backdrop, self._samples = kit, frame, backdrop, samples
        self._unit = min(frame.trim.width, 0.72 * frame.trim.height)
        self._art = next((each for each in layers if each.kind in ART and not each.box), None)
        self._is_wide = (
            bool(self._art) and not samples and frame.trim.width > WIDE * frame.trim.height
        )
        self._fills: list[tuple[Box, list[Color]]] = [(frame.bled, [kit.ground])]
        self._under: list[Item] = []
        self._over: list[Item] = []
        self.left_out: list[Layer] = []  # for want of room
        self._loose_art = [each for each in layers if each.kind in ART and each.box]
        rows, self._rest = self._flow(
            [each for each in layers if not each.box and each.kind not in GROUNDS]
        )
        if backdrop:
            self._fills = backdrop.veil(
                *([row.box for row in rows if row.is_at_foot == foot] for foot in (False, True))
            )
        else:
            self._paint_grounds(layers, rows)
        self._over += [self._placed(row) for row in rows]
        for layer in layers:
            if layer.box and layer.kind in WORDS:
                self._place_boxed(layer)

    def items(self, puzzles: Sequence[Graded]) -> list[Item]:
        if self._backdrop:
            return [*self._backdrop.items(), *self._over]
        rooms = [(each, self._box_of(each)) for each in self._loose_art]
        if self._art and self._rest.height > LEAST_ART * self.frame.trim.height:
            rooms.append((self._art, self._rest))
        pictures = [
            Group(
                self._samples(room, puzzles)
                if self._samples and layer.kind == "samples"
                else art.picture_of(self.kit, layer, room, puzzles, self._is_wide),
                clip=self._window(),
            )
            for layer, room in rooms
        ]
        return [*self._under, *pictures, *self._over]

    def says(self, words: str) -> bool:
        """Whether they are on it, and not as the start of a longer number."""
        return any(re.search(rf"{re.escape(words)}(?!\d)", each, re.I) for each in self._said)

    def _window(self) -> Box:
        """Art may run off the sides, and off the foot or under a band there."""
        bled = self.frame.bled
        return bled._replace(height=self._floor - bled.top)

    def _flow(self, layers: Sequence[Layer]) -> tuple[list[Course], Box]:
        """The words shrink until the art has its share, as long as none of them is lost."""
        best = self._stacked(layers, 1)
        for share in (
            (0.88, 0.76, 0.66) if self._art and not (self._samples or self._backdrop) else ()
        ):
            if best[1].height >= FAIR_ART * self.frame.trim.height:
                break
            lost, smaller = len(self.left_out), self._stacked(layers, share)
            if len(self.left_out) > lost:
                return self._stacked(layers, 1)
            best = smaller
        return best

    def _stacked(self, layers: Sequence[Layer], share: float) -> tuple[list[Course], Box]:
        """Those before the art hang from the top, and those after it stand on the foot."""
        column, tall = self.frame.column, self.frame.trim.height
        whole, config, self.left_out = column, self.kit.config, []
        self._said = [config.title, config.subtitle or ""] if not self._samples else []
        if self._is_wide:
            column = column._replace(width=0.48 * column.width)
        rows, y, split, is_banded = list[Course](), column.top, None, False
        for layer in layers:
            if layer.kind in ART:
                split = len(rows) if split is None else split
                continue
            pad = BAND_PAD * tall if layer.band or is_banded else 0
            gap = (layer.gap * tall + pad) * bool(rows)
            width = whole.width if split is not None and layer.band else column.width
            height = (
                share
                * layer.height
                * tall
                * (1.4 if self._is_wide and layer.kind == "title" else 1)
            )
            room = Size(width, max(1, min(height, column.bottom - y - gap)))
            text = self.kit.promises.wording(layer.text, self._said)
            if layer.kind == "title":
                text = next(
                    (row.text for row in rows if row.text == self.kit.promises.facts["lead"]), ""
                )
            block = self._block(layer, text, room, [self.kit.ground])
            if not block and layer.kind == "copy":  # a long blurb may have all that is left
                block = self._block(
                    layer,
                    text,
                    room := room._replace(height=max(1, column.bottom - y - gap)),
                    [self.kit.ground],
                )
            if block:
                self._said.append(
                    self.kit.promises.facts["count"] if layer.kind == "count" else text
                )
                rows.append(
                    Course(
                        layer,
                        text,
                        room,
                        column._replace(top=y + gap, height=block.height),
                        split is not None,
                    )
                )
                y, is_banded = rows[-1].box.bottom, bool(layer.band)
            elif text or layer.kind in ("title", "copy"):
                self.left_out.append(layer)
        head, foot = rows[:split], rows[split:] if split is not None else []
        spare = column.bottom - y
        drop = (
            0.4 * spare
            if split is None or (self._is_wide and not any(row.layer.band for row in head))
            else 0
        )
        head, foot = (
            [row._replace(box=row.box._replace(top=row.box.top + by)) for row in some]
            for some, by in ((head, drop), (foot, spare))
        )
        self._floor = self.frame.bled.bottom
        if self._is_wide:
            if bands := [row.box.top - BAND_PAD * tall for row in foot if row.layer.band]:
                self._floor, whole = (
                    bands[0],
                    whole._replace(height=bands[0] - 0.02 * tall - whole.top),
                )
            return [*head, *foot], whole._replace(
                left=whole.left + 0.53 * whole.width, width=0.47 * whole.width
            )
        gap = (self._art.gap if self._art else 0) * tall
        top = (
            head[-1].box.bottom + gap + BAND_PAD * tall * bool(head[-1].layer.band)
            if head
            else column.top
        )
        bottom = (
            foot[0].box.top - gap - BAND_PAD * tall * bool(foot[0].layer.band)
            if foot
            else column.bottom
        )
        self._floor = bottom + gap + 1 if foot else self._floor
        return [*head, *foot], column._replace(top=top, height=bottom - top)

    def _paint_grounds(self, layers: Sequence[Layer], rows: Sequence[Course]) -> None:
        bled, pad = self.frame.bled, BAND_PAD * self.frame.trim.height
        for layer in (each for each in layers if each.kind in GROUNDS):
            box, color = self._box_of(layer), self.kit.colors(layer)[0]
            is_fill = layer.kind == "fill"
            self._under.append(
                Path(shapes.rectangle(box), color) if is_fill else art.rays(box, color)
            )
            self._fills.append((box, [color] if is_fill else [color, *self._behind(box)]))
        for row in (each for each in rows if each.layer.band):
            is_last = row is rows[-1] and row.is_at_foot
            # One at the top or the foot runs off the edge, so its words need as much room within.
            edge = min(2 * pad, self.frame.trim.bottom - self.frame.column.bottom)
            top = (
                bled.top
                if row is rows[0] and not row.is_at_foot
                else row.box.top - (edge if is_last else pad)
            )
            bottom = bled.bottom if is_last else row.box.bottom + (edge if top == bled.top else pad)
            box, color = (
                bled._replace(top=top, height=bottom - top),
                self.kit.palette(row.layer.band[0]),
            )
            (self._under if self._is_wide else self._over).append(
                Path(shapes.rectangle(box), color)
            )
            self._fills.append((box, [color]))

    def _place_boxed(self, layer: Layer) -> None:
        box, safe = self._box_of(layer), self.frame.safe
        left, top = (
            max(safe.left, min(box.left, safe.right - box.width)),
            max(safe.top, min(box.top, safe.bottom - box.height)),
        )
        box, text = (
            box._replace(left=left, top=top).within(safe),
            self.kit.promises.wording(layer.text, self._said),
        )
        if layer.over and not self._is_wide:
            box = box._replace(
                top=min(box.top, self._floor - box.height - 0.012 * self.frame.trim.height)
            )
        is_unwanted = self._backdrop and not (layer.kind == "badge" and self.kit.settings.badge)
        if min(box[2:]) <= 0 or is_unwanted or (layer.over and self._rest.height < box.height):
            return
        if block := self._block(layer, text, Size(*box[2:]), self._behind(box)):
            self._said.append(text)
            self._over.append(Group(block.items, box.left, box.middle - block.height / 2))
        elif text and text == self.kit.settings.badge and text.lower() != "none":
            self.left_out.append(layer)

    def _box_of(self, layer: Layer) -> Box:
        """With `over`, it is measured on the art. A ground that meets an edge runs off it."""
        trim, bled = self.frame.trim, self.frame.bled
        if not layer.box:
            return bled
        left, top, wide, high = layer.box
        base = trim
        if layer.over and self._art:
            side = min(self._rest.width, self._rest.height)
            base = (
                art.square_in(self._rest, self._art) if self._art.kind != "collage" else self._rest
            )
            x, y = base.left + left * base.width, max(self._rest.top, base.top + top * base.height)
            size = max(wide * side, 0.2 * self._unit)
            return Box(x, y, size, size * high / wide)
        box = Box(
            base.left + left * base.width,
            base.top + top * base.height,
            wide * base.width,
            high * base.height,
        )
        if layer.kind not in GROUNDS:
            return box
        x, y = (bled.left if left <= 0 else box.left), (bled.top if top <= 0 else box.top)
        right, bottom = (
            (bled.right if left + wide >= 1 else box.right),
            (bled.bottom if top + high >= 1 else box.bottom),
        )
        return Box(x, y, right - x, bottom - y)

    def _behind(self, box: Box) -> list[Color]:
        colors: list[Color] = []
        for area, own in reversed(self._fills):
            shared = area.within(box)
            colors += own if shared.width and shared.height else []
            if shared.width * shared.height > 0.999 * box.width * box.height:
                break
        return colors or [self.kit.ground]

    def _block(self, layer: Layer, text: str, room: Size, behind: Sequence[Color]) -> Block | None:
        return Words(self.kit, layer, room, behind, self._unit).block(text)

    def _placed(self, row: Course) -> Group:
        block = self._block(row.layer, row.text, row.room, self._behind(row.box))
        return Group(block.items if block else [], row.box.left, row.box.top)
