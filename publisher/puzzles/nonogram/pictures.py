"""The pictures that ship with the program, each at the sizes where it can be recognised."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self

from publisher.base.errors import as_word
from publisher.base.resources import strictly_read
from publisher.puzzles.size import Size

LIBRARY = Path(__file__).with_name("library")
LEVELS = (0.0, 0.35, 0.65, 1.0)  # the coverages that the library's digits 0 to 3 stand for


@dataclass(frozen=True)
class Picture:
    """A nonogram's answer, before any cell is changed to make it solvable."""

    key: str
    rows: tuple[tuple[int, ...], ...]  # 1 is shaded
    coverage: tuple[tuple[float, ...], ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def covering(cls, key: str, coverage: Sequence[Sequence[float]]) -> Self:
        """Return the picture whose shaded cells are those that are at least half covered."""
        rows = tuple(tuple(int(share >= 0.5) for share in row) for row in coverage)
        return cls(key, rows, tuple(map(tuple, coverage)))

    @property
    def size(self) -> Size:
        return Size.of(self.rows)

    def sureness(self, row: int, column: int) -> float:
        """Return how much changing a cell would harm the picture, from 0 to 1.

        It is least where the original half covers the cell, and where the cell is on an edge.
        """
        columns, rows = self.size
        near = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        shaded = sum(self.rows[y][x] for y, x in near if 0 <= y < rows and 0 <= x < columns)
        share = (self.coverage or self.rows)[row][column]
        # A corner costs least. A lone cell, such as an eye, costs as much as a new speck.
        return 0.6 * abs(2 * share - 1) + 0.2 * abs(shaded - 2)


def picture_keys(size: Size | None = None) -> tuple[str, ...]:
    """Return the keys of all the pictures, or of those that look right at a size."""
    return tuple(key for key in _listed() if size is None or size in _cells()[key])


def sizes_of(key: str) -> tuple[Size, ...]:
    """Return the sizes at which a picture is offered, smallest first."""
    return tuple(sorted(_cells()[key]))


@cache
def shipped(key: str, size: Size) -> Picture:
    """Return a picture at one of the sizes that `sizes_of` gives."""
    (columns, rows), packed = size, int(_cells()[key][size], 16)
    shares = [LEVELS[packed >> 2 * at & 3] for at in reversed(range(columns * rows))]
    return Picture.covering(
        key, [shares[at : at + columns] for at in range(0, len(shares), columns)]
    )


def reads_as_outline(key: str) -> bool:
    """Tell whether a picture can still be recognised when its solid parts are left hollow."""
    return "solid" not in _listed()[key]


def suits_children(key: str) -> bool:
    """Tell whether a picture may be chosen for children, which a skull or a drink may not."""
    return "adult" not in _listed()[key]


def picture_name(key: str, language: str) -> str:
    """Return what a picture is called in a language, or in English if it has no name there."""
    names = dict(zip(_catalogue()["languages"], _listed()[key]["names"], strict=True))
    return str(names.get(language[:2].lower(), names["en"]))


def names_of(key: str) -> list[str]:
    """Return a picture's name in every language, or nothing if the picture is not one of ours."""
    return list(map(str, _listed()[key]["names"])) if key in _listed() else []


def find_key(typed: str) -> str | None:
    """Return the key of the picture with this name in any language, or None if there is none."""
    return _keys_by_name().get(as_word(typed))


@cache
def picture_choices() -> list[dict[str, Any]]:
    """Return the pictures for the web form, in order of name, each with its sizes and a drawing."""
    choices = []
    for key in sorted(picture_keys()):
        sizes = sizes_of(key)
        shown = shipped(key, min(sizes, key=lambda size: abs(size[0] - 19)))
        choices.append(
            {
                "value": key,
                "label": picture_name(key, "en"),
                "about": " ".join(str(columns) for columns, _ in sizes),
                "drawing": ["".join(".#"[cell] for cell in row) for row in shown.rows],
            }
        )
    return choices


@cache
def _keys_by_name() -> Mapping[str, str]:
    """Return the keys by every name. Where two pictures share a word, English comes first."""
    found = {key: key for key in _listed()}
    for at in range(len(_catalogue()["languages"])):
        for key, about in _listed().items():
            found.setdefault(as_word(about["names"][at]), key)
    return found


@cache
def _catalogue() -> Any:
    return strictly_read(LIBRARY / "pictures.yaml")


def _listed() -> Any:
    return _catalogue()["pictures"]


@cache
def _cells() -> Mapping[str, Mapping[Size, str]]:
    """Return each picture's packed cells by size, as docs/make_nonograms.py wrote them."""
    found: dict[str, dict[Size, str]] = {}
    for line in (LIBRARY / "cells.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            key, side, packed = line.split()
            found.setdefault(key, {})[Size(int(side), int(side))] = packed
    return found
