"""Sets answers of several shapes in rows and pages, as words are set in lines.

Answers of one shape have one size throughout the key, as large as wastes no pages.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.base.units import Size
from publisher.puzzles.extent import Extent

SCALES = tuple(1 + step / 20 for step in range(11))  # of an answer's least width
SLACK = 1e-6  # points


class Need(NamedTuple):
    """The shape of an answer, and the room that it must have."""

    extent: Extent
    width: float  # the least
    label: float  # the width of its number, name and page on one line

    @property
    def cells(self) -> float:
        """The number of cells in the grid's longer side."""
        return max(self.extent.across, self.extent.down)

    def side(self, width: float) -> float:
        """Return the length of the grid's longer side, when the answer is `width` wide."""
        return self.cells * self.extent.cell(width)


class Row(NamedTuple):
    """Answers that stand side by side."""

    span: range
    widths: Sequence[float]
    lefts: Sequence[float]
    height: float  # with its labels
    has_names_above: bool  # on a line of their own, over the numbers


Widths = Mapping[Need, float]


class AnswerRows:
    """Breaks answers into rows and pages, keeping their order."""

    def __init__(self, needs: Sequence[Need], room: Size, gap: float, line: float) -> None:
        """`gap` is the least space between answers, and `line` the height of a line of label."""
        self._needs, self._room, self._gap, self._line = tuple(needs), room, gap, line
        self._widest = {
            need: max(need.width, need.extent.widest(room.width, room.height - 2 * line))
            for need in dict.fromkeys(needs)
        }

    def pages(self) -> list[list[Row]]:
        """Return the rows of each page, with the answers as large as wastes no pages."""
        tried = {scale: self._broken(self._widths_at(scale)) for scale in SCALES}
        fewest = min(map(len, tried.values()))
        scale = max(scale for scale, pages in tried.items() if len(pages) == fewest)
        pages = tried[scale]
        widths = self._grown(pages, scale)
        return [self._placed(spans, widths) for spans in self._evened(pages, widths)]

    def _widths_at(self, scale: float) -> dict[Need, float]:
        return {need: min(scale * need.width, most) for need, most in self._widest.items()}

    def _broken(self, widths: Widths) -> list[list[range]]:
        """Return the answers of each row of each page, on the fewest pages."""
        count = len(self._needs)
        # For each number of answers: the last page, the height used on it, and the last row's size.
        best: dict[int, tuple[int, float, int]] = {0: (0, -self._gap, 0)}
        for start in range(count):
            checkpoint()
            page, used, _ = best[start]
            for stop in range(start + 1, count + 1):
                if not self._fits_across(row := self._needs[start:stop], widths):
                    break
                height = self._height(row, widths)
                below = used + self._gap + height
                is_new = start > 0 and below > self._room.height
                end = page + is_new, round(height if is_new else below, 6), stop - start
                best[stop] = min(best.get(stop, end), end)
        pages: list[list[range]] = [[] for _ in range(best[count][0] + 1)]
        while count:
            page, _, size = best[count]
            pages[page].insert(0, range(count - size, count))
            count -= size
        return pages

    def _grown(self, pages: Sequence[Sequence[range]], scale: float) -> Widths:
        """Enlarge each shape beyond `scale`, as far as every page that has the shape allows.

        A grid never grows past one that has more cells.
        """
        widths = self._widths_at(scale)
        unlike = {tuple(self._needs[span.start : span.stop] for span in spans) for spans in pages}
        for larger in SCALES[SCALES.index(scale) + 1 :]:
            checkpoint()
            wanted = self._widths_at(larger)
            for need in sorted(widths, key=lambda need: -need.cells):
                trial, side = widths | {need: wanted[need]}, need.side(wanted[need])
                finer = (other for other in widths if other.cells > need.cells)
                if all(side <= other.side(widths[other]) for other in finer) and all(
                    self._fits_page(rows, trial) for rows in unlike
                ):
                    widths = trial
        return widths

    def _evened(self, pages: Sequence[Sequence[range]], widths: Widths) -> list[list[range]]:
        """Spread the rows evenly over the fewest pages, so that no page is nearly empty."""
        rows = [span for spans in pages for span in spans]
        heights = [self._height(self._needs[row.start : row.stop], widths) for row in rows]
        # This maps a count of rows to their pages' count, unevenness and last page's first row.
        best = {0: (0, 0.0, 0)}
        for start in range(len(rows)):
            count, unevenness, _ = best[start]
            spare = self._room.height + self._gap
            for stop in range(start + 1, len(rows) + 1):
                spare -= heights[stop - 1] + self._gap
                if spare < -1e-3 and stop > start + 1:
                    break
                end = count + 1, unevenness + round(spare) ** 2, start
                if stop not in best or end[:2] <= best[stop][:2]:
                    best[stop] = end
        evened, stop = list[list[range]](), len(rows)
        while stop:
            evened.insert(0, rows[best[stop][2] : stop])
            stop = best[stop][2]
        return evened

    def _fits_across(self, row: Sequence[Need], widths: Widths) -> bool:
        whole = sum(widths[need] for need in row) + (len(row) - 1) * self._gap
        return len(row) == 1 or whole <= self._room.width + SLACK

    def _fits_page(self, rows: Sequence[Sequence[Need]], widths: Widths) -> bool:
        whole = sum(self._height(row, widths) for row in rows) + (len(rows) - 1) * self._gap
        is_low_enough = whole <= self._room.height + SLACK
        return is_low_enough and all(self._fits_across(row, widths) for row in rows)

    def _labels(self, row: Sequence[Need], widths: Widths) -> float:
        return (1 + _has_names_above(row, widths)) * self._line

    def _height(self, row: Sequence[Need], widths: Widths) -> float:
        """Return the height of a row with its labels."""
        return self._labels(row, widths) + max(need.extent.height(widths[need]) for need in row)

    def _placed(self, spans: Sequence[range], widths: Widths) -> list[Row]:
        """Return a page's rows, each with its answers placed across the page."""
        rows = [self._needs[span.start : span.stop] for span in spans]
        placed = []
        for span, row in zip(spans, rows, strict=True):
            # A short row lines up with a longer row that has answers of the same shapes.
            columns = max(len(other) for other in rows if other is row or {*other} == {*row})
            own, is_tall = [widths[need] for need in row], _has_names_above(row, widths)
            lefts = self._lefts(own, columns)
            placed.append(Row(span, own, lefts, self._height(row, widths), is_tall))
        return placed

    def _lefts(self, widths: Sequence[float], columns: int) -> list[float]:
        """Return where a row's answers start: in the middles of equal columns, if they fit."""
        room = self._room.width
        pitch = (room + self._gap) / columns
        if max(widths) + self._gap <= pitch + SLACK:
            return [at * pitch + (pitch - self._gap - one) / 2 for at, one in enumerate(widths)]
        gap = (room - sum(widths)) / max(1, len(widths) - 1)
        return [sum(widths[:at]) + at * gap for at in range(len(widths))]


def _has_names_above(row: Sequence[Need], widths: Widths) -> bool:
    return any(need.label > widths[need] for need in row)
