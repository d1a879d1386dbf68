"""Leaves bound in order: mirrored margins, running heads and page numbers."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from publisher.job import checkpoint
from publisher.layout.design import Design
from publisher.model.graded import Graded
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, LazyPages, Page
from publisher.units import INCH, Size

Draw = Callable[[Box, Sequence[Graded]], Sequence[Item]]

LEAST_MARGIN = 0.3 * INCH  # a desktop printer cannot reach nearer to the edge
SLACK = 0.04 * INCH  # beyond a printer's least, for letters that overhang


class Leaf(NamedTuple):
    """A page that is planned but not yet drawn."""

    draw: Draw | None = None
    head: str | None = None  # None on display and blank pages, which have no number either


class Heading(NamedTuple):
    """A line of the contents."""

    title: str
    page: int
    detail: str = ""


class Binding:
    def __init__(
        self,
        design: Design,
        title: str,
        gutter: float,
        mirrored: bool = True,
        numbered: bool = True,
    ) -> None:
        self.design, self.title, self.gutter = design, title, gutter
        self.leaves: list[Leaf] = []
        self.headings: list[Heading] = []
        self._foreign: list[int] = []
        self._unchecked: list[int] = []
        self._says: dict[tuple[int, str], list[list[object]]] = {}
        margins, (width, height) = design.template.margins, design.size
        top, bottom, self._outside = (
            max(LEAST_MARGIN, margin * design.scale, design.printer.margin + SLACK)
            for margin in (margins.top, margins.bottom, margins.outside)
        )
        self.inside = max(LEAST_MARGIN, margins.inside * design.scale, gutter + SLACK)
        if not mirrored:
            self.inside = self._outside = (self.inside + self._outside) / 2
        self._mirrored = mirrored
        small = design.small.size if numbered else 0
        self._head_baseline, self._foot_baseline = top + small, height - bottom - 0.3 * small
        top += 2.9 * small if design.template.page.running_head == "top" else 0
        bottom += 2.6 * small
        self.body = Box(
            self.inside, top, width - self.inside - self._outside, height - top - bottom
        )

    @property
    def next_page(self) -> int:
        return len(self.leaves) + 1

    @property
    def measure(self) -> float:
        """A width at which lines of text are easy to read."""
        return min(self.body.width, 36 * self.design.text.size)

    def add(self, draw: Draw | None = None, head: str | None = None) -> None:
        checkpoint()
        self.leaves.append(Leaf(draw, head))

    def add_whole(self, items: Callable[[], Sequence[Item]], is_checked: bool = True) -> None:
        """A page that is not laid out here. It is held to the printer's rules, or to none."""
        (self._foreign if is_checked else self._unchecked).append(self.next_page)
        self.add(lambda *_: items())

    def turn_to_recto(self) -> None:
        if len(self.leaves) % 2:
            self.add()

    def close(self) -> None:
        printer = self.design.printer
        if printer.last_page_blank:
            self.add()
        if printer.even_pages:
            self.turn_to_recto()

    def vouch(self, page: int, kind: str, statements: Iterable[Sequence[object]]) -> None:
        """Note words that a page has, for `verify`. Each is the rest of one of its `Statement`s."""
        self._says[page, kind] = [[page, kind, *each] for each in statements]

    def record(self, name: str) -> dict[str, dict[str, object]]:
        """What `verify` holds this file to, once its pages are drawn."""
        blanks = [at for at, leaf in enumerate(self.leaves, 1) if leaf == Leaf()]
        says = [each for _, some in sorted(self._says.items()) for each in some]
        own = {"says": says, "blanks": blanks, "foreign": self._foreign, "covers": self._unchecked}
        return {
            key: {name: pages} if pages or key == "blanks" else {} for key, pages in own.items()
        }

    def list_next(self, title: str, detail: str = "") -> None:
        self.headings.append(Heading(title, self.next_page, detail))

    def add_flow(self, blocks: Sequence[Block], head: str | None, width: float) -> None:
        """Blocks of this width, over as many pages as they take."""
        for at, page in enumerate(flow.paginate(blocks, self.body.height)):
            # The first page has its heading in place of a running head.
            self.add(self._placed(page, width), head if at or head is None else "")

    def pages(self, puzzles: Sequence[Graded]) -> LazyPages:
        bleed = self.design.printer.bleed
        size = Size(*(side + 2 * bleed for side in self.design.size))
        bookmarks = {heading.page: heading.title for heading in self.headings}

        def page(at: int) -> Page:
            number, leaf = at + 1, self.leaves[at]
            body = self.body if number % 2 else self.body._replace(left=self._outside)
            items = list(leaf.draw(body, puzzles)) if leaf.draw else []
            if leaf.head is not None:
                items += self._furniture(number, leaf.head, body)
            placed = [Group(items, bleed, bleed)] if bleed else items
            return Page(
                size,
                placed,
                Box(bleed, bleed, *self.design.size) if bleed else None,
                bookmarks.get(number, ""),
            )

        return LazyPages(len(self.leaves), page)

    def _placed(self, block: Block, width: float) -> Draw:
        indent = self.design.aligned(block, width, self.body.width)
        return lambda body, _: [Group(indent.items, body.left, body.top)]

    def _furniture(self, number: int, head: str, body: Box) -> Sequence[Item]:
        style, place = self.design.small, self.design.template.page.running_head
        recto = number % 2 or not self._mirrored
        x, inwards = (body.right, -1) if recto else (body.left, 1)
        folio = style._replace(face=self.design.faces.bold)
        items = folio.line(str(number), x, self._foot_baseline, "right" if recto else "left")
        if head and place != "none":
            text = style.shortened(head if recto else self.title, 0.75 * body.width)
            baseline = self._head_baseline
            if place == "bottom":
                baseline = self._foot_baseline
                x += inwards * (folio.width(str(number)) + 1.2 * style.size)
            items += style.line(text, x, baseline, "right" if recto else "left")
        return items
