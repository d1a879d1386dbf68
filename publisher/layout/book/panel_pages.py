"""A book's shared pages, on which several kinds of puzzle are packed as panels."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from publisher.base.errors import Problem, counted, listing, worded
from publisher.base.units import Size
from publisher.config.settings.book import Book
from publisher.config.settings.own_panel import OwnPanel
from publisher.config.shared_pages import SharedPage
from publisher.layout.binding import HeadAndFooter
from publisher.layout.book.grid_pages import GridPages
from publisher.layout.design import Design
from publisher.layout.panels.look import look_of
from publisher.layout.panels.own import PicturePanel, TextPanel, own_panel
from publisher.layout.panels.packer import Misfit, Packing
from publisher.layout.panels.page import Packer
from publisher.layout.panels.puzzle import PuzzlePanel, Shown
from publisher.layout.room import NoRoom
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

LARGE_NAME = 15  # points; a puzzle's name is larger only where the text is

BookPanel = PuzzlePanel | TextPanel | PicturePanel


class Panels:
    """A book's panels and their packings, made once however often the book is bound."""

    def __init__(
        self, config: Book, design: Design, sections: Sequence[Section], has_color: bool
    ) -> None:
        self._config, self._has_color = config, has_color
        look, size = look_of(design, is_number_first=True), min(1.2 * design.text.size, LARGE_NAME)
        name = look.name._replace(size=max(size, design.text.size))
        self._look = look._replace(
            name=name, number=look.number._replace(size=name.size), shows_grade=config.show.grade
        )
        self._widest = "0" * len(str(sum(section.count for section in sections)))
        self._made: dict[int, BookPanel] = {}
        self.packer = Packer(self._look, keeps_order=True)

    def of(self, member: Section | OwnPanel) -> BookPanel:
        """Return the panel for a section's puzzles, or for the user's text or picture."""
        if id(member) not in self._made:
            self._made[id(member)] = self._make(member)
        return self._made[id(member)]

    def _make(self, member: Section | OwnPanel) -> BookPanel:
        if isinstance(member, OwnPanel):
            return own_panel(self._look, member, self._has_color)
        return PuzzlePanel(
            self._look,
            member,
            has_code=self._config.qr,
            is_larger=member.larger,
            widest_number=self._widest,
        )


class PanelPages:
    """Adds a part's pages: the shared ones itself, and the others by way of `grids`."""

    def __init__(
        self, grids: GridPages, panels: Panels, spots: Sequence[Spot], shared: Sequence[SharedPage]
    ) -> None:
        self._grids, self._binding, self._panels, self._spots = grids, grids.binding, panels, spots
        self._starting_at = {page.puzzles[0]: page for page in shared}

    def add(self, span: range, title: str, after: Callable[[range], None]) -> None:
        """Add the pages of some puzzles, calling `after` with the puzzles of each page."""
        for is_shared, run in groupby(span, lambda at: bool(self._spots[at].section.seat)):
            places = list(run)
            if not is_shared:
                self._grids.add_puzzles(range(places[0], places[-1] + 1), title, after)
                continue
            for page in filter(None, map(self._starting_at.get, places)):
                self._add_page(page, title)
                after(range(page.puzzles[0], page.puzzles[-1] + 1))

    def _add_page(self, page: SharedPage, title: str) -> None:
        binding, grids = self._binding, self._grids
        panels = [
            self._panels.of(self._spots[member].section if isinstance(member, int) else member)
            for member in page.members
        ]
        packing = self._panels.packer.pack(panels, binding.body.width, binding.body.height)
        if isinstance(packing, Misfit):
            raise NoRoom(self._refusal(page, panels, packing))
        for member, panel, box in zip(page.members, panels, packing.boxes, strict=True):
            if isinstance(member, OwnPanel) and isinstance(panel, PicturePanel):
                found = panel.warnings(box, member.place_of("file"))
                grids.warnings += [warning for warning in found if warning not in grids.warnings]
        grids.counts.add(0)  # so that the cover promises no number of puzzles a page
        grids.puzzle_pages += [binding.next_page] * len(page.puzzles)
        names = dict.fromkeys(panel.name for panel in panels if isinstance(panel, PuzzlePanel))
        grids.layouts.setdefault(
            page.title or listing(names, "and"),
            f"{counted(len(page.puzzles), 'puzzle')} a page, {packing.filled:.0%} full",
        )
        draw = partial(self._draw, page, panels, packing, binding.next_page)
        binding.add(draw, title, HeadAndFooter(lambda body: body, grids.footnote(page.puzzles)))

    def _refusal(self, page: SharedPage, panels: Sequence[BookPanel], misfit: Misfit) -> Problem:
        body, fix = self._binding.body, ""
        cause = (
            f"These {len(panels)} panels do not fit in the {Size(body.width, body.height)} "
            "within the margins."
        )
        if misfit.drop is not None:
            panel = panels[misfit.drop]
            name = f"the {panel.name}" if isinstance(panel, PuzzlePanel) else "your own panel"
            if len(page.puzzles) == 1 < len(panels):  # the page must keep its only puzzle
                name = "your own panel"
            fix = worded(f"Leave out {name}, or give it a page of its own.")
        return Problem(cause, fix, page.together.place_of("together") if page.together else None)

    def _draw(
        self,
        page: SharedPage,
        panels: Sequence[BookPanel],
        packing: Packing,
        number: int,
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        items, paper = self._panels.packer.rules(packing), self._binding.paper(number)
        for member, panel, box in zip(page.members, panels, packing.boxes, strict=True):
            if isinstance(panel, PuzzlePanel):
                assert isinstance(member, int)
                items += panel.draw(box, Shown(member + 1, self._spots[member], puzzles[member]))
            else:
                items += panel.draw(box)
            left, top = box.left + body.left - paper.left, box.top + body.top - paper.top
            self._binding.expect(number, panel.due(box._replace(left=left, top=top)))
        return [Group(items, body.left, body.top)]
