"""A place on a puzzle page that holds a different panel from day to day."""

from collections.abc import Sequence
from math import inf

from publisher.layout.panels.panel import Panel, Shape


class Berth(Panel):
    """Room for any one of several panels. It takes the fullest one's shapes, or taller ones."""

    def __init__(self, panels: Sequence[Panel]) -> None:
        self._fullest = fullest = max(panels, key=lambda panel: panel.comfortable_area)
        self._others = [panel for panel in panels if panel is not fullest]
        self.least_width = max(panel.least_width for panel in panels)
        self.comfortable_width, self.forms = fullest.comfortable_width, fullest.forms
        self.is_larger, self.is_puzzle = fullest.is_larger, fullest.is_puzzle
        self.comes_last, self.is_boxed = fullest.comes_last, fullest.is_boxed

    def shape(self, width: float, form: int) -> Shape | None:
        if not (shape := self._fullest.shape(width, form)):
            return None
        height = max([shape.height, *(other.least_height(shape.width) for other in self._others)])
        return shape._replace(height=height) if height < inf else None
