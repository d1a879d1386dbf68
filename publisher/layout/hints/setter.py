"""Sets the lists of hints: their size of type, their columns and their rows."""

from collections.abc import Sequence
from itertools import product
from math import ceil, inf
from typing import NamedTuple

from publisher.layout.design import Design
from publisher.layout.hints.columns import EASY_PAD, LEADING, LEAST_PAD, MOST_PAD, Table
from publisher.layout.rules import fine_line
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Align
from publisher.page.values import Group, Item

WIDEST_EMS = 36  # a column of hints need be no wider
GUTTER = 1.5  # between columns, in ems
MOST_COLUMNS = 6
FEW = 8  # a list with no more hints than this stays in one column if it can
SHARES = (1.14, 1, 0.94, 0.88, 0.82, 0.76)  # of the usual size of type
UNLIKE = 4  # weighs the cost of a list whose type size differs from the other lists'
GIVE = 0.88  # the share to which a plan may shrink the type, to save a line or a page
RAGGED = 2  # ems that a broken line leaves empty, which count where type cannot shrink

Costs = dict[tuple[float, int], float]  # how badly a list looks, by its type size and columns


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


class HintSetter:
    """Measures and sets lists that have one hint after each of some labels."""

    def __init__(self, design: Design, labels: Sequence[str], width: float) -> None:
        self._design, self._labels, self._width = design, labels, width
        self._style = style = design.text._replace(
            size=max(design.smallest, 0.88 * design.text.size)
        )
        self._bold = style._replace(face=design.faces.bold, color=design.ink)
        self._indent = min(max(map(self._bold.width, labels)) + 0.8 * style.size, 0.3 * width)
        self._sizes = list(dict.fromkeys(max(design.smallest, at * style.size) for at in SHARES))

    def ems(self, text: str) -> float:
        return self._style.width(text) / self._style.size

    def plan(self, ems: Sequence[float], first: float, later: float) -> Plan | None:
        """Return the fewest pages that hold hints of these lengths, or None if none would.

        `first` and `later` are the heights that are free on the first page, and on the others.
        """
        size = self._style.size
        if (most := int((first / size - 2 * LEAST_PAD) / LEADING)) < 1:
            return None
        # A hint that is a little too long for one line is planned for one, as type can shrink.
        give = max(GIVE, self._design.smallest / size)
        pitch = self._indent + (min(give * max(ems), WIDEST_EMS) + GUTTER) * size
        columns = max(1, min(MOST_COLUMNS, int((self._width + GUTTER * size) // pitch)))
        line = self._room(columns) / size
        filled = max(1, line - RAGGED) if give == 1 else line
        lines = [1 if give * em <= line else min(most, ceil(em / filled)) for em in ems]
        table, rooms = Table(size, columns, lines), [first]
        while not table.fits(rooms):
            rooms.append(later)
        if rooms[1:] and table._replace(size=give * size).fits(rooms[:-1]):
            rooms.pop()
        heights = table.heights(LEAST_PAD)
        return Plan(columns, rooms, sum(heights) / columns + max(heights))

    def costs(self, texts: Sequence[str], rooms: Sequence[float]) -> Costs:
        """Return how badly a list would look in each size of type and number of columns."""
        ems = list(map(self.ems, texts))
        return {
            (size, columns): self._cost(size, columns, ems, rooms)
            for size in self._sizes
            for columns in range(1, MOST_COLUMNS + 1)
            if self._room(columns) > min(8, max(ems)) * size
        }

    def best(
        self, wordings: list[Sequence[str]], plan: Plan, own: Costs, every: Sequence[Costs]
    ) -> Setting | None:
        """Choose the type size, columns and spacing with which a list best fills its pages.

        `own` has this list's costs, and `every` those of all the lists, which should match.
        Return None if the hints do not fit whole.
        """

        def cost_for_all(size: float) -> float:
            return sum(
                min((cost for (other, _), cost in costs.items() if other == size), default=inf)
                for costs in every
            )

        shared, texts = min(self._sizes, key=cost_for_all), [ways[0] for ways in wordings]
        ranked = sorted(
            own, key=lambda way: own[way] + UNLIKE * abs(way[0] - shared) / self._style.size
        )
        tables = (self._table(texts, size, columns) for size, columns in ranked)
        table = next((table for table in tables if table.fits(plan.rooms)), None)
        if not table:
            table, texts = self._squeezed(wordings, plan)
        if not table:
            return None
        pad = min(MOST_PAD, table.widest_pad(plan.rooms))
        return Setting(table, texts, pad, table.shared_out(plan.rooms))

    def page(self, setting: Setting, sheet: int, left: float, top: float) -> Block:
        """Set the columns of one of a list's pages, from a point on the page."""
        width = self._column_width(setting.table.columns)
        pitch, spans = width + GUTTER * self._style.size, setting.pages[sheet]
        stacks = [flow.joined([self._row(at, setting, width) for at in span]) for span in spans]
        items = [Group(stack.items, left + at * pitch, top) for at, stack in enumerate(stacks)]
        return Block(max(stack.height for stack in stacks), items)

    def _column_width(self, columns: int) -> float:
        gutter = GUTTER * self._style.size
        return (self._width + gutter) / columns - gutter

    def _room(self, columns: int) -> float:
        """Return the width that a hint has after its label."""
        return self._column_width(columns) - self._indent

    def _wrapped(self, text: str, size: float, columns: int) -> list[str]:
        return self._style._replace(size=size).wrap(text, self._room(columns))

    def _table(self, texts: Sequence[str], size: float, columns: int) -> Table:
        return Table(size, columns, [len(self._wrapped(text, size, columns)) for text in texts])

    def _cost(
        self, size: float, columns: int, ems: Sequence[float], rooms: Sequence[float]
    ) -> float:
        """Return how badly hints of these lengths would look: small, tight, sparse or broken."""
        line = self._room(columns) / size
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

    def _squeezed(
        self, wordings: list[Sequence[str]], plan: Plan
    ) -> tuple[Table | None, list[str]]:
        """Give the longest hints their shorter wordings, and then smaller type, until they fit.

        Return the list's table, which is None if it never fits, and its texts. No hint is cut.
        """
        size, columns, texts = self._sizes[-1], plan.columns, [ways[0] for ways in wordings]
        lines = list(self._table(texts, size, columns).lines)
        while not (table := Table(size, columns, lines)).fits(plan.rooms):
            long = [at for at, count in enumerate(lines) if count > 1 and wordings[at][1:]]
            if not long:
                sizes = (max(self._design.smallest, size * 0.95**step) for step in range(12))
                ways = product(dict.fromkeys(sizes), range(columns, 0, -1))
                tables = (self._table(texts, *way) for way in ways)
                return next((table for table in tables if table.fits(plan.rooms)), None), texts
            at = max(long, key=lambda at: len(texts[at]))
            wordings[at] = wordings[at][1:]
            texts[at] = wordings[at][0]
            lines[at] = len(self._wrapped(texts[at], size, columns))
        return table, texts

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
            items.append(fine_line(self._design, (0.5, height), (width - 0.5, height)))
        return Block(height, items)
