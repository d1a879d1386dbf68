"""One student's sheet: which of its puzzles share a page of panels, and which are plain grids."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.config.settings.together import MOST_ON_A_PAGE
from publisher.config.settings.worksheet import Worksheet
from publisher.config.shared_pages import SharedPage
from publisher.layout.design import Design
from publisher.layout.worksheet.dressing import Dressing
from publisher.layout.worksheet.grid_pages import GridPages
from publisher.layout.worksheet.page import SheetPage
from publisher.layout.worksheet.panel_pages import Member, Packed, PanelPages
from publisher.page.values import Box
from publisher.puzzles.section import Spot


class Contents(NamedTuple):
    """What one student's sheet holds, and how freely it may be laid out."""

    spots: Sequence[Spot]  # in printing order
    shared: Sequence[SharedPage]  # the pages that `together` asks for
    may_pack: bool  # whether other puzzles of several kinds may share a page of panels
    may_split: bool  # whether a shared page may run on to another, as large print needs


class SheetLayout:
    """The layout of one student's sheet.

    Students with the same settings have the same layout, whatever their level.
    """

    def __init__(
        self, config: Worksheet, design: Design, contents: Contents, dressing: Dressing, frame: Box
    ) -> None:
        self._config, self._design, self._contents = config, design, contents
        self.dressing, self._body = dressing, dressing.body(frame)
        self._panels = PanelPages(config, design, contents.spots, self._body)
        self.pages: list[SheetPage] = []
        self.warnings: list[Problem] = list(dressing.warnings)
        done = 0
        for page in contents.shared:
            self._add_unshared(range(done, page.puzzles[0]))
            self._add_shared(page)
            done = page.puzzles[-1] + 1
        self._add_unshared(range(done, len(contents.spots)))

    def _grids(self, span: range) -> GridPages:
        return GridPages(self._config, self._design, self._contents.spots, span, self._body)

    def _add(self, part: GridPages | Packed) -> None:
        if isinstance(part, Packed):
            self.pages.append(self._panels.page(part))
        else:
            self.pages += part.pages
            self.warnings += part.warnings

    def _add_shared(self, page: SharedPage) -> None:
        """Add a page that `together` asks for, or several for a student who needs more room."""
        panels, together, left = self._panels, page.together, page.members
        assert together
        panels.check_tiles(together)
        while left:
            packed = self._first_page(left, page.title)
            if packed:
                self.warnings += panels.warnings(packed, together)
                self._add(packed)
            elif self._contents.may_split and isinstance(at := left[0], int):
                self._add(self._grids(range(at, at + 1)))  # which can put its list on a page apart
            else:
                raise panels.refusal(left, together)
            left = left[len(packed.members) if packed else 1 :]

    def _first_page(self, members: Sequence[Member], title: str | None) -> Packed | None:
        """Return a page with all of `members` or, if it may be split, with the first few."""
        if not self._contents.may_split:
            return self._panels.tight(members, title)
        tries = (self._panels.tight(members[:end], title) for end in range(len(members), 0, -1))
        fitting = (packed for packed in tries if packed)
        return next(
            (one for one in fitting if not one.members[1:] or self._panels.is_roomy(one)), None
        )

    def _add_unshared(self, span: range) -> None:
        """Add puzzles as plain grids, unless pages of panels would save paper."""
        if not span:
            return
        plain = self._grids(span)
        parts: Sequence[GridPages | Packed] = [plain]
        if self._contents.may_pack and len(plain.pages) > 1 and self._is_mixed(span):
            mixed = self._mixed(span)
            count = sum(1 if isinstance(one, Packed) else len(one.pages) for one in mixed)
            if count < len(plain.pages):
                parts = mixed
        for part in parts:
            self._add(part)

    def _mixed(self, span: range) -> list[GridPages | Packed]:
        """Return pages on which neighbouring sections of different kinds share the room."""
        spots = self._contents.spots
        starts = [next(run) for _, run in groupby(span, lambda at: id(spots[at].section))]
        ends, cuts = [*starts, span.stop], [0]
        while (first := cuts[-1]) < len(starts):
            last = first + 1
            while last < len(starts) and self._roomy(range(ends[first], ends[last + 1])):
                last += 1
            cuts.append(last)
        # Five puzzles look better as three and two than as four and one.
        even = [-(-len(starts) * at // (len(cuts) - 1)) for at in range(len(cuts))]
        spans = [range(ends[first], ends[last]) for first, last in pairwise(even)]
        if not all(map(self._roomy, spans)):
            spans = [range(ends[first], ends[last]) for first, last in pairwise(cuts)]
        return [(self._is_mixed(own) and self._roomy(own)) or self._grids(own) for own in spans]

    def _is_mixed(self, span: range) -> bool:
        return len({self._contents.spots[at].section.kind for at in span}) > 1

    def _roomy(self, span: range) -> Packed | None:
        """Return a roomy page of panels for these puzzles, if they may have one."""
        sections = (self._contents.spots[at].section for at in span)
        if len(span) > MOST_ON_A_PAGE or any(
            section.puzzles_per_page or (self._config.tiles and section.family.aids)
            for section in sections
        ):
            return None
        return self._panels.roomy(span)
