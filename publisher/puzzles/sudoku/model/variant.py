"""The `Variant` type. Other code asks a variant for its properties, and never tests its name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from publisher.puzzles.sudoku.model.grades import (
    BOX_TECHNIQUES,
    GRADES,
    UNIQUENESS_TECHNIQUES,
    VARIANT_TECHNIQUES,
)
from publisher.puzzles.sudoku.model.houses import Grids, House
from publisher.puzzles.sudoku.model.marks import Cage, Look, Mark, MarkKind

if TYPE_CHECKING:
    from publisher.puzzles.sudoku.model.constraints.constraint import Constraint
    from publisher.puzzles.sudoku.model.rules import Rules


class Offer(NamedTuple):
    """The grades and clue counts that a variant offers at one size.

    The figures are measured, and `benchmarks/sweep.py` tests them.
    """

    grades: tuple[str, ...]
    fewest_clues: int  # the fewest that digging reaches
    try_cost: int  # the cost of trying to remove one clue, where a plain 9x9's is 1
    usual_clues: Mapping[str, tuple[int, int]]  # by grade; others keep what digging leaves


def offer(first: str, last: str, fewest: int, cost: int, **usual: tuple[int, int]) -> Offer:
    """Return the grades, `first` to `last`, and the clue counts that a Sudoku variant offers.

    `usual` gives the usual range of clues, for the grades that have one.
    """
    grades = tuple(GRADES)
    return Offer(grades[grades.index(first) : grades.index(last) + 1], fewest, cost, usual)


class Sketch(NamedTuple):
    """A puzzle whose marks are being chosen. It has no givens yet."""

    rules: "Rules"
    solution: tuple[int, ...]  # empty while a figure is drawn
    grade: str
    random: Random
    symmetry: str = "none"
    operators: str = ""


Invent = Callable[[Sketch], Iterable[Mark]]


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    """A kind of puzzle. There is one instance for each name."""

    name: str
    offers: Mapping[int, Offer]  # by size
    rank: int = 100  # its place in lists; variants of equal rank are sorted by name
    read_sizes: tuple[int, ...] = ()  # further sizes, whose puzzles come only from a user's file
    aliases: tuple[str, ...] = ()
    parts: tuple["Variant", ...] = ()  # the variants that it combines, if any
    needs_room_with: tuple[str, ...] = ()  # combined with these, it has no size below 9x9

    grids: Grids = field(default_factory=lambda: {"": (0, 0)})
    shows_grids: bool = False  # whether each grid is framed, as the outline alone leaves doubt
    has_boxes: bool = True
    extra_houses: Callable[[int], Iterable[House]] | None = None  # called with the size
    invent_regions: Callable[[int, Random], tuple[int, ...]] | None = None  # in place of boxes
    sight: tuple[tuple[int, int], ...] = ()  # cells so many rows and columns away must differ

    marks: tuple[MarkKind, ...] = ()
    draw_figure: Invent | None = None  # marks that come first, for which a solution is then found
    invent_marks: Invent | None = None  # marks that are read off the solution
    # Replaces the marks near a cell, with more informative ones if a solver is stuck there.
    vary_marks: Callable[[Sketch, int, bool], Iterable[Mark]] | None = None
    unmarked_constraints: Callable[["Rules"], Iterable["Constraint"]] | None = None
    is_complete: Callable[["Rules"], bool] | None = None  # whether no required mark is missing
    fewest_marks: float = 0  # the fewest marks that look good, as a multiple of the size
    no_givens_from: str | None = None  # the first grade at which the marks are the only clues
    techniques: frozenset[str] = frozenset()  # those of `VARIANT_TECHNIQUES` that it uses
    operators: str = ""  # the operators that its marks may have

    has_long_names: bool = False  # whether its houses or marks take many words to name
    is_recognised_by_length: bool = False  # whether the length of a bare line of cells names it
    fpuzzles_flags: tuple[str, ...] = ()  # its rules in f-puzzles; "a:b" means b in the list a
    has_short_links: bool = False  # whether a link to play it fits a small QR code
    game_id: str = ""  # in Simon Tatham's puzzles: its program, or the letter for it in Solo

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def members(self) -> tuple["Variant", ...]:
        """The variants that this one combines, or just this one if it is not a combination."""
        return self.parts or (self,)

    @property
    def sizes(self) -> list[int]:
        """Every size that can be read, solved and printed, whether or not it can be made."""
        return sorted({*self.offers, *self.read_sizes})

    @property
    def usual_size(self) -> int:
        return 9 if 9 in self.sizes else 6

    @property
    def has_plain_houses(self) -> bool:
        """Whether this is one grid of rows, columns and boxes, where no other cells must differ."""
        extras = self.extra_houses or self.invent_regions or self.sight
        return len(self.grids) == 1 and self.has_boxes and not extras

    @property
    def is_plain(self) -> bool:
        """Whether this variant is ordinary Sudoku."""
        return self.has_plain_houses and not self.marks

    @property
    def needs_only_name(self) -> bool:
        """Whether a puzzle needs this variant's name, and nothing else, besides its givens.

        That holds for a single grid with an extra rule but no marks or regions, such as diagonal.
        """
        return len(self.grids) == 1 and not (self.is_plain or self.invent_regions or self.marks)

    @cached_property
    def looks(self) -> tuple[Look, ...]:
        return tuple(kind.look for kind in self.marks)

    @property
    def has_corner_labels(self) -> bool:
        """Whether cage labels share the cells with the digits."""
        return any(isinstance(look, Cage) for look in self.looks)

    @property
    def has_limiting_marks(self) -> bool:
        """Whether this variant's marks rule digits out before any is placed, as dots do."""
        return self.uses("mark-limits")

    def kind_of(self, mark: Mark) -> MarkKind:
        return next(kind for kind in self.marks if kind.name == mark.kind)

    def own_marks(self, marks: Iterable[Mark]) -> list[Mark]:
        """Return the marks that are of this variant's kinds, out of a combination's marks."""
        names = [kind.name for kind in self.marks]
        return [mark for mark in marks if mark.kind in names]

    def uses(self, technique: str) -> bool:
        """Tell whether a solving technique applies to this variant.

        Uniqueness techniques do not apply with marks or sight rules, which swapping two digits
        could break.
        """
        if technique in VARIANT_TECHNIQUES:
            return technique in self.techniques
        if technique in BOX_TECHNIQUES:
            return self.has_boxes
        return not ((self.marks or self.sight) and technique in UNIQUENESS_TECHNIQUES)

    def has_givens(self, grade: str) -> bool:
        """Tell whether this variant's puzzles have any givens at this grade."""
        grades = list(GRADES)
        return not self.no_givens_from or grades.index(grade) < grades.index(self.no_givens_from)
