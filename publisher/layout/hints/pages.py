"""Pages with three lists of hints.

A list's pages are counted from the usual length of its hints, before any hint is made. The real
hints are then spread over those pages, in one size of type and with one spacing.
"""

from collections.abc import Sequence
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.layout.binding import Binding
from publisher.layout.due import Due, headings
from publisher.layout.hints.columns import EASY_PAD, LEADING, LEAST_PAD, MOST_PAD, Table
from publisher.layout.offers import Hints, SampleHints
from publisher.layout.page_headings import page_heading, usual_size
from publisher.layout.room import NoRoom
from publisher.layout.rules import fine_line
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Align
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Section, Spot, by_family
from publisher.puzzles.values import Graded

STRENGTHS = ("first", "second", "third")
WIDEST_EMS = 36  # a column of hints need be no wider
GUTTER = 1.5  # between columns, in ems
MOST_COLUMNS = 6
FEW = 8  # a list with no more hints than this stays in one column if it can
MOST_FOR_KEY = 0.5  # of a page; a longer key has its own page, before the lists
HEADING_SHARE = 0.85  # of the size of the answers' headings, which are shorter
SHARES = (1.14, 1, 0.94, 0.88, 0.82, 0.76)  # of the usual size of type
UNLIKE = 4  # weighs the cost of a list whose type size differs from the other lists'
GIVE = 0.88  # the share to which a plan may shrink the type, to save a line or a page


class Plan(NamedTuple):
    """The room that is kept for one list of hints."""

    columns: int
    rooms: Sequence[float]  # the height under its heading, on each of its pages
    height: float  # what the hints usually take, if they are all on one page


class Setting(NamedTuple):
    """One list of hints as it is to be printed."""

    table: Table
    texts: Sequence[str]
    pad: float
    pages: Sequence[Sequence[range]]  # the hints in each column


def _hints_in(section: Section) -> Hints:
    assert section.family.hints
    return section.family.hints


class HintPages:
    def __init__(
        self,
        binding: Binding,
        spots: Sequence[Spot],
        labels: Sequence[str],
        indexes: Sequence[int] = (),
    ) -> None:
        """Plan a book's pages of hints, given each puzzle's position and label.

        Puzzles with no hints are left out. If the spots are only some of the lineup's, `indexes`
        gives the place of each in it.
        """
        self._places = [at for at, spot in enumerate(spots) if spot.section.family.hints]
        spots, labels = [spots[at] for at in self._places], [labels[at] for at in self._places]
        if indexes:
            self._places = [indexes[at] for at in self._places]
        self._binding, self._spots, self._labels = binding, spots, labels
        self._sections = [spot.section for spot in spots]
        design = binding.design
        self._style = design.text._replace(size=max(design.smallest, 0.88 * design.text.size))
        self._bold = self._style._replace(face=design.faces.bold, color=design.ink)
        self._indent = min(
            max(map(self._bold.width, labels)) + 0.8 * self._style.size, 0.3 * binding.body.width
        )
        # A hint that is a little too long for one line is planned for one, as type can shrink.
        self._give = max(GIVE, design.smallest / self._style.size)
        self._plans: list[Plan] = []
        self._settings: dict[int, Setting] = {}
        self._hints: dict[int, Sequence[Sequence[str]]] = {}
        self._costs: list[dict[tuple[float, int], float]] = []  # by size and columns, for each list
        self._keys = self._key_paragraphs()
        self._key = [block for key in self._keys for block in key]
        self._is_key_apart = flow.joined(self._key).height > MOST_FOR_KEY * binding.body.height

    def add(self, head: str | None, run_on: bool = False) -> None:
        """Add the pages of all three lists of hints.

        With `run_on`, short lists share a page if they fit there whole.
        """
        binding = self._binding
        pages: list[list[tuple[int, int]]] = []  # each page's (list, page within that list) pairs
        if self._is_key_apart:
            binding.add_flow(self._key, head or "", binding.body.width)
        for strength in range(len(STRENGTHS)):
            self._plans.append(plan := self._plan(strength))
            if run_on and pages and self._share_page([*(one for one, _ in pages[-1]), strength]):
                pages[-1].append((strength, 0))
            else:
                pages += [[(strength, sheet)] for sheet in range(len(plan.rooms))]
        # A heading takes the place of a running head that would only repeat it.
        rise = binding.head_room if head == binding.design.say("hints.title") else 0
        for parts in pages:
            titles = (binding.design.say(f"hints.{STRENGTHS[one]}") for one, _ in parts)
            binding.expect(binding.next_page, headings(*titles))
            draw = partial(self._draw, parts, binding.next_page, rise)
            binding.add(draw, "" if rise else head, part=head or "")

    def _title(self, strength: int, span: range = range(0)) -> Block:
        """Return a list's title, with the first and last of any numbered puzzles in `span`."""
        design, width = self._binding.design, self._binding.body.width
        ends = [self._labels[span[0]], self._labels[span[-1]]] if span else []
        numbers = "–".join(dict.fromkeys(ends)) if all(map(str.isdecimal, ends)) else ""
        title = design.say(f"hints.{STRENGTHS[strength]}")
        return page_heading(design, title, numbers, width, HEADING_SHARE * usual_size(design))

    def _heading(self, strength: int, sheet: int, span: range = range(0)) -> Block:
        """Return the heading of a list's page, where `sheet` counts that list's pages from 0.

        A list's key follows its first heading, unless the keys have their own page.
        """
        key = [] if sheet or self._is_key_apart else self._keys[strength]
        space = Block(0.7 * self._binding.design.text.size, [])
        return flow.joined([self._title(strength, span), *key, space])

    def _key_paragraphs(self) -> list[list[Block]]:
        """Return each list's key, without the paragraphs that an earlier list's key has."""
        design, width = self._binding.design, self._binding.body.width
        said, keys, small = "", [], design.small
        for strength in range(len(STRENGTHS)):
            key = [
                words
                for own in by_family(self._sections).values()
                for words in _hints_in(own[0]).key(own, strength, design.say)
            ]
            # Families that name cells alike say so once.
            key = [w for w in key if not any(o != w and o.startswith(w) for o in key)]
            text = "\n".join(words for words in dict.fromkeys(key) if words not in said)
            keys.append(
                flow.paragraphs(small, text, width, "left", 0.6 * small.size) if text else []
            )
            said += text
        return keys

    def _column_width(self, columns: int) -> float:
        gutter = GUTTER * self._style.size
        return (self._binding.body.width + gutter) / columns - gutter

    def _usual_ems(self, strength: int) -> list[float]:
        """Return the length that each puzzle's hint is expected to have."""
        style, say, ems = self._style, self._binding.design.say, {}
        for key, section in {id(section): section for section in self._sections}.items():
            hints = _hints_in(section)
            sample = hints.sample(section, strength, say) if isinstance(hints, SampleHints) else ""
            ems[key] = 1.1 * style.width(sample) / style.size or hints.ems(section, strength)
        return [ems[id(section)] for section in self._sections]

    def _plan(self, strength: int) -> Plan:
        """Return the fewest pages that hold a list whose hints have the usual length."""
        body, size, ems = self._binding.body, self._style.size, self._usual_ems(strength)
        first, later = (body.height - self._heading(strength, sheet).height for sheet in (0, 1))
        most = int((first / size - 2 * LEAST_PAD) / LEADING)
        if most < 1:
            place = self._sections[0].place_of()
            raise NoRoom(Problem("The page is too small for hints.", "", place))
        pitch = self._indent + (min(self._give * max(ems), WIDEST_EMS) + GUTTER) * size
        columns = max(1, min(MOST_COLUMNS, int((body.width + GUTTER * size) // pitch)))
        line = (self._column_width(columns) - self._indent) / size
        lines = [1 if self._give * em <= line else min(most, ceil(em / line)) for em in ems]
        table, rooms = Table(size, columns, lines), [first]
        while not table.fits(rooms):
            rooms.append(later)
        if rooms[1:] and table._replace(size=self._give * size).fits(rooms[:-1]):
            rooms.pop()
        heights = table.heights(LEAST_PAD)
        return Plan(columns, rooms, sum(heights) / columns + max(heights))

    def _share_page(self, strengths: Sequence[int]) -> bool:
        """Divide one page among these lists if they all fit on it, and tell whether they do."""
        plans = [self._plans[strength] for strength in strengths]
        room = self._binding.body.height - (len(plans) - 1) * self._between_lists
        room -= sum(self._heading(strength, 0).height for strength in strengths)
        needed = sum(plan.height for plan in plans)
        if needed > room or any(plan.rooms[1:] for plan in plans):
            return False
        for strength, plan in zip(strengths, plans, strict=True):
            self._plans[strength] = plan._replace(rooms=[plan.height * room / needed])
        return True

    @property
    def _between_lists(self) -> float:
        return 2 * self._binding.design.text.size

    def _draw(
        self,
        parts: Sequence[tuple[int, int]],
        page: int,
        rise: float,
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        items: list[Item] = []
        top = body.top - rise
        for strength, sheet in parts:
            if strength not in self._settings:
                self._settings[strength] = self._set(strength, rise / len(parts), puzzles)
            setting = self._settings[strength]
            spans, width = setting.pages[sheet], self._column_width(setting.table.columns)
            whole = range(spans[0].start, spans[-1].stop)
            heading = self._heading(strength, sheet, whole)
            stacks = [flow.joined([self._row(at, setting, width) for at in span]) for span in spans]
            items.append(Group(heading.items, body.left, top))
            top += heading.height
            pitch = width + GUTTER * self._style.size
            items += [
                Group(one.items, body.left + at * pitch, top) for at, one in enumerate(stacks)
            ]
            top += max(stack.height for stack in stacks) + self._between_lists
            said = (self._statement(at, setting.texts[at], strength) for at in whole)
            self._binding.expect(page, said)
        return items

    def _set(self, strength: int, rise: float, puzzles: Sequence[Graded]) -> Setting:
        """Choose the type size, columns and spacing with which a list best fills its pages."""
        plan, smallest = self._plans[strength], self._binding.design.smallest
        rooms = [room + rise for room in plan.rooms]
        wordings = [self._hints_of(at, puzzles)[strength] for at in range(len(self._spots))]
        texts = [own[0] for own in wordings]
        sizes = list(dict.fromkeys(max(smallest, share * self._style.size) for share in SHARES))
        self._costs = self._costs or [
            self._costs_of(one, sizes, rise, puzzles) for one in range(len(STRENGTHS))
        ]
        shared = min(sizes, key=self._cost_for_all)
        costs = {
            (size, columns): cost + UNLIKE * abs(size - shared) / self._style.size
            for (size, columns), cost in self._costs[strength].items()
        }
        tables = (
            Table(size, columns, [len(self._wrapped(text, size, columns)) for text in texts])
            for size, columns in sorted(costs, key=costs.__getitem__)
        )
        table = next((table for table in tables if table.fits(rooms)), None)
        if not table:
            table, texts = self._cut_to_fit(wordings, sizes[-1], plan.columns, rooms)
        pad = min(MOST_PAD, table.widest_pad(rooms))
        return Setting(table, texts, pad, table.shared_out(rooms))

    def _costs_of(
        self, strength: int, sizes: Sequence[float], rise: float, puzzles: Sequence[Graded]
    ) -> dict[tuple[float, int], float]:
        """Return how badly a list would look in each size of type and number of columns."""
        rooms = [room + rise for room in self._plans[strength].rooms]
        texts = (self._hints_of(at, puzzles)[strength][0] for at in range(len(self._spots)))
        ems = [self._style.width(text) / self._style.size for text in texts]
        return {
            (size, columns): self._cost(size, columns, ems, rooms)
            for size in sizes
            for columns in range(1, MOST_COLUMNS + 1)
            if self._column_width(columns) - self._indent > min(8, max(ems)) * size
        }

    def _cost_for_all(self, size: float) -> float:
        """Return how badly the three lists would look at their best in one size of type."""
        return sum(
            min((cost for (own, _), cost in costs.items() if own == size), default=inf)
            for costs in self._costs
        )

    def _cost(
        self, size: float, columns: int, ems: Sequence[float], rooms: Sequence[float]
    ) -> float:
        """Return how badly hints of these lengths would look: small, tight, sparse or broken."""
        line = (self._column_width(columns) - self._indent) / size
        table = Table(size, columns, [1 if em <= line else ceil(1.05 * em / line) for em in ems])
        pad, share = table.widest_pad(rooms), size / self._style.size
        filled = sum(table.heights(min(pad, MOST_PAD))) / columns / sum(rooms)
        broken = sum(table.lines) / len(ems) - 1
        return (
            max(2 * (1 - share), 0.3 * (share - 1))
            + 2 * max(0, EASY_PAD - pad)
            + 0.25 * max(0, min(pad, MOST_PAD) - EASY_PAD)
            + abs(1 - filled)
            + 0.7 * broken
            + (0.7 * (1 - min(1, sum(ems) / len(ems) / line)) if len(ems) > FEW else columns)
        )

    def _cut_to_fit(
        self, wordings: list[Sequence[str]], size: float, columns: int, rooms: Sequence[float]
    ) -> tuple[Table, list[str]]:
        """Shorten the longest hints until the list fits. Return its table and its texts."""
        style = self._style._replace(size=size)
        lines = [len(self._wrapped(own[0], size, columns)) for own in wordings]
        # This ends, since the pages were given no more hints than they have lines.
        while not (table := Table(size, columns, lines)).fits(rooms):
            at = max(
                (at for at, count in enumerate(lines) if count > 1),
                key=lambda at: (len(wordings[at]) > 1, len(wordings[at][0])),
            )
            text = wordings[at][0]
            wordings[at] = wordings[at][1:] or [style.shortened(text, 0.8 * style.width(text))]
            lines[at] = len(self._wrapped(wordings[at][0], size, columns))
        return table, [own[0] for own in wordings]

    def _wrapped(self, text: str, size: float, columns: int) -> list[str]:
        room = self._column_width(columns) - self._indent
        return self._style._replace(size=size).wrap(text, room)

    def _statement(self, at: int, text: str, strength: int) -> Due:
        """Return the statement by which `verify` checks one hint.

        For a third hint, it also holds the puzzle's index and the way that cells are named.
        """
        say, label = self._binding.design.say, self._labels[at]
        words = f"{label[-3:]} {text}" if label.isdecimal() else text
        if strength != 2:
            return Due("hint", words)
        return Due("hint", words, _hints_in(self._sections[at]).naming(say), 0, self._places[at])

    def _hints_of(self, at: int, puzzles: Sequence[Graded]) -> Sequence[Sequence[str]]:
        if at not in self._hints:
            spot, graded = self._spots[at], puzzles[self._places[at]]
            self._hints[at] = _hints_in(spot.section).wordings(
                spot, graded, self._binding.design.say
            )
        return self._hints[at]

    def _row(self, at: int, setting: Setting, width: float) -> Block:
        """Set one hint after its label, with a fine line under it unless the rows are tight."""
        size, columns, _ = setting.table
        bold = self._bold._replace(size=min(size, self._bold.size))
        label = bold.shortened(self._labels[at], self._indent - 0.5 * bold.size)
        align: Align = "right" if label.isdecimal() else "left"
        lines, pad = self._wrapped(setting.texts[at], size, columns), setting.pad * size
        words = flow.joined(flow.lines(self._style._replace(size=size), lines, 0, leading=LEADING))
        x = self._indent - 0.7 * bold.size if align == "right" else 0
        height = words.height + 2 * pad
        items: list[Item] = [
            *bold.line(label, x, pad + (LEADING / 2 + 0.33) * size, align),
            Group(words.items, self._indent, pad),
        ]
        if setting.pad > 1.2 * LEAST_PAD:
            items.append(fine_line(self._binding.design, (0.5, height), (width - 0.5, height)))
        return Block(height, items)
