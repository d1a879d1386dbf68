"""Sets answers of several shapes in rows and pages, as words are set in lines.

The answers in a row have one height and reach both margins, unless that would waste pages.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.base.units import Size
from publisher.puzzles.extent import Extent

NEARLY_FULL = 0.75  # the share of its full height from which a row is spread to both margins
MOST_ENLARGED = 1.5  # an answer is not enlarged further only to fill its row
TIDINESS = 1.08  # a tidier way may take this many times the fewest pages
SLACK = 1e-6  # points


class Need(NamedTuple):
    """The shape of an answer, and the room that it must have."""

    extent: Extent
    width: float  # the least
    label: float  # the width of its number, name and page on one line

    @property
    def height(self) -> float:
        return self.extent.height(self.width)

    def width_at(self, height: float) -> float:
        """Return the answer's width at a height, or its least width if that is more."""
        title = self.extent.list_size.title if self.extent.list_size else 0  # it does not grow
        return self.width * max(1, (height - title) / (self.height - title))


class Row(NamedTuple):
    """Answers that stand side by side."""

    span: range
    widths: Sequence[float]
    lefts: Sequence[float]
    top: float  # of the grids, from the top of the page's body
    has_names_above: bool  # on a line of their own, over the numbers


class _Way(NamedTuple):
    """What is asked of every row."""

    is_level: bool  # whether its answers have one height
    fullness: float  # the least share that it has of the height at which it is full


_WAYS = (_Way(True, NEARLY_FULL), _Way(True, 0), _Way(False, 0))  # the tidiest first


class _Run(NamedTuple):
    """Answers that can share a row, with the heights to which the lower ones may be enlarged."""

    needs: Sequence[Need]
    least: float
    most: float
    full: float  # the height at which they reach both margins with the usual gaps
    whole: float = 0  # the least height of the row with its labels

    def has_names_above(self, height: float) -> bool:
        return any(need.label > need.width_at(height) for need in self.needs)


class AnswerRows:
    """Breaks answers into rows and pages, keeping their order."""

    def __init__(self, needs: Sequence[Need], room: Size, gap: float, line: float) -> None:
        """`gap` is the least space between answers, and `line` the height of a line of label."""
        self._needs, self._room, self._gap, self._line = tuple(needs), room, gap, line
        self._run = cache(self._measure)

    def pages(self) -> list[list[Row]]:
        """Return the rows of each page, set in the tidiest way that wastes no pages."""
        tried = {way: self._broken(way) for way in _WAYS}
        most = TIDINESS * min(map(len, tried.values()))
        way, pages = next((way, pages) for way, pages in tried.items() if len(pages) <= most)
        return [self._placed(spans, way, spans is pages[-1]) for spans in pages]

    def _broken(self, way: _Way) -> list[list[range]]:
        """Return the answers of each row of each page, on the fewest pages that a way allows."""
        count = len(self._needs)
        # For each number of answers: the last page, the height used on it, and the last row's size.
        best: dict[int, tuple[int, float, int]] = {0: (0, -self._gap, 0)}
        for start in range(count):
            checkpoint()
            page, used, _ = best[start]
            for stop in range(start + 1, count + 1):
                if not (run := self._run_of(range(start, stop), way)):
                    break
                below = used + self._gap + run.whole
                is_new = start > 0 and below > self._room.height
                end = page + is_new, round(run.whole if is_new else below, 6), stop - start
                best[stop] = min(best.get(stop, end), end)
        pages: list[list[range]] = [[] for _ in range(best[count][0] + 1)]
        while count:
            page, _, size = best[count]
            pages[page].insert(0, range(count - size, count))
            count -= size
        return pages

    def _run_of(self, span: range, way: _Way) -> _Run | None:
        if span.stop == len(self._needs):  # the last row may be short
            way = way._replace(fullness=0)
        return self._run(self._needs[span.start : span.stop], way)

    def _measure(self, needs: tuple[Need, ...], way: _Way) -> _Run | None:
        """Return the heights that these answers may have in one row, or None if they do not fit."""
        room = self._room.width - (len(needs) - 1) * self._gap

        def fits(height: float) -> bool:
            return sum(need.width_at(height) for need in needs) <= room + SLACK

        heights = [need.height for need in needs]
        least = max(heights) if way.is_level else min(heights)
        if len(needs) > 1 and not fits(least):
            return None
        full, too_high = least, 4 * self._room.height
        while too_high - full > 0.01:
            middle = (full + too_high) / 2
            full, too_high = (middle, too_high) if fits(middle) else (full, middle)
        highest = self._room.height - 2 * self._line
        most = max(least, min(full, MOST_ENLARGED * max(heights), highest))
        run = _Run(needs, max(least, min(most, way.fullness * full)), most, full)
        return run._replace(whole=self._height(run, run.least))

    def _labels(self, run: _Run, height: float) -> float:
        return (1 + run.has_names_above(height)) * self._line

    def _height(self, run: _Run, height: float) -> float:
        """Return the height of a row with its labels, when its grids are at least `height` high."""
        tallest = max(need.extent.height(need.width_at(height)) for need in run.needs)
        return self._labels(run, height) + tallest

    def _placed(self, spans: Sequence[range], way: _Way, is_last: bool) -> list[Row]:
        """Enlarge a page's rows as far as it has room, and share out the space that is left."""
        runs = [run for span in spans if (run := self._run_of(span, way))]
        if is_last and len(runs) > 1:  # a short last row is no larger than the one before it
            most = min(runs[-1].most, max(runs[-1].least, runs[-2].most))
            runs[-1] = runs[-1]._replace(most=most)
        for step in range(20, -1, -1):
            heights = [_enlarged(run, step / 20) for run in runs]
            spare = self._room.height - sum(map(self._height, runs, heights))
            if spare >= (len(runs) - 1) * self._gap:
                break
        between = min(spare / max(1, len(runs) - 1), (1.5 if is_last else 3) * self._gap)
        rows, top = [], 0.0
        for span, run, height in zip(spans, runs, heights, strict=True):
            widths = [need.width_at(height) for need in run.needs]
            lefts = self._lefts(widths, height >= NEARLY_FULL * run.full - SLACK, span)
            grids = top + self._labels(run, height)
            rows.append(Row(span, widths, lefts, grids, run.has_names_above(height)))
            top += self._height(run, height) + between
        return rows

    def _lefts(self, widths: Sequence[float], is_full: bool, span: range) -> list[float]:
        """Return where a row's answers start. A short row is centred, unless it is the last."""
        spare, start, gap = self._room.width - sum(widths), 0.0, self._gap
        if is_full and len(widths) > 1:
            gap = spare / (len(widths) - 1)
        elif span.stop < len(self._needs):
            gap = min(2 * gap, spare / max(1, len(widths) - 1))
            start = (spare - gap * (len(widths) - 1)) / 2
        return [start + sum(widths[:at]) + at * gap for at in range(len(widths))]


def _enlarged(run: _Run, share: float) -> float:
    """Return a height that is some way to a row's most, and at which it is level if it can be."""
    level = min(run.most, max(run.least, *(need.height for need in run.needs)))
    return level + share * (run.most - level)
