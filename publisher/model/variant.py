"""A variant as a value. Code asks it for its properties, and never for its name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from publisher.model.grades import GRADES, MARK_TECHNIQUES, UNIQUENESS_TECHNIQUES
from publisher.model.houses import Grids, House
from publisher.model.marks import Cage, Mark, MarkKind

if TYPE_CHECKING:
    from publisher.model.rules import Rules


class Offer(NamedTuple):
    """What a variant offers at one size. It is measured, and `benchmarks/sweep.py` tries it."""

    grades: tuple[str, ...]
    fewest_clues: int  # that digging reaches
    try_cost: int  # of trying to remove one clue, where a plain 9x9's is 1
    usual_clues: Mapping[str, tuple[int, int]]  # the other grades keep what digging leaves


def offer(first: str, last: str, fewest: int, cost: int, **usual: tuple[int, int]) -> Offer:
    """The grades from `first` to `last`, with the usual range of clues for those that have one."""
    grades = tuple(GRADES)
    return Offer(grades[grades.index(first) : grades.index(last) + 1], fewest, cost, usual)


class Draft(NamedTuple):
    """A puzzle whose marks are being chosen."""

    rules: "Rules"
    solution: tuple[int, ...]
    grade: str
    random: Random


@dataclass(frozen=True, eq=False)
class Variant:
    """A kind of puzzle. There is one instance for each name."""

    name: str
    offers: Mapping[int, Offer]  # by size
    rank: int = 100  # in lists; those of one rank go by name

    grids: Grids = field(default_factory=lambda: {"": (0, 0)})
    extra_houses: Callable[[int], Iterable[House]] | None = None  # for a size
    invent_regions: Callable[[int, Random], tuple[int, ...]] | None = None  # in place of boxes

    marks: tuple[MarkKind, ...] = ()
    invent_marks: Callable[[Draft], Iterable[Mark]] | None = None
    # Other marks near a cell: ones that say more if a solver is stuck there, or else any.
    vary_marks: Callable[[Draft, int, bool], Iterable[Mark]] | None = None
    no_givens_from: str | None = None  # the first grade at which the marks are the only clues
    techniques: frozenset[str] = frozenset()  # those of `MARK_TECHNIQUES` that its marks allow

    why_digits: str = ""  # why it cannot be printed in other symbols, if it cannot
    has_long_names: bool = False  # whether its houses or marks take many words to name
    fpuzzles_flags: tuple[str, ...] = ()  # the keys that stand for its extra houses there

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def has_plain_houses(self) -> bool:
        """Whether it is one grid of rows, columns and boxes."""
        return len(self.grids) == 1 and not (self.extra_houses or self.invent_regions)

    @property
    def is_plain(self) -> bool:
        """Whether it is ordinary Sudoku."""
        return self.has_plain_houses and not self.marks

    @property
    def is_told_by_cells(self) -> bool:
        """Whether its givens, row by row, are enough to know the puzzle."""
        return not (self.extra_houses or self.invent_regions or self.marks)

    @property
    def is_told_by_name(self) -> bool:
        """Whether its name is all that its givens do not tell."""
        return not (self.is_told_by_cells or self.invent_regions or self.marks)

    @property
    def has_corner_labels(self) -> bool:
        """Whether small numbers share the cells with the digits."""
        return any(isinstance(kind.look, Cage) for kind in self.marks)

    def kind_of(self, mark: Mark) -> MarkKind:
        return next(kind for kind in self.marks if kind.name == mark.kind)

    def uses(self, technique: str) -> bool:
        """Whether a technique is on its ladder. Swapping two digits could break any mark."""
        if technique in MARK_TECHNIQUES:
            return technique in self.techniques
        return not (self.marks and technique in UNIQUENESS_TECHNIQUES)

    def has_givens(self, grade: str) -> bool:
        grades = list(GRADES)
        return not self.no_givens_from or grades.index(grade) < grades.index(self.no_givens_from)
