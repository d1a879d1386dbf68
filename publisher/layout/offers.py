"""Optional features that a family may offer. Pages are laid out without any that it lacks."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from publisher.base.errors import Invalid, Place, Problem
from publisher.base.units import Size
from publisher.config.assets.locale import Locale
from publisher.page.values import Box, Color, Item
from publisher.puzzles.values import Graded, Puzzle

if TYPE_CHECKING:
    from publisher.config.assets.cover_design import Layer
    from publisher.layout.binding import Binding
    from publisher.layout.cover.layers.kit import Kit
    from publisher.layout.design import Design
    from publisher.layout.placement import PlannedFile
    from publisher.page.flow import Block
    from publisher.puzzles.section import Spot


class Hints(Protocol):
    """A family's three hints for each puzzle. A hint's `strength` is 0, 1 or 2."""

    def wordings(self, spot: Spot, graded: Any, say: Locale) -> Sequence[Sequence[str]]:
        """Return the wordings of each hint, from the fullest to the shortest."""

    def key(self, own: Sequence[Any], strength: int, say: Locale) -> list[str]:
        """Return the paragraphs that say how to read the hints for some sections."""

    def ems(self, section: Any, strength: int) -> float:
        """Return the usual length of a section's hints in ems, so that room can be reserved."""

    def naming(self, say: Locale) -> str:
        """Return how hints name a grid's cells in a language, so that `verify` can read them."""


@runtime_checkable
class SampleHints(Protocol):
    """Hints that offer a sample to measure, which gives a better estimate than `Hints.ems`."""

    def sample(self, section: Any, strength: int, say: Locale) -> str:
        """Return a hint as long as a section's usually are, or "" if they vary too much."""


class Worked(NamedTuple):
    """An example's diagram, and the words that explain it."""

    diagram: Block
    width: float  # of the diagram
    words: str = ""
    key: str = ""  # how to read the diagram
    opening: str = ""  # goes before the words, if they have no heading
    heading: str = ""  # takes the place of the technique's name


class Teacher(Protocol):
    """Worked examples, lessons and slides. Shared code never looks into an example or a lesson."""

    def example(self, section: Any) -> tuple[Graded, object]:
        """Return an easy puzzle of a section's kind, and any step that shows its rules at work."""

    def step_of_grade(self, section: Any) -> tuple[str, Graded, object] | None:
        """Return a technique of a section's grade, a puzzle that needs it, and that step."""

    def worked_example(
        self, design: Design, lesson: Any, section: Any, room: Size, needs_notes: bool
    ) -> Worked | None:
        """Return one solving step with a diagram that fits a room, or None if none is legible.

        With `needs_notes`, a diagram that has no room for the step's pencil marks will not do.
        """

    def has_table(self, section: Any) -> bool:
        """Tell whether a section's readers need a table to refer to."""

    def add_table(self, binding: Binding, own: Sequence[Any], head: str) -> None:
        """Add the pages of the one reference table that the readers of some sections need."""

    def lessons(
        self, own: Sequence[tuple[Any, Sequence[Any]]], printed: Container[Puzzle], has_hints: bool
    ) -> Sequence[Sequence[object]]:
        """Return the lessons that each section's puzzles need. None uses a `printed` puzzle."""

    def add_lessons(
        self,
        binding: Binding,
        lessons: Sequence[Any],
        section: Any,
        head: str | None,
        place: Place | None,
        with_rules: bool = False,
    ) -> None:
        """Add the lessons that come before a section. `place` is blamed if one does not fit."""

    def slides(
        self, design: Design, title: str, graded: Callable[[], Any], spot: Spot
    ) -> PlannedFile:
        """Return the file that works through one puzzle for a projector."""


class Tile(NamedTuple):
    """A piece to cut out."""

    rank: int  # tiles lie in this order
    cell: float  # the width of the cell that it fills
    draw: Callable[[float, float], Item]  # with its middle at a point


class Aids(Protocol):
    """Help on a worksheet: pieces to cut out, and candidates in the cells."""

    def most_tiles(self, section: Any) -> float:
        """Return the most tiles that one of a section's puzzles can need."""

    def tiles(self, spot: Spot, graded: Any, width: float, design: Design) -> list[Tile]:
        """Return a cut-out tile for each blank cell of a worksheet's puzzle."""

    def has_room_for_candidates(self, section: Any, width: float, design: Design) -> bool:
        """Tell whether a grid of this width has room to print the possible symbols in each cell."""

    def candidates(self, spot: Spot, graded: Any, width: float, design: Design) -> list[Item]:
        """Draw in each blank cell of a puzzle the symbols that could go there."""


class Links(Protocol):
    """Addresses at which a puzzle can be played."""

    needs: str  # a sentence that tells the user which puzzles can have a QR code

    def width(self, section: Any) -> float:
        """Return the width of the QR codes of a section's puzzles, or 0 if they get none."""

    def name_of(self, section: Any) -> str:
        """Return the name of a section's puzzles, in the warning that they get no code."""
        return str(section.recipe.name)

    def is_sure(self, section: Any) -> bool:
        """Tell whether every puzzle of a section is sure to have a link that fits its code."""

    def link(self, puzzle: Any, say: Locale, longest: int) -> str | None:
        """Return the address for playing a puzzle, or None if it has over `longest` characters."""

    def has_code(self, puzzle: Any, say: Locale) -> bool:
        """Tell whether a puzzle has a link that fits its QR code."""

    def code(self, puzzle: Any, say: Locale) -> list[Item]:
        """Draw the QR code of a puzzle's link, as wide as its section's `code_width`."""


@runtime_checkable
class Passages(Protocol):
    """A family whose puzzles are traced with a pencil. Its `Extent` has only nominal cells."""

    def true_cell(self, section: Any, width: float) -> float:
        """Return the width of one cell, in a puzzle that is `width` wide."""

    def too_fine(self, section: Any, room: Size, is_answer: bool) -> Problem | None:
        """Return a problem, with any size that works, if a puzzle needs more than this room."""


@runtime_checkable
class Limited(Protocol):
    """A family whose puzzles each use up an item of a limited stock, such as a picture."""

    def choices(
        self, recipe: Any, seed: str, is_wanted: Callable[[Puzzle], bool]
    ) -> Iterator[tuple[Puzzle, Any]]:
        """Yield each wanted item that suits a recipe, with the recipe that makes its puzzle.

        An item is a stand-in that counts as a repeat of every puzzle that is made from it.
        """

    def is_asked_for(self, recipe: Any) -> bool:
        """Tell whether the user chose a recipe's items, which another publication may then have."""

    def shortage(self, recipe: Any, left: int, is_for_a_class: bool) -> Invalid:
        """Return the error for a recipe that is asked for more than `left` times."""


class Paint(NamedTuple):
    """How a cover wants a puzzle coloured."""

    tints: Sequence[Color]
    tinted: str | None  # which parts, as the design says
    pencilled: float  # the share of its blanks that are filled in by hand
    pencil: Color
    may_mark: bool = True  # whether any part of its answer may be shown


class CoverArt(Protocol):
    """A family's way to draw cover art. Without one, a puzzle is drawn as inside, in colour."""

    is_drawn_alone: bool = False  # to suit the one puzzle, and not as its section prints it

    def dullness(self, section: Any) -> tuple[int, ...]:
        """Return a key that sorts the most colourful kinds of puzzle first, for cover art."""
        return ()

    def stand_in(self, section: Any) -> Any:
        """Return an example to pencil in, or None to use the book's own puzzle."""
        return None

    def best_of(self, puzzles: Sequence[Any], count: int) -> int:
        """Return the index of the puzzle to show on a cover. The first section has `count`."""
        return 0

    def painted(
        self, spot: Spot, graded: Any, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        """Draw a puzzle in colour, in the design's `puzzle_grid` style."""

    def dots(self, kit: Kit, layer: Layer, square: Box, spot: Spot, graded: Any) -> list[Item]:
        """Draw a puzzle as discs on the cover's own ground, or nothing if it does not suit that."""
        return []
