"""A document's pages in order, with mirrored margins, running heads and page numbers."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.base.units import INCH, Size
from publisher.layout.border import Border
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, LazyPages, Link, Page
from publisher.puzzles.values import Graded

Draw = Callable[[Box, Sequence[Graded]], Sequence[Item]]

LEAST_MARGIN = 0.3 * INCH  # a desktop printer cannot reach nearer to the edge
SLACK = 0.04 * INCH  # added to a printer's least margin, for letters that overhang


class HeadAndFooter(NamedTuple):
    """The alignment and the footer note that a page of grids asks for."""

    span: Callable[[Box], Box]  # the part of the body that the head and footer line up with
    note: Callable[[], tuple[str, int]] | None = None  # its text, and the page it links to


class PageDecoration(NamedTuple):
    """The bleed, border, running heads and tabs that all of a book's pages share."""

    bleed: float = 0  # on the three outer sides
    border: Border | None = None
    has_heads: bool = True
    tabs: bool | None = False  # None leaves it to the template


UNDRESSED = PageDecoration()


class Leaf(NamedTuple):
    """A page that is planned but not yet drawn."""

    draw: Draw | None = None
    head: str | None = None  # None on display and blank pages, which have no number either
    furniture: HeadAndFooter | None = None
    is_whole: bool = False  # laid out elsewhere, so it gets no border


class Heading(NamedTuple):
    """One entry in the table of contents."""

    title: str
    page: int
    detail: str = ""
    is_named: bool = True  # whether the title is printed on that page


class Binding:
    """A document's planned pages, with the margins, heads and page numbers around them."""

    def __init__(
        self,
        design: Design,
        title: str,
        gutter: float,
        mirrored: bool = True,
        numbered: bool = True,
        dressing: PageDecoration = UNDRESSED,
    ) -> None:
        self.design, self.title, self.gutter = design, title, gutter
        self.leaves: list[Leaf] = []
        self.headings: list[Heading] = []
        self._foreign: list[int] = []
        self._unchecked: list[int] = []
        self._says: dict[int, dict[Due, None]] = {}
        margins, (width, height) = design.template.margins, design.size
        self.dressing, printer = dressing, design.printer
        least = max(printer.margin, printer.margin_with_bleed if dressing.bleed else 0)
        top, bottom, self._outside = (
            max(LEAST_MARGIN, margin * design.scale, least + SLACK)
            for margin in (margins.top, margins.bottom, margins.outside)
        )
        self.inside = max(LEAST_MARGIN, margins.inside * design.scale, gutter + SLACK)
        if not mirrored:
            self.inside = self._outside = (self.inside + self._outside) / 2
        self._mirrored = mirrored
        edge, bound = max(LEAST_MARGIN, least + SLACK), max(LEAST_MARGIN, gutter + SLACK)
        self._printable = Box(bound, edge, width - bound - edge, height - 2 * edge)
        self.frame = Box(
            self.inside, top, width - self.inside - self._outside, height - top - bottom
        )
        rim = dressing.border.thickness if dressing.border else 0
        top, bottom = top + rim, bottom + rim
        small = design.small.size if numbered else 0
        self._head_baseline, self._foot_baseline = top + small, height - bottom - 0.3 * small
        self._head_place = design.template.page.running_head if dressing.has_heads else "none"
        if self._head_place == "top":
            top += 2.9 * small
        bottom += 2.6 * small
        self.body = Box(self.inside + rim, top, self.frame.width - 2 * rim, height - top - bottom)

    @property
    def next_page(self) -> int:
        return len(self.leaves) + 1

    @property
    def measure(self) -> float:
        """A width at which lines of text are easy to read."""
        return min(self.body.width, 36 * self.design.text.size)

    def add(
        self,
        draw: Draw | None = None,
        head: str | None = None,
        furniture: HeadAndFooter | None = None,
    ) -> None:
        """Add a page. `head` names its part, for the running head and the tab.

        A page whose head is "" has only its number, and one whose head is None has nothing.
        """
        checkpoint()
        self.leaves.append(Leaf(draw, head, furniture))

    def add_whole(
        self, items: Callable[[], Sequence[Item]], is_checked: bool = True, name: str = ""
    ) -> None:
        """Add a full page that is laid out elsewhere, such as a user's PDF or the cover.

        `verify` checks the page against the printer's rules only if `is_checked`.
        """
        if name:
            self.expect(self.next_page, [Due("source", name)])
        (self._foreign if is_checked else self._unchecked).append(self.next_page)
        self.leaves.append(Leaf(lambda *_: items(), is_whole=True))

    def on_page(self, box: Box, number: int) -> Box:
        """Move a box from its place on a right-hand page to its place on page `number`."""
        return box if number % 2 else box._replace(left=box.left + self._outside - self.inside)

    def paper(self, number: int) -> Box:
        """Return the box of a page with its bleed, measured from the trimmed top left corner."""
        width, height = self.design.size
        every, outer = self.design.printer.bleed, self.dressing.bleed
        if every or not outer:
            return Box(0, 0, width, height).inset(-every)
        return Box(0 if number % 2 else -outer, -outer, width + outer, height + 2 * outer)

    @property
    def bleeds(self) -> bool:
        """Whether the pages are printed larger and then cut, so that ink can reach their edges."""
        return bool(self.dressing.bleed or self.design.printer.bleed)

    def ground(self, number: int) -> Box:
        """Return the largest box that a band, a tint or art may fill on page `number`.

        It runs off the edges if the book has bleed, and otherwise stops at the printer's margins.
        In a book with a border it is the body.
        """
        if self.dressing.border:
            return self.on_page(self.body, number)
        if self.bleeds:
            return self.paper(number)
        box = self._printable
        return box if number % 2 else box._replace(left=self.design.size.width - box.right)

    def on_ground(self, number: int) -> Box:
        """Return the part of a page's body where words stand well inside its `ground`."""
        padding = 1.5 * self.design.text.size
        return self.on_page(self.body, number).within(self.ground(number).inset(padding))

    def turn_to_recto(self) -> None:
        """Add a blank page if one is needed to make the next page a right-hand one."""
        if len(self.leaves) % 2:
            self.add()

    def close(self) -> None:
        """Add any blank pages that the printer requires at the end."""
        printer = self.design.printer
        if printer.last_page_blank:
            self.add()
        if printer.even_pages:
            self.turn_to_recto()

    def expect(self, page: int, due: Iterable[Due]) -> None:
        """Record words that `verify` should find on a page. Recording them again adds nothing."""
        self._says.setdefault(page, {}).update(dict.fromkeys(due))

    def record(self, name: str) -> dict[str, dict[str, object]]:
        """Return what `verify` should expect of the file `name`. Draw the pages first."""
        blanks = [at for at, leaf in enumerate(self.leaves, 1) if leaf == Leaf()]
        says = [due.on(page) for page in sorted(self._says) for due in self._says[page]]
        own = {"says": says, "blanks": blanks, "foreign": self._foreign, "covers": self._unchecked}
        return {
            key: {name: pages} if pages or key == "blanks" else {} for key, pages in own.items()
        }

    def list_next(self, title: str, detail: str = "", is_named: bool = True) -> None:
        """Add a contents entry and a bookmark for the next page."""
        self.headings.append(Heading(title, self.next_page, detail, is_named))

    def add_flow(self, blocks: Sequence[Block], head: str | None, width: float) -> None:
        """Add blocks of text or drawings to the book, over as many pages as they take."""
        checkpoint()
        self.leaves += self.leaves_for(flow.paginate(blocks, self.body.height), head, width)

    def leaves_for(self, pages: Sequence[Block], head: str | None, width: float) -> list[Leaf]:
        """Return a planned book page for each block of content.

        The first has a heading, so it gets no running head.
        """
        return [
            Leaf(self._placed(page, width), head if at or head is None else "")
            for at, page in enumerate(pages)
        ]

    def reserve(self, count: int) -> range:
        """Add blank pages to the book, to be filled in later, and return their indexes."""
        self.leaves += [Leaf()] * count
        return range(len(self.leaves) - count, len(self.leaves))

    def pages(self, puzzles: Sequence[Graded]) -> LazyPages:
        """Return the finished pages, each of which is drawn only when it is asked for."""
        bookmarks = {heading.page: heading.title for heading in self.headings}
        border = self.dressing.border

        def page(at: int) -> Page:
            number, leaf = at + 1, self.leaves[at]
            body, paper = self.on_page(self.body, number), self.paper(number)
            items = list(leaf.draw(body, puzzles)) if leaf.draw else []
            is_bare = not leaf.draw and (
                number == len(self.leaves) or number - 1 in self._unchecked
            )
            if border and not (is_bare or leaf.is_whole):
                items[:0] = border.draw(self.on_page(self.frame, number), paper)
            if leaf.head is not None:
                items += self._furniture(number, leaf, body)
            trim = Box(-paper.left, -paper.top, *self.design.size) if paper.top else None
            placed = [Group(items, trim.left, trim.top)] if trim else items
            return Page(Size(paper.width, paper.height), placed, trim, bookmarks.get(number, ""))

        return LazyPages(len(self.leaves), page)

    def _placed(self, block: Block, width: float) -> Draw:
        indent = self.design.aligned(block, width, self.body.width)
        return lambda body, _: [Group(indent.items, body.left, body.top)]

    def _furniture(self, number: int, leaf: Leaf, body: Box) -> Sequence[Item]:
        """Draw the page number, the running head and any footer note.

        The running head names the part of the book on both left and right pages.
        """
        style, recto = self.design.small, number % 2 or not self._mirrored
        span = leaf.furniture.span(body) if leaf.furniture else body
        body = span if span.width > 0.7 * body.width else body
        x, inwards = (body.right, -1) if recto else (body.left, 1)
        folio = style._replace(face=self.design.faces.bold)
        items: list[Item] = [
            *folio.line(str(number), x, self._foot_baseline, "right" if recto else "left")
        ]
        beside = folio.width(str(number)) + 1.2 * style.size
        baseline, room = self._head_baseline, 0.9 * body.width
        if self._head_place == "bottom":
            x, baseline, room = x + inwards * beside, self._foot_baseline, body.width - beside
        if leaf.furniture and leaf.furniture.note:
            words, page = leaf.furniture.note()
            note = style.narrowed(words, body.width - beside, self.design.smallest)
            area = Box(0, self._foot_baseline - note.size, note.width(words), 1.35 * note.size)
            area = area._replace(left=body.left if recto else body.right - area.width)
            items += [*note.line(words, area.left, self._foot_baseline), Link(area, page)]
            if self._head_place == "bottom":
                room -= area.width + 2 * style.size
        if leaf.head and self._head_place != "none" and room > 4 * style.size:
            both = f"{self.title}  ·  {leaf.head}"
            is_short = not recto and leaf.head != self.title and style.width(both) <= room
            text = both if is_short else style.shortened(leaf.head, room)
            items += style.line(text, x, baseline, "right" if recto else "left")
            paper = self.paper(number)
            left, top = (x - room if recto else x) - paper.left, baseline - style.size - paper.top
            box = Box(left, top, room, 1.4 * style.size)
            self.expect(number, [Due("running head", both if is_short else leaf.head, box=box)])
        return items
