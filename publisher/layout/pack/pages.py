"""The pages of `pack.pdf` in order: the cover, the sheets, the keys, and extras between them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from publisher.config.settings.worksheet import Worksheet
from publisher.layout.binding import Binding, PageDecoration
from publisher.layout.book.extras.extras import Extras
from publisher.layout.design import Design
from publisher.layout.edition import Edition
from publisher.layout.pack.stock import Sheet
from publisher.layout.placement import Location
from publisher.layout.words import own_title_of
from publisher.layout.worksheet.worksheet import KEY, SHEETS
from publisher.page.values import Item, LazyPages, Page


class _LooseLeaves(Binding):
    """Pages that are never bound, and so need a blank one only when printed on both sides."""

    def __init__(self, design: Design, config: Worksheet, dressing: PageDecoration) -> None:
        super().__init__(design, config.title, 0, mirrored=False, dressing=dressing)
        self._is_duplex = config.duplex

    def turn_to_recto(self) -> None:
        if self._is_duplex:
            super().turn_to_recto()


class PackPages:
    def __init__(
        self,
        config: Worksheet,
        design: Design,
        weeks: Mapping[str, Edition],
        front: Callable[[], Sequence[Item]] | None,
    ) -> None:
        """Plan the pages of some weeks, which are keyed by folder. `front` draws any cover."""
        self._say, extras = design.say, Extras(config, design, True)
        self.binding = binding = _LooseLeaves(design, config, extras.dressing)
        self.runs: dict[tuple[str, str], list[int]] = {}  # the pages taken from each week's file
        self._taken: dict[int, Sheet] = {}
        self._place = place = extras.placer(binding, sum(map(_puzzles_each, weeks.values())))
        place.expect_puzzles(sum(len(week.placements) for week in weeks.values()), ())
        self._passed = 0  # the number of puzzles so far, counted through the whole pack
        self.cover_page = 0
        if front:
            with place("cover"):
                self.cover_page = binding.next_page
                binding.list_next(self._say("pack.cover"))
                binding.add_whole(front, is_checked=False)
                binding.turn_to_recto()
        with place("puzzles", "sheets"):
            for folder, week in weeks.items():
                with place(folder.replace("-0", "-") or "sheets", folder or "sheets"):
                    self._add(folder, week, SHEETS, self._sheet_bookmarks(folder, week))
        if keyed := {folder: week for folder, week in weeks.items() if KEY in week.files}:
            with place("answers"):
                for folder, week in keyed.items():
                    self._add(folder, week, KEY, {1: self._key_bookmark(folder, week)})
        place.finish()
        self.warnings = extras.warnings

    def pages(self) -> LazyPages:
        """Return the pages. A week's page keeps its own size, and is drawn as in its own file."""
        own = self.binding.pages([])

        def page(at: int) -> Page:
            sheet = self._taken.get(at + 1)
            return sheet.page()._replace(bookmark=own[at].bookmark) if sheet else own[at]

        return LazyPages(len(own), page)

    def _add(self, folder: str, week: Edition, file: str, bookmarks: Mapping[int, str]) -> None:
        binding, run = self.binding, self.runs.setdefault((folder, file), [])
        binding.turn_to_recto()
        printed = Counter(placement.printed for placement in week.placements)
        for number in range(1, week.files[file].pages + 1):
            if number in bookmarks:
                binding.list_next(bookmarks[number])
            self._taken[binding.next_page] = Sheet(week, file, number)
            run.append(binding.next_page)
            binding.add_whole(list, is_checked=False)
            first, self._passed = self._passed, self._passed + printed[Location(file, number)]
            self._place.after_puzzles(range(first, self._passed))

    def _sheet_bookmarks(self, folder: str, week: Edition) -> dict[int, str]:
        """Return bookmarks by page: for a term's week, or else for each pupil or each section."""
        if folder:
            return {1: self._week_name(week)}
        firsts: dict[str, int] = {}
        for placement in week.placements:
            section = placement.spot.section
            name = (
                own_title_of(section, self._say) or section.family.titles([section], self._say)[0]
            )
            firsts.setdefault(placement.notes.get("sheet") or name, placement.printed.page)
        by_page: dict[int, list[str]] = {}
        for name, page in firsts.items():
            by_page.setdefault(page, []).append(name)
        return {page: self._say.joined("list.comma", names) for page, names in by_page.items()}

    def _key_bookmark(self, folder: str, week: Edition) -> str:
        if folder:
            return self._say("worksheet.key", title=self._week_name(week))
        return self._say("book.answers")

    def _week_name(self, week: Edition) -> str:
        return self._say("term.week", number=week.settings.number_in_series)


def _puzzles_each(week: Edition) -> int:
    """Return the number of puzzles that one pupil solves in a week."""
    return max(placement.number for placement in week.placements)
