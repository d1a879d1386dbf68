"""Names for the shapes and pictures that stand for symbols."""

from collections.abc import Iterable

from publisher.verify.read.page import Figure

SAME_SHAPE = 0.04  # of its width


class ShapeNames:
    """Names the drawn shapes of one build, so that all of the same outline share a name."""

    def __init__(self) -> None:
        self.known: list[Figure] = []

    def name_of(self, figure: Figure) -> str:
        # An answer may be printed upside down.
        turned = figure if isinstance(figure, str) else tuple((-x, -y) for x, y in figure)
        for number, known in enumerate(self.known):
            if _are_alike(known, figure) or _are_alike(known, turned):
                return f"#{number}"
        self.known.append(figure)
        return f"#{len(self.known) - 1}"

    def rename(self, grids: Iterable[list[str]], figures: list[Figure]) -> None:
        """Replace, in place, the shape names that another `ShapeNames` gave with this one's names.

        `figures` is the other's list of known shapes.
        """
        if not figures:
            return
        names = {f"#{at}": self.name_of(figure) for at, figure in enumerate(figures)}
        for symbols in grids:
            symbols[:] = [names.get(symbol, symbol) for symbol in symbols]


def has_drawings(symbols: list[str]) -> bool:
    """Tell whether any of a grid's symbols is the name of a drawn shape."""
    return "#" in "".join(symbols)


def _are_alike(first: Figure, second: Figure) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return len(first) == len(second) and all(
        abs(a[0] - b[0]) + abs(a[1] - b[1]) < SAME_SHAPE for a, b in zip(first, second, strict=True)
    )
