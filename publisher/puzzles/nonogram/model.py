"""A nonogram, and what one is made from."""

from dataclasses import dataclass
from typing import NamedTuple

from publisher.logic.model import GridPuzzle, Rows, Size
from publisher.puzzles.nonogram.lines import Runs, runs_of

NAME = "nonogram"
BLANK, SHADED = 0, 1


@dataclass(frozen=True)
class Nonogram(GridPuzzle):
    type = NAME
    givens: Rows
    rows: tuple[Runs, ...]
    columns: tuple[Runs, ...]
    picture: str = ""  # the key of the picture that it shows, which no other puzzle may show
    title: str = ""  # the name of a picture that is not one of ours

    @classmethod
    def showing(cls, cells: Rows) -> "Nonogram":
        """Return the puzzle whose runs are those of a grid of 0 and 1, with no cell given."""
        rows, columns = (tuple(map(runs_of, lines)) for lines in (cells, zip(*cells, strict=True)))
        return cls(((None,) * len(columns),) * len(rows), rows, columns)

    @property
    def clues(self) -> int:
        return sum(map(len, (*self.rows, *self.columns)))

    @property
    def has_givens(self) -> bool:
        return any(cell is not None for row in self.givens for cell in row)

    @property
    def bare(self) -> "Nonogram":
        """The runs alone, with no given cell and no name."""
        return Nonogram(((None,) * len(self.columns),) * len(self.rows), self.rows, self.columns)


class Source(NamedTuple):
    """One picture to make a puzzle from: ours, a user's file, or a drawing."""

    key: str
    title: str = ""
    path: str = ""
    drawing: str = ""

    @property
    def is_ours(self) -> bool:
        return not (self.path or self.drawing)


class Choice(NamedTuple):
    """The setting `picture`. With no sources, it means all of ours."""

    name: str  # it is part of a recipe's key
    sources: tuple[Source, ...] = ()
    is_folder: bool = False
    is_varied: bool = False  # whether the pictures are our choice, and not the user's
    is_for_children: bool = False  # not part of the key, so that stored puzzles are kept

    @property
    def only(self) -> Source | None:
        """The picture, where the user has asked for that one and no other."""
        return self.sources[0] if self.sources and not (self.is_folder or self.is_varied) else None


VARIED = Choice("varied", is_varied=True)


class Recipe(NamedTuple):
    type: str
    difficulty: str
    size: Size
    technique: None = None
    picture: Choice = VARIED

    def of(self, source: Source) -> "Recipe":
        """Return this recipe for one of its pictures."""
        name, is_varied = f"{self.picture.name}/{source.key}", self.picture.is_varied
        return self._replace(picture=Choice(name, (source,), is_varied=is_varied))

    @property
    def name(self) -> str:
        return f"{self.size} {NAME}"

    @property
    def key(self) -> str:
        size, picture = self.size.key, self.picture.name
        return f"type={NAME} difficulty={self.difficulty} size={size} picture={picture}"
