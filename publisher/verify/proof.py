"""How a family reads its puzzles back from a finished page, with rules of its own."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from publisher.base.errors import Place
from publisher.puzzles.files import as_found, other_types_in
from publisher.puzzles.values import Found, Puzzle
from publisher.verify.claims import Claim, Statement
from publisher.verify.read.page import PrintedPage, Rect, TextRun
from publisher.verify.read.shapes import ShapeNames


class Reading(NamedTuple):
    """One puzzle or answer, as its family reads it."""

    extent: Rect  # of all that belongs to it
    contents: Any  # for the family alone
    is_full: bool  # whether it is an answer
    strays: Sequence[TextRun] = ()  # text that lies across its lines
    frame: Rect | None = None  # these three are for a grid of square cells
    columns: int = 0
    symbols: list[str] | None = None  # in each cell; a drawing's name may later be changed here


class AsPrinted(NamedTuple):
    """A puzzle as it is printed, and how it differs from the one that the manifest claims."""

    puzzle: Puzzle | None  # None, if it is too wrong to be solved
    difference: str  # from the claim, if there is any
    question: Hashable = None  # what `solve` needs


class Solved(NamedTuple):
    solutions: Sequence[Hashable] | None  # up to two; None if the search was given up
    grade: str


class Proof(Protocol):
    """A family's own way to read its printed puzzles back and solve them.

    One is made for each file. It shares no solver with the code that makes the puzzles.
    Only the meanings of drawn symbols may carry over from one puzzle to the next, because a
    rebuild reads only some of the pages that have none.

    The manifest says where each puzzle is, and `read` is given that part of the page. A family
    whose manifests give no positions sets `finds_its_own`, and implements `find`.
    """

    finds_its_own: bool = False

    def find(self, page: PrintedPage, shapes: ShapeNames) -> tuple[list[Reading], list[TextRun]]:
        """Return the family's puzzles on a page, and the text that is in none of them."""
        return [], page.runs

    def read(self, region: PrintedPage, box: Rect) -> Reading:
        """Read the puzzle in a box. The region has only what is in that box, the right way up."""
        return Reading(box, None, False)

    def upright(self, contents: Any) -> Any:
        """Return the contents of an answer grid that was printed upside down, the right way up."""
        return contents

    @abstractmethod
    def misdrawn(self, contents: Any, claim: Claim) -> str:
        """Return words such as "has 4 rows, not 5" if a grid's lines are wrong, or else ""."""

    @abstractmethod
    def as_printed(self, contents: Any, claim: Claim) -> AsPrinted:
        """Return the puzzle read from a printed grid, and how it differs from the manifest's.

        The grid must be correctly ruled.
        """

    @abstractmethod
    def solve(self, question: Any) -> Solved:
        """Return the solutions of a printed puzzle, and its grade if it has just one."""

    @abstractmethod
    def answer_difference(self, contents: Any, claim: Claim, solution: Any) -> str:
        """Return how a printed answer differs from a solution, if it does."""

    def aid_faults(self, contents: Any, claim: Claim, solution: Any) -> Iterator[str]:
        """Yield a message for each misleading aid in a printed puzzle, such as wrong candidates.

        A message is words such as "lacks the true candidate".
        """
        return iter(())

    def unlikeness(self, contents: Any, claim: Claim, is_answer: bool) -> tuple[float, ...]:
        """Return a sort key that is least for the printed grid most like the manifest's puzzle."""
        if self.misdrawn(contents, claim):
            return (2,)
        if is_answer:
            return (bool(self.answer_difference(contents, claim, claim.solution)),)
        return (bool(self.as_printed(contents, claim).difference),)

    def kind_of(self, puzzle: Any) -> tuple[list[str], str]:
        """Return what a caption may call a puzzle: keys into `kind_names`, and a size.

        The size is text such as "6×6", or empty if captions give none.
        """
        return [puzzle.type], ""

    def opens(self, link: str, puzzle: Any) -> bool:
        """Tell whether a web address opens this puzzle for playing online.

        By default it is read as a user's link would be, and compared with the puzzle.
        """
        read = [as_found(found) for found in other_types_in(link, Place(link))]
        return read == [Found(puzzle, Place(link))]

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        """Tell whether a puzzle's third hint, which gives away part of the answer, is true."""
        return False
