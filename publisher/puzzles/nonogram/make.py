"""Chooses the pictures that can have a grade, and makes their puzzles."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random

from publisher.base.chance import shuffled
from publisher.base.job import checkpoint
from publisher.logic.model import Rows, Size
from publisher.puzzles.nonogram import own_pictures, pictures
from publisher.puzzles.nonogram.adjusting import Adjusted, adjusted, nudged, outlined, unambiguous
from publisher.puzzles.nonogram.model import Nonogram, Recipe, Source
from publisher.puzzles.nonogram.pictures import Picture

GRADES = ("easy", "medium", "hard", "expert")
# How many pictures that need help are passed over in the hope of one that needs none.
PATIENCE = {"easy": 16, "medium": 6, "hard": 2, "expert": 1}
# How many slightly changed copies of a picture are tried, at the sides and grades that few reach.
NUDGES = {(10, "medium"): 6, (10, "hard"): 60, (15, "expert"): 4}
LEAST_OUTLINED = 10  # cells in a side
LESSON_SIDES = {"easy": 5, "medium": 8, "hard": 8, "expert": 8}
FILLED = 0.8  # the share of its rows, and of its columns, that a picture should use


def most_runs(side: int) -> int:
    """Return how many numbers a line of this length may have, where the picture is our choice."""
    return side // 5 + 3


def sources_of(recipe: Recipe) -> Sequence[Source]:
    """Return the pictures that a recipe may use, whatever their grades."""
    return recipe.picture.sources or _shipped(recipe.size)


@lru_cache(maxsize=16)
def _shipped(size: Size) -> list[Source]:
    return [Source(key) for key in pictures.picture_keys(size)]


def picture_of(source: Source, size: Size) -> Picture:
    """Return a picture's cells at a size, or raise Invalid if a user's file shows nothing."""
    if source.drawing:
        return own_pictures.from_drawing(source.drawing)
    if source.path:
        return own_pictures.from_file(Path(source.path), size)
    return pictures.shipped(source.key, size)


@lru_cache(maxsize=8192)
def puzzle_of(source: Source, size: Size, grade: str, is_varied: bool = False) -> Adjusted | None:
    """Return a picture's puzzle of a grade, or None if it cannot have that grade.

    One of ours that is too easy is drawn as an outline. One that nobody asked for by name must also
    make a good puzzle, with few given cells.
    """
    if source.is_ours and size not in pictures.sizes_of(source.key):
        return None
    may_be_outlined = source.is_ours and pictures.reads_as_outline(source.key)
    for cells in _forms(picture_of(source, size), grade, may_be_outlined):
        made = adjusted(cells, grade, max(size) // 4 if is_varied else size.cells)
        if made and (not is_varied or _is_good(made, size)):
            return made._replace(
                puzzle=replace(made.puzzle, picture=source.key, title=source.title)
            )
    return None


def _forms(picture: Picture, grade: str, may_be_outlined: bool) -> Iterator[Rows]:
    """Yield the ways to draw a picture, from the most faithful."""
    yield (cells := unambiguous(picture))
    if cells != picture.rows:
        yield picture.rows
    if grade != "easy":
        yield from (others := nudged(picture, NUDGES.get((max(picture.size), grade), 0)))
        if may_be_outlined and min(picture.size) >= LEAST_OUTLINED:
            yield from map(outlined, (cells, *others))


def _is_good(made: Adjusted, size: Size) -> bool:
    deepest = max(map(len, (*made.puzzle.rows, *made.puzzle.columns)))
    return made.is_well_shaped and deepest <= most_runs(max(size))


def grades_of(source: Source, size: Size) -> list[str]:
    """Return the grades that a picture can have at a size."""
    return [grade for grade in GRADES if puzzle_of(source, size, grade)]


def natural_grade(source: Source, size: Size) -> str:
    """Return the easiest of the grades at which a picture needs the fewest given cells."""
    made = {grade: puzzle_of(source, size, grade) for grade in GRADES}
    givens = {grade: one.givens for grade, one in made.items() if one}
    return min(givens, key=givens.__getitem__, default=GRADES[0])


def choices(
    recipe: Recipe, seed: str, is_wanted: Callable[[Source], bool] = lambda _: True
) -> Iterator[tuple[Source, Adjusted]]:
    """Yield each picture that can have a recipe's grade, with its puzzle, in an order by lot.

    Those that need no given cell tend to come first, and those that leave much of the grid empty
    come last. A user's folder keeps its own order.
    """
    sources, is_varied = sources_of(recipe), recipe.picture.is_varied
    if is_varied:
        sources = shuffled(sources, Random(f"{recipe.key} {seed}"))
    if recipe.picture.is_for_children:
        sources = [source for source in sources if pictures.suits_children(source.key)]
    waiting: list[tuple[Source, Adjusted]] = []
    small: list[tuple[Source, Adjusted]] = []
    for source in filter(is_wanted, sources):
        checkpoint()
        if not (made := puzzle_of(source, recipe.size, recipe.difficulty, is_varied)):
            continue
        if is_varied and _filled(made.puzzle) < FILLED:
            small.append((source, made))
        elif is_varied and made.givens:
            waiting.append((source, made))
        else:
            yield source, made
        if len(waiting) == PATIENCE[recipe.difficulty]:
            yield from sorted(waiting, key=lambda pair: pair[1].givens)
            waiting = []
    yield from sorted(waiting, key=lambda pair: pair[1].givens)
    yield from sorted(small, key=lambda pair: -_filled(pair[1].puzzle))


def _filled(puzzle: Nonogram) -> float:
    """Return the share of rows that have a shaded cell, or that of columns if it is less."""
    return min(sum(map(bool, lines)) / len(lines) for lines in (puzzle.rows, puzzle.columns))


def pattern(grade: str, random: Random) -> Nonogram:
    """Return a small puzzle of a grade that shows nothing, so that a lesson gives nothing away."""
    side = LESSON_SIDES[grade]
    while True:
        checkpoint()
        cells = tuple(tuple(int(random.random() < 0.55) for _ in range(side)) for _ in range(side))
        is_mixed = all(0 < sum(line) < side for line in (*cells, *zip(*cells, strict=True)))
        made = adjusted(cells, grade, 0) if is_mixed else None
        if made and made.is_well_shaped:
            return made.puzzle
