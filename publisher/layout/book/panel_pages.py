"""A book's pages of puzzles, among which some may be shared by several kinds."""

from collections.abc import Callable, Sequence

from publisher.config.shared_pages import SharedPage
from publisher.layout.book.grid_pages import GridPages
from publisher.puzzles.section import Spot


class PanelPages:
    def __init__(
        self, grids: GridPages, spots: Sequence[Spot], shared: Sequence[SharedPage]
    ) -> None:
        self._grids = grids

    def add(self, span: range, title: str, after: Callable[[range], None]) -> None:
        self._grids.add_puzzles(span, title, after)
