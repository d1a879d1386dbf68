"""Makes a loop puzzle: grows a region, numbers every cell by its outline, and digs."""

from collections.abc import Sequence
from random import Random

from publisher.base.chance import shuffled
from publisher.logic.model import Recipe, bits_in, in_rows
from publisher.logic.rating import LEFT_AT_CRUX
from publisher.puzzles.loop import quick
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.lattice import Lattice, lattice_of, moved
from publisher.puzzles.loop.model import Loop

RULES = {"easy": quick.EASY, "medium": quick.MEDIUM, "hard": quick.HARD, "expert": quick.HARD}
BELOW = {"medium": quick.EASY, "hard": quick.MEDIUM}
INSIDE = 0.58  # the share of the cells that the region grows to
FILLING = 0.1  # the chance that it fills a notch, when it could grow an arm
SPARED_IN_EASY = 0.25  # the share of the numbers that are kept whether needed or not
OPEN_AT_TRIAL = 0.3  # the least share of the lines that are still to find at the first trial
TRIAL_ROUNDS = 5
MOST_TRIALS = 3


def attempt(recipe: Recipe, random: Random) -> Loop | None:
    """Return a puzzle that has lost the numbers that its grade can spare, a pair at a time.

    The cells of a pair change places in a half turn, which gives the usual symmetry.
    """
    lattice = lattice_of(recipe.size)
    if not (inside := _region(lattice, random)):
        return None
    digger, spots = _Digger(lattice, inside, RULES[recipe.difficulty]), lattice.cell_spots
    half = range((len(spots) + 1) // 2)
    pairs = shuffled((1 << spots[at] | 1 << spots[~at] for at in half), random)
    spared = round(SPARED_IN_EASY * len(pairs)) if recipe.difficulty == "easy" else 0
    # A 0 is an evident place to start.
    opening = next((pair for pair in pairs if pair & digger.numbers[0]), 0)
    kept = opening | sum(pairs[:spared])
    if digger.solved(lattice.cells).lines != digger.truth:
        return None
    kept = digger.dug([pair for pair in pairs if not pair & kept], kept, digger.solved(kept))
    if recipe.difficulty == "expert":
        spare = (pair for pair in pairs if pair & kept and pair != opening)
        kept = next((kept ^ pair for pair in spare if digger.needs_trials(kept, pair)), 0)
    if not kept or digger.is_easier(kept, recipe.difficulty):
        return None
    board = digger.board(kept)
    return Loop(in_rows([board.number_at(1 << spot) for spot in spots], recipe.size.columns))


class _Digger:
    """Finds which numbers one loop can do without."""

    def __init__(self, lattice: Lattice, inside: int, rules: quick.Rules) -> None:
        self.lattice, self.rules, self.truth = lattice, rules, lattice.outline(inside)
        one, two, three, four = (lattice.cells & nodes for nodes in lattice.tally(self.truth))
        self.numbers = lattice.cells ^ one, one ^ two, two ^ three, three ^ four

    def board(self, kept: int) -> Board:
        """Return a new board that has the numbers in some cells."""
        return Board(self.lattice, [cells & kept for cells in self.numbers], 0, self.lattice.edges)

    def solved(self, kept: int, start: Board | None = None) -> Board:
        """Return all that follows from some numbers, given what followed from fewer."""
        board = self.board(kept)
        if start:
            board.lines, board.ways = start.lines, start.ways
        quick.deduce(board, self.rules)
        return board

    def dug(self, pairs: Sequence[int], kept: int, known: Board) -> int:
        """Return `kept`, with those of `pairs` that are needed when each is tried in turn.

        `known` is what follows from `kept`. The list is halved, so that the tries within each half
        share what follows from the other. Solving afresh for each pair takes far longer.
        """
        if known.lines == self.truth:
            return kept
        if len(pairs) <= 1:
            return kept | sum(pairs)
        early, late = pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]
        with_late = kept | sum(late)
        needed = self.dug(early, with_late, self.solved(with_late, known)) ^ sum(late)
        return self.dug(late, needed, known if needed == kept else self.solved(needed, known))

    def needs_trials(self, kept: int, lost: int) -> bool:
        """Tell whether losing some numbers stops the solver early, until trials near them."""
        board, around = self.solved(kept ^ lost), self.lattice.around
        near = around(around(around(lost)))
        wrong = near & ~self.truth, near & self.truth
        if (self.truth ^ board.lines).bit_count() < OPEN_AT_TRIAL * self.truth.bit_count():
            return False
        for _ in range(MOST_TRIALS):
            marks = quick.doomed(board, quick.MEDIUM[1:], TRIAL_ROUNDS, wrong)
            if not (found := next(marks, None)):
                break
            quick.refute(board, found[1])
            quick.deduce(board, self.rules)
            if board.lines == self.truth:
                return True
        return False

    def is_easier(self, kept: int, grade: str) -> bool:
        """Tell whether the grade below finds most of the loop, which spares rating the puzzle."""
        if grade not in BELOW:
            return False
        quick.deduce(board := self.board(kept), BELOW[grade])
        return (self.truth ^ board.lines).bit_count() < LEFT_AT_CRUX * self.truth.bit_count()


def _region(lattice: Lattice, random: Random) -> int:
    """Return a winding region with one outline that touches all four sides of the grid, or 0."""
    down, spots = 2 * lattice.stride, lattice.cell_spots
    inside = 1 << spots[int(random.random() * len(spots))]
    ring = (-down, 2 - down, 2, down + 2, down, down - 2, -2, -down - 2)
    for _ in range(round(INSIDE * len(spots)) - 1):
        near = [moved(inside, pace) for pace in ring]
        # A cell may join if the neighbours that are inside make one unbroken run round it.
        run = runs = 0
        for at, neighbour in enumerate(near):
            starts = neighbour ^ neighbour & near[at - 1]
            run, runs = run | starts, runs | run & starts
        across, upright = near[2] | near[6], near[0] | near[4]
        free = (across | upright) & lattice.cells & ~(inside | runs)
        arms = free & ~(across & upright)
        if not (options := bits_in(arms if arms and random.random() > FILLING else free)):
            break
        inside |= 1 << options[int(random.random() * len(options))]
    rims = (lattice.cells & moved(lattice.ring, pace) for pace in ring[::2])
    return inside if all(inside & rim for rim in rims) else 0
