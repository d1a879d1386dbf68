"""The pages that open a book's parts: a band with art, and under it what the reader needs."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from publisher.base.units import Size
from publisher.layout.binding import Binding, placed
from publisher.layout.book.art import Exhibit, varied
from publisher.layout.book.openers.band import Band
from publisher.layout.book.openers.briefs import Density, Passage, flowing, set_brief
from publisher.layout.book.openers.headline import Headline
from publisher.layout.book.openers.syllabus import Brief
from publisher.layout.due import Due, headings
from publisher.layout.grounds import has_sides
from publisher.layout.rules import hairline
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, Link
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

LARGEST_GAP = 0.2  # of the page's height; a band grows to fill more spare room than this
TILES = 4  # the most puzzles in a band's art
ART_AMONG = 12  # a preview has a section's first puzzles before the rest
# These run from the most generous to the tightest.
DENSITIES = (
    Density(0.56),
    Density(0.5),
    Density(0.44),
    Density(0.44, is_smaller=True),
    Density(0.37, is_smaller=True),
    Density(0.44, has_tips=False, is_smaller=True),
    Density(0.37, has_tips=False, is_smaller=True),
    Density(0.3, has_tips=False, is_smaller=True),
)


class Row(NamedTuple):
    """One of several briefs on a page, with its heading."""

    lead: Passage
    brief: Brief


class Pointer(NamedTuple):
    """A reference such as "Hints begin on page 40": its phrase, and how to find the page later."""

    key: str
    page: Callable[[], int]


class Opener:
    """Makes a binding's next page an opener, when one of its `add` methods is called."""

    def __init__(
        self,
        binding: Binding,
        spots: Sequence[Spot],
        headline: Headline,
        pointers: Sequence[Pointer] = (),
        notes: str = "",
    ) -> None:
        """`notes` and `pointers` are the small print at the foot of the page."""
        self._binding, self._spots, self._headline = binding, spots, headline
        self._design = design = binding.design
        self._band, self._pointers, self._notes = Band(binding, headline), pointers, notes
        self.width, self._gap = self._band.column.width, 1.9 * design.text.size
        foot = self._foot([8888] * len(pointers)).height
        self._floor = binding.body.height - (foot and foot + design.text.size)
        wanted = design.template.opener.height * design.size.height - binding.body.top
        self._usual = max(self._band.least, wanted)
        self._lead = Passage(design.say("how_to_play.title"), is_main=True)
        self._picture = Size(self.width, 0.62 * binding.body.height)

    def room(self, band: float | None = None) -> float:
        """Return the height left under a band that is `band` tall, or by default the shortest."""
        return self._floor - (band or self._band.least) - self._gap

    def add_brief(self, brief: Brief) -> None:
        """Add the opener of one section, in the most generous way that keeps it to one page."""
        if block := self._whole(brief):
            self.add_block(block)
            return
        design, least, lead = self._design, self._band.least, self._lead
        brief = _ways_to_tell(brief)[-1]
        # To keep the rules and their example on one page, drop the headings and then the foot.
        terse = brief._replace(is_terse=True, tips="")
        block = set_brief(design, terse, lead, self._picture, DENSITIES[-1]._replace(has_tips=True))
        if least + self._gap + block.height <= self._binding.body.height:
            self.add_flow([block])
            return
        self.add_flow(flowing(design, brief, lead, self._picture))

    def holds_brief(self, brief: Brief) -> bool:
        """Tell whether a section's brief fits on the page, along with the small print."""
        return bool(self._whole(brief))

    def holds(self, rows: Sequence[Row]) -> bool:
        """Tell whether these rows fit on the page together."""
        return self._rows(rows, DENSITIES[-1]).height <= self.room()

    def add_rows(self, rows: Sequence[Row]) -> None:
        """Add an opener with several briefs, which run on to more pages if they must."""
        for density in DENSITIES[1:]:
            if (block := self._rows(rows, density)).height <= self.room():
                self.add_block(block)
                return
        blocks: list[Block] = []
        for lead, brief in rows:
            ways = (set_brief(self._design, brief, lead, self._picture, d) for d in DENSITIES[2:])
            room = self._binding.body.height if blocks else self.room()
            whole = next((block for block in ways if block.height <= room), None)
            first, *others = [whole] if whole else flowing(self._design, brief, lead, self._picture)
            blocks += [first._replace(space_before=self._gap), *others]
        self.add_flow(blocks)

    def add_block(self, block: Block, later: Callable[[], Sequence[Item]] | None = None) -> None:
        """Add the opener with a block under its band.

        `later` draws the rest of a block whose page numbers are not yet known, and the band then
        takes all the spare room. Otherwise it keeps its usual height, unless that leaves a gap.
        """
        fullest = self._floor - self._gap - block.height
        fills = later or fullest - self._usual > LARGEST_GAP * self._design.size.height
        band = max(self._band.least, fullest if fills else min(self._usual, fullest))
        top, more = band + self._gap, later or list
        self._add(band, lambda: [Group([*block.items, *more()], 0, top)], has_foot=True)

    def add_flow(self, blocks: Sequence[Block]) -> None:
        """Add the opener with as many blocks as fit under its band, and then pages for the rest."""
        binding, band = self._binding, self._band.least
        blocks = [blocks[0]._replace(space_before=0), *blocks[1:]]
        first, *others = flow.paginate([Block(band + self._gap, []), *blocks], binding.body.height)
        self._add(band, lambda: first.items, has_foot=first.height <= self._floor)
        for page in others:
            binding.add(placed(page.items), self._headline.title)

    def _whole(self, brief: Brief) -> Block | None:
        """Return a brief in the most generous setting that fits over the foot, if any does."""
        usual, least = self._usual, self._band.least
        tries = [
            *product([usual], DENSITIES[:4]),
            *product([max(least, 0.75 * usual)], DENSITIES[:5]),
            *product([least], DENSITIES[2:]),
        ]
        for own, (band, density) in product(_ways_to_tell(brief), tries):
            free = self.room(band)
            block = set_brief(self._design, own, self._lead, self._picture, density, free=free)
            if block.height <= free:
                return block
        return None

    def _add(self, band: float, content: Callable[[], Sequence[Item]], has_foot: bool) -> None:
        binding, headline, column = self._binding, self._headline, self._band.column
        page, span = binding.next_page, headline.span
        spots = self._spots[span.start : span.stop]
        shown = [span.start + at for at in varied(spots, TILES)]
        if self._design.template.opener.art != "tiled":
            section = self._spots[min(shown, key=self._is_poor_art)].section
            alike = [at for at in span if self._spots[at].section is section][:ART_AMONG]
            shown = [alike[page // 2 % len(alike)]]  # so that openers of the same puzzles differ

        def draw(body: Box, puzzles: Sequence[Graded]) -> list[Item]:
            exhibits = [Exhibit(self._spots[at], puzzles[at]) for at in shown]
            items = [*self._band.draw(band, exhibits), Group(content(), column.left, body.top)]
            if has_foot:
                pages = [pointer.page() for pointer in self._pointers]
                foot = self._foot(pages)
                binding.expect(page, headings(self._pointing(pages)))
                items.append(Group(foot.items, column.left, body.bottom - foot.height))
            return items

        binding.expect(page, [Due("opener", ""), *headings(headline.title, headline.detail)])
        binding.add(draw, "")

    def _is_poor_art(self, at: int) -> bool:
        """Tell whether a puzzle has too few cells, or too many, to make good art."""
        section = self._spots[at].section
        return not 6 <= section.family.extent(section, self._design).across <= 16

    def _rows(self, rows: Sequence[Row], density: Density) -> Block:
        """Stack rows, with a fine rule between them. No tip or promise is said twice."""
        design, space, blocks = self._design, 0.75 * self._design.text.size, list[Block]()
        rule = Block(0, [hairline(design, 0, self.width, 0, design.ink)], space)
        said: set[str] = set()
        is_ruled = False
        for lead, brief in rows:
            tips, promise = ("" if text in said else text for text in (brief.tips, brief.promise))
            own = brief._replace(tips=tips, promise=promise if brief.rules else brief.promise)
            block = set_brief(design, own, lead, self._picture, density, said)
            blocks += [Block(0, []) if is_ruled else rule, block._replace(space_before=space)]
            said.update([tips, promise] if density.has_tips or not brief.illustration else [])
            # A tip's panel with no sides ends in a rule of its own.
            is_ruled = bool(tips) and density.has_tips and not has_sides(design)
        return flow.joined(blocks[1:])

    def _pointing(self, pages: Sequence[int]) -> str:
        say, pairs = self._design.say, zip(self._pointers, pages, strict=True)
        return say.sentences(*(say(pointer.key, page=page) for pointer, page in pairs))

    def _foot(self, pages: Sequence[int]) -> Block:
        design, unit = self._design, self._design.small.size
        style, width = design.italic._replace(size=unit), self.width
        lines = [
            *flow.paragraphs(style, self._notes, width - 2),
            *flow.paragraphs(style, self._pointing(pages), width - 2),
        ]
        if not lines:
            return Block(0, [])
        # A panel with no sides ends in a rule of its own.
        rule = [hairline(design, 0, width, 0, design.ink)] if has_sides(design) else []
        foot = flow.joined([Block(0.6 * unit if rule else 0, rule), *lines])
        links = [Link(Box(0, 0, width, foot.height), page) for page in pages[-1:]]
        return foot._replace(items=[*foot.items, *links])


def _ways_to_tell(brief: Brief) -> list[Brief]:
    """Return a brief, and then the same without any example that is not worth a second page."""
    is_optional = brief.illustration and brief.illustration.technique
    return [brief, brief._replace(illustration=None)] if is_optional else [brief]
