"""What a pack holds: the different puzzles of all its weeks, each counted once."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from publisher.layout.edition import Edition
from publisher.layout.placement import Placement
from publisher.layout.words import grades_in
from publisher.page.values import Page
from publisher.puzzles.grades import GRADES
from publisher.puzzles.values import Graded

MOST_SHOWN, SHOWN_ONE_IN = 4, 3  # a listing shows up to four sheets, and up to a third of them


class Sheet(NamedTuple):
    """One page of one week's file."""

    edition: Edition
    file: str
    number: int

    def page(self) -> Page:
        return self.edition.page(self.file, self.number)


class Stock(Sequence[Graded]):
    """The puzzles of some weeks. One that pupils share is listed once, and made when asked for."""

    def __init__(self, weeks: Iterable[Edition]) -> None:
        self._weeks = list(weeks)
        self._held = [(week, at) for week in self._weeks for at in _first_copies(week.placements)]
        every = (week.placements[at].spot.section for week, at in self._held)
        runs = (list(run) for _, run in groupby(every, id))
        self.sections = [run[0].model_copy(update={"count": len(run)}) for run in runs]

    def __len__(self) -> int:
        return len(self._held)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        week, at = self._held[index]
        return week.lineup.puzzles[at]

    @property
    def grades(self) -> list[str]:
        """The grades that are printed, which pupils' levels may have moved, easiest first."""
        found = set[str]()
        for order in (order for week in self._weeks for order in week.lineup.orders.puzzles):
            is_levelled = order.sheet and order.sheet.student.level
            found.update([order.recipe.difficulty] if is_levelled else grades_in([order.section]))
        return [grade for grade in GRADES if grade in found]

    def sheets(self) -> dict[Sheet, Placement]:
        """Return each page that has a puzzle which no earlier page has, with its first one."""
        pages: dict[Sheet, Placement] = {}
        for week, at in self._held:
            pages.setdefault(Sheet(week, *week.placements[at].printed), week.placements[at])
        return pages

    def samples(self) -> dict[Sheet, Placement]:
        """Return the few sheets that a listing may show, of as many types as there can be."""
        pages = self.sheets()
        count = max(1, min(MOST_SHOWN, len(pages) // SHOWN_ONE_IN))
        firsts: dict[str, Sheet] = {}
        for sheet, placement in pages.items():
            firsts.setdefault(placement.spot.section.FAMILY, sheet)
        spread = list(pages)[:: len(pages) // count]
        chosen = list(dict.fromkeys([*firsts.values(), *reversed(spread)]))[:count]
        return {sheet: placement for sheet, placement in pages.items() if sheet in chosen}


def _first_copies(placements: Sequence[Placement]) -> Iterable[int]:
    """Return the index of every placement, except the further copies of a shared puzzle."""
    firsts: dict[object, int] = {}
    for at, placement in enumerate(placements):
        shared = placement.notes.get("shared")
        firsts.setdefault((shared, placement.number) if shared else at, at)
    return firsts.values()
