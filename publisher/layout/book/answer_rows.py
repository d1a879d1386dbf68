"""The answers of a book with several kinds of puzzle, set in rows as words are set in lines.

The answers in a row have one height and reach both margins, whatever their shapes.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.base.units import Size
from publisher.puzzles.extent import Extent

LEAST_FULL = 0.75  # a row may be shrunk to this share of its full height, to save a page
MOST_ENLARGED = 1.5  # an answer is not enlarged further only to fill its row


class Need(NamedTuple):
    """The shape of an answer, and the room that it must have."""

    extent: Extent
    width: float  # the least
    label: float  # the width of its number, name and page on one line

    @property
    def title(self) -> float:
        """The height of any title over the grid, which does not grow with the grid."""
        return self.extent.list_size.title if self.extent.list_size else 0

    @property
    def height(self) -> float:
        return self.extent.height(self.width)

    @property
    def aspect(self) -> float:
        """The width that the answer gains for each point of height."""
        return self.width / (self.height - self.title)

    def width_at(self, height: float) -> float:
        return (height - self.title) * self.aspect


class Row(NamedTuple):
    """Answers that stand side by side."""

    span: range
    widths: Sequence[float]
    lefts: Sequence[float]
    top: float  # of the grids, from the top of the page's body
    has_names_above: bool  # on a line of their own, over the numbers


class _Run(NamedTuple):
    """Answers that can share a row, with the heights that their grids may have."""

    needs: Sequence[Need]
    least: float
    most: float
    full: float  # the height at which they reach both margins with the usual gaps
    whole: float = 0  # the least height of the row with its labels

    def has_names_above(self, height: float) -> bool:
        return any(need.label > need.width_at(height) for need in self.needs)


class AnswerRows:
    """Breaks answers into rows and pages, using as few pages as their least sizes allow."""

    def __init__(self, needs: Sequence[Need], room: Size, gap: float, line: float) -> None:
        """`gap` is the least space between answers, and `line` the height of a line of label."""
        self._needs, self._room, self._gap, self._line = tuple(needs), room, gap, line
        self._run = cache(self._measure)

    def pages(self) -> list[list[Row]]:
        """Return the rows of each page."""
        count = len(self._needs)
        # For each number of answers: the fewest pages, the least of the last page, the last row.
        best: dict[int, tuple[int, float, int]] = {0: (0, -self._gap, 0)}
        for start in range(count):
            checkpoint()
            page, used, _ = best[start]
            for stop in range(start + 1, count + 1):
                if not (run := self._run_of(range(start, stop))):
                    break
                below = used + self._gap + run.whole
                fits = below <= self._room.height or not start
                way = (page, below, start) if fits else (page + 1, run.whole, start)
                best[stop] = min(
                    best.get(stop, way), way, key=lambda w: (w[0], round(w[1], 3), -w[2])
                )
        pages: list[list[range]] = [[] for _ in range(best[count][0] + 1)]
        while count:
            page, _, start = best[count]
            pages[page].insert(0, range(start, count))
            count = start
        return [self._placed(spans, spans is pages[-1]) for spans in pages]

    def _run_of(self, span: range) -> _Run | None:
        return self._run(self._needs[span.start : span.stop], span.stop == len(self._needs))

    def _measure(self, needs: tuple[Need, ...], is_last: bool) -> _Run | None:
        """Return the heights that these answers may have in one row, or None if they do not fit."""
        width = self._room.width - (len(needs) - 1) * self._gap
        titles = sum(need.title * need.aspect for need in needs)
        full = (width + titles) / sum(need.aspect for need in needs)
        least = max(need.height for need in needs)
        if len(needs) > 1 and full < least - 1e-6:
            return None
        most = max(least, min(full, MOST_ENLARGED * least, self._room.height - 2 * self._line))
        if not is_last:
            least = max(least, min(most, LEAST_FULL * full))
        run = _Run(needs, least, most, full)
        return run._replace(whole=self._height(run, least))

    def _labels(self, run: _Run, height: float) -> float:
        return (1 + run.has_names_above(height)) * self._line

    def _height(self, run: _Run, height: float) -> float:
        """Return the height of a row with its labels, when its grids are `height` high."""
        tallest = max(need.extent.height(need.width_at(height)) for need in run.needs)
        return self._labels(run, height) + tallest

    def _placed(self, spans: Sequence[range], is_last: bool) -> list[Row]:
        """Enlarge a page's rows as far as it has room, and share out the space that is left."""
        runs = [run for span in spans if (run := self._run_of(span))]
        if is_last and len(runs) > 1:  # a short last row is no larger than the one before it
            most = min(runs[-1].most, max(runs[-1].least, runs[-2].most))
            runs[-1] = runs[-1]._replace(most=most)
        for step in range(20, -1, -1):
            heights = [run.least + step / 20 * (run.most - run.least) for run in runs]
            spare = self._room.height - sum(map(self._height, runs, heights))
            if spare >= (len(runs) - 1) * self._gap:
                break
        between = min(spare / max(1, len(runs) - 1), (1.5 if is_last else 3) * self._gap)
        rows, top = [], 0.0
        for span, run, height in zip(spans, runs, heights, strict=True):
            widths = [need.width_at(height) for need in run.needs]
            is_full = len(widths) > 1 and height >= LEAST_FULL * run.full - 1e-6
            gap = (self._room.width - sum(widths)) / (len(widths) - 1) if is_full else self._gap
            lefts = [sum(widths[:at]) + at * gap for at in range(len(widths))]
            grids = top + self._labels(run, height)
            rows.append(Row(span, widths, lefts, grids, run.has_names_above(height)))
            top += self._height(run, height) + between
        return rows
