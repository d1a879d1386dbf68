"""A maze, and what one is made from. Cells are numbered as `tilings.py` lists them."""

from typing import NamedTuple

from publisher.outlines.shape import Shape
from publisher.puzzles.size import Size
from publisher.puzzles.values import Made

NAME = "maze"
SIDES = range(4, 201)  # in cells
SQUARES, HEXAGONS, RINGS = TILINGS = ("squares", "hexagons", "rings")

Passage = tuple[int, int]  # the lower cell first
Way = tuple[int, ...]


def form_of(tiling: str, has_crossings: bool) -> str:
    """Return the key of the phrase that names a form of maze."""
    if has_crossings:
        return f"{NAME}.form.crossings"
    return NAME + (".name" if tiling == SQUARES else f".form.{tiling}")


class Grid(NamedTuple):
    """All the cells that a maze could use. One in a shape uses only some."""

    tiling: str
    size: Size


class Maze(NamedTuple):
    passages: tuple[Passage, ...]  # sorted; one between cells that do not touch goes under a bridge
    start: int
    end: int
    grid: Grid | None = None  # a maze from elsewhere can be graded without one, but not drawn
    pictures: tuple[str, ...] = ()  # the names of the start's and the goal's
    shape: str = ""  # the name of the picture that it fills, if that is one of ours
    type: str = NAME

    @property
    def clues(self) -> int:
        return 0  # a maze has only walls

    @property
    def is_full(self) -> bool:
        return False

    @property
    def cells(self) -> set[int]:
        return {cell for passage in self.passages for cell in passage}


Graded = Made[Maze, Way]


class Recipe(NamedTuple):
    difficulty: str
    tiling: str
    size: Size
    shape: Shape | None = None
    has_crossings: bool = False
    pictures: tuple[str, ...] = ()
    technique: None = None
    type: str = NAME

    @property
    def name(self) -> str:
        tiling = "" if self.tiling == SQUARES else f" of {self.tiling}"
        crossings = " with crossings" if self.has_crossings else ""
        return f"{self.size} maze{tiling}{crossings}"

    @property
    def key(self) -> str:
        return (
            f"type={NAME} difficulty={self.difficulty} tiling={self.tiling} size={self.size.key} "
            f"shape={self.shape.key if self.shape else ''} crossings={self.has_crossings:d} "
            f"pictures={','.join(self.pictures)}"
        )
