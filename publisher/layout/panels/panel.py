"""What the packer knows of a panel: the shapes that it can take."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import NamedTuple

from publisher.page.values import Box

STEP = 1.015  # the ratio between the widths at which a panel is measured
SLACK = 1e-6  # points


class Shape(NamedTuple):
    """One way to set a panel."""

    width: float
    height: float
    area: float  # that its contents take
    scale: float  # how large its contents are, where 1 is comfortable
    form: int = 0


class Panel(ABC):
    """Something that takes a box on a page. It is measured before any puzzle exists.

    A panel may have several forms, such as a list under its grid or beside it.
    """

    least_width: float
    comfortable_width: float
    forms = 1
    is_larger = False  # whether the user asked for it to have more room
    is_puzzle = False
    comes_last = False  # whether it belongs at the end of the page
    is_boxed = False  # whether its own tint or frame parts it from its neighbours

    @abstractmethod
    def shape(self, width: float, form: int) -> Shape | None:
        """Return the panel's shape at a width, or None if this form needs to be wider."""

    def height(self, width: float) -> float:
        """Return the height of the panel with its contents as large as a width allows."""
        shape = self.fitted(width, inf)
        return shape.height if shape else inf

    @cached_property
    def comfortable_area(self) -> float:
        """The area that the panel takes when its contents are of a comfortable size."""
        shape = self.fitted(max(self.comfortable_width, self.least_width), inf)
        return shape.area / shape.scale**2 if shape else self.least_width**2

    def measured(self, width: float, height: float) -> Shape | None:
        """Return the largest of the shapes measured in steps that fits a box, or None."""
        best = None
        for steps in self._steps:
            shape = steps.largest(width, height)
            if shape and (not best or shape.scale > best.scale):
                best = shape
        return best

    def fitted(self, width: float, height: float) -> Shape | None:
        """Return the largest shape that fits a box, or None if the box is too small."""
        if not (best := self.measured(width, height)):
            return None
        low, high = best.width, min(width, best.width * STEP)
        tried = high
        for _ in range(6):
            shape = self.shape(tried, best.form)
            if shape and shape.height <= height + SLACK:
                best, low = shape, tried
            else:
                high = tried
            tried = (low + high) / 2
        return best

    def shape_in(self, box: Box) -> Shape:
        """Return the shape that the panel takes in a box that the packer gave it."""
        shape = self.fitted(box.width, box.height)
        assert shape, "the packer gives no panel a box that is too small"
        return shape

    def least_height(self, width: float) -> float:
        """Return the least height of a box of this width that holds the panel."""
        return min(steps.least_height(width) for steps in self._steps)

    @cached_property
    def _steps(self) -> list["_Steps"]:
        return [_Steps(self, form) for form in range(self.forms)]


class _Steps:
    """The shapes of one form of a panel, from the narrowest up, measured as they are needed."""

    def __init__(self, panel: Panel, form: int) -> None:
        self._panel, self._form, self._next = panel, form, panel.least_width
        self._shapes, self._widths = list[Shape](), list[float]()
        self._lowest_from, self._lowest_to = list[float](), list[float]()

    def largest(self, width: float, height: float) -> Shape | None:
        height += SLACK
        at = min(self._count(width), bisect_right(self._lowest_from, height)) - 1
        if at < 0 or self._lowest_to[at] > height:
            return None
        while self._shapes[at].height > height:  # a wider list may be shorter
            at -= 1
        return self._shapes[at]

    def least_height(self, width: float) -> float:
        count = self._count(width)
        return self._lowest_to[count - 1] if count else inf

    def _count(self, width: float) -> int:
        """Return how many shapes are no wider than `width`."""
        if self._next <= width + SLACK:
            while self._next <= 1.1 * width:
                if shape := self._panel.shape(self._next, self._form):
                    self._shapes.append(shape)
                self._next *= STEP
            self._widths = [shape.width for shape in self._shapes]
            heights = [shape.height for shape in self._shapes]
            self._lowest_to = list(accumulate(heights, min))
            self._lowest_from = list(accumulate(reversed(heights), min))[::-1]
        return bisect_right(self._widths, width + SLACK)
