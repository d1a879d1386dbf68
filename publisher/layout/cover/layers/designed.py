"""A cover that is made from a design: its front, its spine and its back."""

from collections.abc import Callable, Sequence

from publisher.base.errors import InputError, Problem, either, worded
from publisher.layout.cover.geometry import CoverGeometry, barcode_box, safe_areas
from publisher.layout.cover.layers.art import CoverPuzzles
from publisher.layout.cover.layers.front import DesignedFront
from publisher.layout.cover.layers.kit import Kit
from publisher.layout.cover.layers.lettering import SMALLEST_TYPE
from publisher.layout.cover.layers.panel import Panel
from publisher.layout.cover.layers.spine import Spine
from publisher.layout.cover.layers.stack import Frame
from publisher.page import shapes
from publisher.page.outlines import outlined
from publisher.page.values import WHITE, Box, Group, Item, Page, Path, Stroke, turn
from publisher.puzzles.values import Graded


class DesignedCover:
    """A cover that is built from a design's layers.

    Its text is set at once, so that a misfit is reported early. Its art waits until it is drawn.
    """

    def __init__(
        self,
        kit: Kit,
        geometry: CoverGeometry,
        allows_spine_text: bool,
        has_barcode: bool,
        sample_pages: Callable[[], list[Page]],
    ) -> None:
        self._kit, self._geometry, self._sample_pages = kit, geometry, sample_pages
        self._rules = kit.design.printer.cover
        self._front = DesignedFront(kit, geometry)
        self._margin, self.warnings = self._front.margin, self._front.warnings
        self._spine = Spine(kit, geometry, self._margin, allows_spine_text)
        self._back = self._back_panel(has_barcode)
        self.has_spine_text = self._spine.has_title
        self._report_left_out(allows_spine_text)

    def whole(self, puzzles: Sequence[Graded]) -> list[Item]:
        exhibits = CoverPuzzles(puzzles, self._kit.promises.sections)
        return [
            self._ground(Box(0, 0, *self._geometry.size)),
            *self._spine.grounds,
            *self._front.panel.items(exhibits),
            *self._back.items(exhibits),
            *self._spine.items,
        ]

    def front(self, puzzles: Sequence[Graded]) -> list[Item]:
        return self._front.items(puzzles)

    def back(self, puzzles: Sequence[Graded]) -> list[Item]:
        exhibits = CoverPuzzles(puzzles, self._kit.promises.sections)
        return [self._ground(self._geometry.back.inset(-1)), *self._back.items(exhibits)]

    def spine(self) -> list[Item]:
        return [self._ground(self._geometry.spine), *self._spine.grounds, *self._spine.items]

    def _ground(self, box: Box) -> Path:
        return Path(shapes.rectangle(box), self._kit.ground)

    def _back_panel(self, has_barcode: bool) -> Panel:
        geometry, config = self._geometry, self._kit.config
        code = barcode_box(geometry, self._rules)
        room, _ = safe_areas(geometry, self._rules, 1.25 * self._margin)
        foot, sink = room.bottom, max(0, 1.25 * self._margin - self._rules.margin)
        if has_barcode or config.logo or self._kit.promises.facts["imprint"]:
            foot, sink = code.top - 0.03 * geometry.trim.height, 0
        # What has a box of its own, such as the logo, is kept beside the barcode.
        width, height = code.left - room.left - 12, min(room.bottom, code.bottom) - code.top
        beside_code = Box(room.left, code.top, width, height)
        bled = Box(0, 0, geometry.back.right, geometry.size.height)
        column = room._replace(height=foot - room.top)
        frame = Frame(geometry.back, bled, beside_code, column, sink)
        return Panel(self._kit, self._kit.look.back, frame, samples=self._samples)

    def _samples(self, room: Box) -> list[Item]:
        """Draw two of the book's pages side by side."""
        pages = self._sample_pages()
        (width, height), gap = pages[0].size, 0.035 * room.width
        scale = min(room.height / height, (room.width + gap) / len(pages) / width - gap / width)
        pitch = scale * width + gap
        left, top = room.centre - (len(pages) * pitch - gap) / 2, room.middle - scale * height / 2
        paper, rim = Box(0, 0, width, height), Stroke(0.75, self._kit.faint(0.5))
        items: list[Item] = []
        for at, page in enumerate(pages):
            box = Box(left + at * pitch, top, scale * width, scale * height)
            drawn = [Path(shapes.rectangle(paper), WHITE), *outlined(page.items)]
            items.append(Group(drawn, box.left, box.top, turn(scale=scale), paper))
            items.append(Path(shapes.rectangle(box), None, rim))
        return items

    def _report_left_out(self, allows_spine_text: bool) -> None:
        settings, small = self._kit.settings, f"{SMALLEST_TYPE} pt type"
        if any(layer.kind == "copy" for layer in self._back.left_out):
            cause = worded(
                "The ", either("blurb", "text"), f" does not fit the back cover, even in {small}."
            )
            raise InputError(Problem(cause, "Shorten it.", settings.place_of("blurb")))
        is_for_a_shelf = self._kit.design.printer.commercial
        if is_for_a_shelf and allows_spine_text and not self.has_spine_text:
            cause = f"The spine is left blank: the title does not fit it in {small}."
            self.warnings.append(
                Problem(cause, "For spine text, add pages, or shorten a long title.")
            )
