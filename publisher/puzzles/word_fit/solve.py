"""Solves a word fit as a person would, always by the easiest step, and grades it by the hardest."""

from collections import Counter
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from publisher.base.errors import Problem, counted
from publisher.puzzles.values import Made, Verdict
from publisher.puzzles.word_fit.model import Graded, WordFit
from publisher.words.crossed import Grid, Slot, filled
from publisher.words.fitting import Fitting, Options, members

FURTHEST = 3  # how many more words a reader is asked to keep in mind


class Technique(NamedTuple):
    grade: str
    rating: float
    minutes: float  # a guess, which only orders a section


TECHNIQUES = {
    "only-length": Technique("easy", 1.0, 0.2),
    "crossing-letter": Technique("easy", 1.5, 0.35),
    "only-place": Technique("medium", 2.0, 1.0),
    "looking-ahead": Technique("medium", 2.5, 1.5),
    "looking-further": Technique("hard", 3.5, 3.0),
    "trial": Technique("expert", 4.5, 6.0),  # only a puzzle from elsewhere needs this
}


class Step(NamedTuple):
    technique: str
    slot: Slot
    word: str


def steps_for(puzzle: WordFit, solution: Grid | None = None) -> list[Step] | None:
    """Return the steps that fill a grid, or None if they do not. Trial needs the `solution`.

    Every other step is forced, so a grid that they fill has one solution.
    """
    fitting = Fitting(puzzle.grid, puzzle.words)
    options, steps = fitting.start, []
    for at, slot in enumerate(fitting.slots):
        if (word := slot.word_in(puzzle.grid)) in puzzle.words and len(word) == slot.length:
            options = fitting.after(options, at, puzzle.words.index(word))
    while options:
        if found := next(_forced(fitting, options), None):
            technique, at, index = found
        elif solution:
            technique, at = "trial", min(options, key=lambda at: options[at].bit_count())
            index = puzzle.words.index(fitting.slots[at].word_in(solution))
        else:
            return None
        steps.append(Step(technique, fitting.slots[at], puzzle.words[index]))
        options = fitting.after(options, at, index)
    return steps


def _forced(fitting: Fitting, options: Options) -> Iterator[tuple[str, int, int]]:
    """Yield each technique, slot and word that is certain, the easiest first."""
    lengths = Counter(fitting.slots[at].length for at in options)
    singles = [at for at, bits in options.items() if bits.bit_count() == 1]
    for at in sorted(singles, key=lambda at: lengths[fitting.slots[at].length]):
        technique = "only-length" if lengths[fitting.slots[at].length] == 1 else "crossing-letter"
        yield technique, at, next(members(options[at]))
    once = twice = 0
    for bits in options.values():
        once, twice = once | bits, twice | once & bits
    for word in members(once & ~twice):
        yield "only-place", next(at for at, bits in options.items() if bits >> word & 1), word
    fewest_first = sorted(options, key=lambda at: options[at].bit_count())
    # It is far easier to choose between two words, where the reader is already at work.
    pairs = [at for at in options if options[at].bit_count() == 2 and fitting.is_begun(options, at)]
    for technique, slots, reach in (
        ("looking-ahead", pairs, 0),
        ("looking-further", fewest_first, 0),
        ("looking-further", fewest_first, FURTHEST),
    ):
        for at in slots:
            alive = (w for w in members(options[at]) if not _fails(fitting, options, at, w, reach))
            if (first := next(alive, None)) is not None and next(alive, None) is None:
                yield technique, at, first


def _fails(fitting: Fitting, options: Options, at: int, word: int, reach: int) -> bool:
    """Tell whether a word leaves a slot with none, after up to `reach` words that it forces."""
    options = fitting.after(options, at, word)
    if not all(options.values()):
        return True
    return reach > 0 and any(
        _fails(fitting, options, other, next(members(bits)), reach - 1)
        for other, bits in options.items()
        if bits.bit_count() == 1
    )


def graded_by(puzzle: WordFit, steps: list[Step]) -> Graded:
    """Return a word fit with the solution and grade that come from steps that fill it."""
    solution = filled(puzzle.grid, ((step.slot, step.word) for step in steps))
    used = [step.technique for step in steps]
    hardest = max(used, key=lambda name: TECHNIQUES[name].rating, default="only-length")
    grade, rating, _ = TECHNIQUES[hardest]
    effort = fsum(TECHNIQUES[name].minutes for name in used)
    return Made(puzzle, solution, grade, hardest, rating, round(effort, 2))


def solve(puzzle: WordFit) -> Verdict:
    """Solve and grade a word fit, or say what is wrong with it."""
    fitting, check = Fitting(puzzle.grid, puzzle.words), "Check the grid and the list."
    slots = Counter(slot.length for slot in fitting.slots)
    words = Counter(map(len, puzzle.words))
    if length := next((n for n in sorted(slots | words) if slots[n] != words[n]), None):
        places, listed = counted(slots[length], "place"), counted(words[length], "word")
        cause = f"The grid has {places} of {length} letters, and the list has {listed}."
        return Verdict(0, None, Problem(cause, check))
    if (solutions := fitting.solutions()) is None:
        cause = "The word fit could not be shown to have one solution."
        return Verdict(None, None, Problem(cause, "Give a starting word."))
    if not solutions:
        return Verdict(0, None, Problem("The word fit has no solution.", check))
    if len(solutions) > 1:
        slot = next(one for one in fitting.slots if len(set(map(one.word_in, solutions))) > 1)
        fix = f"Give the word that starts in row {slot.row + 1}, column {slot.column + 1}."
        return Verdict(2, None, Problem("The word fit has more than one solution.", fix))
    return Verdict(1, graded_by(puzzle, steps_for(puzzle, solutions[0]) or []))
