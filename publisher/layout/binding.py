"""A document's pages in order, with mirrored margins, running heads, page numbers and tabs."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.base.units import INCH, Size
from publisher.layout.border import Border
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.layout.page_header import Header, draw_header
from publisher.layout.running_heads import FOOT_ROOM, HEAD_ROOM, RunningHeads, Words
from publisher.layout.tabs import Tabs, margin_for_words
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, LazyPages, Page
from publisher.puzzles.values import Graded

Draw = Callable[[Box, Sequence[Graded]], Sequence[Item]]

LEAST_MARGIN = 0.3 * INCH  # a desktop printer cannot reach nearer to the edge
SLACK = 0.04 * INCH  # added to a printer's least margin, for letters that overhang
EASY_GUTTER = 0.15 * INCH  # kept beyond a printer's least gutter when tabs narrow the margin


def placed(items: Sequence[Item]) -> Draw:
    """Return what draws a page of these items, measured from its body's top left corner."""
    return lambda body, _: [Group(items, body.left, body.top)]


class HeadAndFooter(NamedTuple):
    """The alignment and the footer note that a page of grids asks for."""

    span: Callable[[Box], Box]  # the part of the body that the head and footer line up with
    note: Callable[[], tuple[str, int]] | None = None  # its text, and the page it links to
    header: Header | None = None  # for a page of puzzles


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
    part: str = ""  # the name on the page's tab, or "" for no tab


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
        if self.has_tabs:  # the tabs' words take room from the inner margin, not from the puzzles
            lacking = margin_for_words(design, edge) - self._outside
            if 0 < lacking <= self.inside - gutter - EASY_GUTTER:
                self.inside, self._outside = self.inside - lacking, self._outside + lacking
        self.frame = Box(
            self.inside, top, width - self.inside - self._outside, height - top - bottom
        )
        rim = dressing.border.thickness if dressing.border else 0
        top, bottom = top + rim, bottom + rim
        small = design.small.size if numbered else 0
        self.head_place = design.template.page.running_head if dressing.has_heads else "none"
        # A page with no running head may put its own heading in `head_room` and `spare_margin`.
        self.head_room = HEAD_ROOM * small if self.head_place == "top" else 0
        self.spare_margin = 0.25 * rim if dressing.border else top - edge
        lift = min(0.6 * small, self.spare_margin)  # to keep the running head clear of numerals
        self._heads = RunningHeads(design, title, self.head_place, top - lift, height - bottom)
        top, bottom = top + self.head_room, bottom + FOOT_ROOM * small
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
        part: str = "",
    ) -> None:
        """Add a page. `head` is its running head, and `part` is what its tab names.

        A page whose head is "" has only its number, and one whose head is None has nothing.
        A page of grids, which has `furniture`, gets a tab for its head unless `part` is given.
        """
        checkpoint()
        part = part or (head if head and furniture else "")
        self.leaves.append(Leaf(draw, head, furniture, part=part))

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

    @property
    def has_tabs(self) -> bool:
        """Whether the parts have tabs. They need bleed, and the config overrides the template."""
        asked = self.dressing.tabs
        return self.bleeds and (
            self.design.template.page.tabs != "none" if asked is None else asked
        )

    def ground(self, number: int) -> Box:
        """Return the largest box that a band, a tint or art may fill on page `number`.

        It runs off the edges if the book has bleed, and otherwise stops at the printer's margins.
        In a book with a border it is the body.
        """
        if self.dressing.border:
            return self.on_page(self.body, number)
        if self.bleeds:
            return self.paper(number)
        return self.printable(number)

    def printable(self, number: int) -> Box:
        """Return the part of page `number` that is within the printer's margins."""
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

    def expect_at(self, page: int, due: Due | None) -> None:
        """Record words that `verify` should find in a box, measured on the trimmed page."""
        if due and due.box:
            paper = self.paper(page)
            box = due.box._replace(left=due.box.left - paper.left, top=due.box.top - paper.top)
            self.expect(page, [due._replace(box=box)])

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
        aligned = (self.design.aligned(page, width, self.body.width) for page in pages)
        return [
            Leaf(placed(page.items), head if at or head is None else "")
            for at, page in enumerate(aligned)
        ]

    def reserve(self, count: int) -> range:
        """Add blank pages to the book, to be filled in later, and return their indexes."""
        self.leaves += [Leaf()] * count
        return range(len(self.leaves) - count, len(self.leaves))

    def pages(self, puzzles: Sequence[Graded]) -> LazyPages:
        """Return the finished pages, each of which is drawn only when it is asked for."""
        bookmarks = {heading.page: heading.title for heading in self.headings}
        border = self.dressing.border
        parts = [leaf.part for leaf in self.leaves] if self.has_tabs else []
        tabs = Tabs(self.design, parts, self.body, self._outside, self._printable.top)

        def page(at: int) -> Page:
            number, leaf = at + 1, self.leaves[at]
            body, paper = self.on_page(self.body, number), self.paper(number)
            items = list(leaf.draw(body, puzzles)) if leaf.draw else []
            if border and leaf.draw and not leaf.is_whole:
                items[:0] = border.draw(self.on_page(self.frame, number), paper)
            if leaf.head is not None:
                items += self._furniture(number, leaf, body)
            tab, due = tabs.draw(number, paper)
            items += tab
            self.expect_at(number, due)
            trim = Box(-paper.left, -paper.top, *self.design.size) if paper.top else None
            items = [Group(items, trim.left, trim.top)] if trim else items
            return Page(Size(paper.width, paper.height), items, trim, bookmarks.get(number, ""))

        return LazyPages(len(self.leaves), page)

    def _furniture(self, number: int, leaf: Leaf, body: Box) -> Sequence[Item]:
        """Draw the page number, the running head and any footer note."""
        span = leaf.furniture.span(body) if leaf.furniture else body
        note = leaf.furniture.note() if leaf.furniture and leaf.furniture.note else None
        span, part = span if span.width > 0.7 * body.width else body, leaf.head or ""
        has_header = self.head_place == "top" and self.design.template.page.header != "none"
        header = leaf.furniture.header if leaf.furniture and has_header and part else None
        items, due = self._heads.draw(
            Words(number, "" if header else part, note),
            span,
            bool(number % 2) or not self._mirrored,
        )
        if header:
            high = self.head_room + self.spare_margin
            room = span._replace(top=body.top - high, height=high)
            over, due = draw_header(self.design, header, self.title, part, room)
            items += over
        self.expect_at(number, due)
        return items
