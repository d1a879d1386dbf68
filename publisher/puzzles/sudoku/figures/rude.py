"""Finds the rude words that a Sudoku spells by chance, if any of its symbols are letters."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from random import Random

from publisher.base.chance import shuffled
from publisher.puzzles.section import Spot
from publisher.puzzles.sudoku.figures.puzzle import section_at, symbols_at, word_at
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.puzzle import SYMBOLS, Grid
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.words.rude import rude_spans, rude_words

MOST_RELABELLINGS = 60
MOST_STEPS = 20_000  # of the search for a way to exchange digits


def spells_rudely(spot: Spot, graded: Graded) -> bool:
    """Tell whether an answer, and so perhaps its puzzle, has a rude word in any direction.

    A line that spells the user's own word is passed over.
    """
    section = section_at(spot)
    if not _letters_in(section.printed_symbols):
        return False
    own = word_at(spot) or section.symbols
    # A cover shows the section's plain letters, even where the pages hide a word.
    for symbols in {symbols_at(spot, graded), section.printed_symbols}:
        if _has_rude_line(
            graded.solution, graded.puzzle.rules.side, symbols, section.language, own
        ):
            return True
    return False


def decent_symbols(grid: Grid, rules: Rules, symbols: str, language: str) -> str:
    """Return symbols in which a diagram of a grid spells no rude word.

    Letters change places if need be. Where marks give each its value, figures stand in for them.
    """
    if not (letters := _letters_in(symbols[: rules.size])):
        return symbols
    random, figures = Random(symbols), symbols[: rules.size - len(letters)]
    tries = range(0 if rules.variant.marks else MOST_RELABELLINGS)
    ways = chain([symbols], (figures + "".join(shuffled(letters, random)) for _ in tries))
    decent = (way for way in ways if not _has_rude_line(grid, rules.side, way, language))
    return next(decent, SYMBOLS[1:])


def _letters_in(symbols: str) -> str:
    """Return the symbols that are letters. In a large grid of digits, those are the last few."""
    return "".join(filter(str.isalpha, symbols))


def _has_rude_line(grid: Grid, side: int, symbols: str, language: str, own: object = "") -> bool:
    letters = [f" {symbols}"[digit] for digit in grid]
    lines = ("".join(letters[cell] for cell in cells) for cells in _lines(side))
    return any(line != own and rude_spans(line, language) for line in lines)


@cache
def _lines(side: int) -> list[list[int]]:
    """Return the cells of every row, column and diagonal of a square."""
    lines: dict[tuple[int, int], list[int]] = {}
    for cell in range(side * side):
        row, column = divmod(cell, side)
        for way in enumerate((row, column, row - column, row + column)):
            lines.setdefault(way, []).append(cell)
    return list(lines.values())


def relabelled(graded: Graded, seed: str, spots: Sequence[Spot]) -> Iterator[Graded]:
    """Yield a puzzle with its digits exchanged in many ways, unless its marks forbid that.

    Chance seldom clears a large grid, so the last ways are searched for, to suit the `spots`.
    """
    rules, random = graded.puzzle.rules, Random(seed)
    if rules.variant.marks:
        return
    digits = range(1, rules.size + 1)
    by_chance = (shuffled(digits, random) for _ in range(MOST_RELABELLINGS))
    for way in chain(by_chance, islice(_decent_ways(graded, spots), MOST_RELABELLINGS)):
        new = [0, *way]
        givens, solution = (
            tuple(new[digit] for digit in grid) for grid in (graded.puzzle.givens, graded.solution)
        )
        yield graded._replace(puzzle=graded.puzzle._replace(givens=givens), solution=solution)


def _decent_ways(graded: Graded, spots: Sequence[Spot]) -> Iterator[list[int]]:
    """Yield a new digit for each old one, such that the spots' letters spell no rude word."""
    rules, digits = graded.puzzle.rules, range(1, graded.puzzle.rules.size + 1)
    words = sorted({word for spot in spots for word in _rude_in_digits(spot)})
    lines = [bytes(graded.solution[cell] for cell in cells) for cells in _lines(rules.side)]
    both_ways = b"\0".join([*lines, *(line[::-1] for line in lines)])
    # The digits of short words are settled first, as those are the hardest to avoid.
    order = list(dict.fromkeys(chain(*sorted(words, key=len), digits)))
    ending = {new: [one for one in words if max(one, key=order.index) == new] for new in order}
    steps = iter(range(MOST_STEPS))

    def extended(olds: dict[int, int]) -> Iterator[list[int]]:
        if len(olds) == len(order):
            yield sorted(olds, key=olds.__getitem__)
            return
        new = order[len(olds)]
        for old, _ in zip([one for one in digits if one not in olds.values()], steps, strict=False):
            tried = olds | {new: old}
            if not any(bytes(map(tried.__getitem__, word)) in both_ways for word in ending[new]):
                yield from extended(tried)

    yield from extended({})


def _rude_in_digits(spot: Spot) -> Iterator[tuple[int, ...]]:
    """Yield the digits of each rude word that a spot's plain symbols can spell."""
    section = section_at(spot)
    symbols = section.printed_symbols.upper()
    for word in rude_words(section.language):
        if set(word) <= set(symbols):
            yield tuple(symbols.index(letter) + 1 for letter in word)
