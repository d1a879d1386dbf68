"""Shares a list of hints among the columns of its pages, in rows of one spacing."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

LEADING = 1.3
LEAST_PAD, EASY_PAD, MOST_PAD = 0.175, 0.4, 1.05  # over and under a hint, in ems


class Table(NamedTuple):
    """A list's type size and columns, with the number of lines that each hint then takes."""

    size: float
    columns: int
    lines: Sequence[int]

    def heights(self, pad: float) -> list[float]:
        """Return the height of each hint's row, with `pad` ems over and under its words."""
        return [(LEADING * count + 2 * pad) * self.size for count in self.lines]

    def fits(self, rooms: Sequence[float], pad: float = LEAST_PAD) -> bool:
        """Tell whether the hints fit on pages that have these heights free."""
        return self._ends(rooms, pad)[-1] == len(self.lines)

    def widest_pad(self, rooms: Sequence[float]) -> float:
        """Return the most space round each hint with which the list still fits."""
        low, high = LEAST_PAD, max(rooms) / self.size
        while high - low > 0.004:
            middle = (low + high) / 2
            low, high = (middle, high) if self.fits(rooms, middle) else (low, middle)
        return low

    def shared_out(self, rooms: Sequence[float]) -> list[list[range]]:
        """Return the range of hints in each column of each page. The list must fit in `rooms`."""
        ends = self._ends(rooms, self.widest_pad(rooms))[:: self.columns]
        pages = []
        for room, (start, stop) in zip(rooms, pairwise(ends), strict=True):
            own = self._replace(lines=self.lines[start:stop])
            cuts = pairwise(own._ends([room], own.widest_pad([room])))
            pages.append([range(start + first, start + end) for first, end in cuts])
        return pages

    def _ends(self, rooms: Sequence[float], pad: float) -> list[int]:
        """Fill the columns in turn. Return 0, then the total of hints placed after each column."""
        heights, ends, at = self.heights(pad), [0], 0
        for page, room in enumerate(rooms):
            most = len(heights) - (len(rooms) - 1 - page)  # each later page must have a hint
            for _ in range(self.columns):
                used = 0.0
                while at < most and (used := used + heights[at]) <= room + 1e-6:
                    at += 1
                ends.append(at)
        return ends
