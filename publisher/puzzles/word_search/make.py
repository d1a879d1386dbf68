"""Makes a word search: first the words, then any message and near misses, and then the filler."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from random import Random
from typing import cast

from publisher.base.chance import shuffled
from publisher.base.job import checkpoint
from publisher.puzzles.word_search.board import Board
from publisher.puzzles.word_search.filler import filler_for
from publisher.puzzles.word_search.grades import DIRECTIONS, directions_of, false_start
from publisher.puzzles.word_search.lines import Lines, Span
from publisher.puzzles.word_search.model import Graded, Recipe, WordSearch
from publisher.puzzles.word_search.nesting import hosts_of
from publisher.puzzles.word_search.solve import solve
from publisher.words.rude import rude_spans

CROSSING = {"beginner": 0.0, "easy": 0.15, "medium": 0.25, "hard": 0.35, "expert": 0.6}
ROOMY_TRIES = 4  # once so many have run out of room, every second try packs its words tightly
MOST_MOVES, MOST_MENDS = 8, 60  # rounds of moving words, and of changing the filler
PLAINEST = 3  # the most letters of a message that stand side by side, at the first try
FUSSY_TRIES = 14  # after these, they may all do so
REPORTED_FROM = 5  # letters; a shorter rude word in a kept or imported grid is not reported


def make(recipe: Recipe, seed: str, tries: int) -> Graded | None:
    """Return a word search of a recipe's grade, or None if so many tries give none."""
    random, crowded = Random(f"{recipe.key} {seed}"), 0
    directions = directions_of(recipe.difficulty)
    hardest = [way for way in directions if DIRECTIONS[way] == DIRECTIONS[directions[-1]]]
    is_short = len(recipe.words) < len(directions)  # then not every direction gets a turn
    for turn in range(tries):
        checkpoint()
        board = Board(recipe.blank, random, hardest if is_short else ())
        is_tight = crowded >= ROOMY_TRIES and turn % 2 == 0
        words = _lay_words(board, recipe, random, is_tight)
        message = board.spell(recipe.message.replace(" ", "")) if words else None
        if message is None:
            crowded += 1
            continue
        is_plain = _longest_stretch(message, recipe.size.columns) > PLAINEST + turn // 3
        if is_plain and turn < FUSSY_TRIES and not crowded:
            continue
        in_turn = iter(message)
        owners = words + [set(islice(in_turn, len(word))) for word in recipe.message.split()]
        graded = _finished(board, owners, recipe, random)
        if graded and graded.difficulty == recipe.difficulty:
            return graded
    return None


def _lay_words(board: Board, recipe: Recipe, random: Random, is_tight: bool) -> list[set[int]]:
    """Lay the words, the longest first. Return the cells of each, or none if one has no room.

    Where neighbouring words spell something unwanted, the last of them is moved.
    """
    hosts = shuffled(hosts_of(recipe.words, recipe.difficulty), random)
    hosts.sort(key=lambda host: -len(host.letters))
    crossing = 1 if is_tight else CROSSING[recipe.difficulty]
    for _ in range(MOST_MOVES):
        for word, directions in hosts:
            if word not in board.laid and not board.lay(word, directions, crossing, is_tight):
                return []
        owners = list(map(set, board.laid.values()))
        if not (spans := list(_unwanted(Lines(board.letters, recipe.size), owners, recipe))):
            return owners
        last_in = {cell: word for word, cells in board.laid.items() for cell in cells}
        order = list(board.laid).index
        board.lift({max((last_in[cell] for cell in span), key=order) for span in spans})
    return []


def _finished(
    board: Board, owners: list[set[int]], recipe: Recipe, random: Random
) -> Graded | None:
    """Fill the rest of a grid, and grade it. `owners` are the cells of each of the user's words."""
    loose = {cell for cell, letter in enumerate(board.letters) if letter == "."}
    if recipe.difficulty == "expert":
        for start in shuffled((false_start(word.letters) for word in recipe.words), random):
            board.lay(start, directions_of("expert"), CROSSING["expert"])
    if not _fill(board.letters, loose, owners, recipe, random):
        return None
    letters, columns = "".join(board.letters), recipe.size.columns
    rows = tuple(letters[at : at + columns] for at in range(0, len(letters), columns))
    puzzle = WordSearch(rows, recipe.words, recipe.title, recipe.message)
    return cast("Graded | None", solve(puzzle).graded)


def _longest_stretch(cells: Span, columns: int) -> int:
    """Return the most of these cells that stand side by side in a row."""
    runs = groupby(enumerate(cells), lambda pair: (pair[1] - pair[0], pair[1] // columns))
    return max((len(list(run)) for _, run in runs), default=0)


def _fill(
    letters: list[str], loose: set[int], owners: list[set[int]], recipe: Recipe, random: Random
) -> bool:
    """Fill the empty cells, and change `loose` ones until nothing unwanted can be read.

    Return False if that cannot be done, as when the words themselves spell something by chance.
    """
    weights = filler_for((word.letters for word in recipe.words), recipe.language)
    cells = [cell for cell, letter in enumerate(letters) if letter == "."]
    starts = [start for word in recipe.words if (start := false_start(word.letters))]
    starts = starts if recipe.difficulty == "hard" else []  # near misses would make it expert
    for _ in range(MOST_MENDS):
        drawn = random.choices(list(weights), list(weights.values()), k=len(cells))
        for cell, letter in zip(cells, drawn, strict=True):
            letters[cell] = letter
        cells, lines = [], Lines(letters, recipe.size)
        misses = (span for start in starts for span in lines.places_of(start))
        for span in (*_unwanted(lines, owners, recipe), *filter(loose.intersection, misses)):
            if not (changeable := [cell for cell in span if cell in loose]):
                return False
            cells.append(changeable[int(random.random() * len(changeable))])
        if not cells:
            return True
    return False


def spells_rudely(graded: Graded, language: str) -> bool:
    """Tell whether a long rude word can be read outside the listed words and the message.

    No new grid has one, but a kept or imported one may. Short words are too common to report.
    """
    puzzle = graded.puzzle
    lines, columns = Lines("".join(puzzle.rows), puzzle.size), puzzle.size.columns
    owners = [{row * columns + column for row, column in find.cells} for find in graded.solution]
    return any(
        end - start >= REPORTED_FROM
        and not any(owner.issuperset(lines.route[start:end]) for owner in owners)
        and not any(lines.text[start:end][::way] in puzzle.message for way in (1, -1))
        for start, end in rude_spans(lines.text, language)
    )


def _unwanted(lines: Lines, owners: Sequence[set[int]], recipe: Recipe) -> Iterator[Span]:
    """Yield each rude word and each copy of a listed word, unless it is part of a user's word."""
    spans = [lines.route[start:end] for start, end in rude_spans(lines.text, recipe.language)]
    for word in recipe.words:
        if len(places := list(lines.places_of(word.letters))) > 1:
            spans += places
    return (span for span in spans if not any(owner.issuperset(span) for owner in owners))
