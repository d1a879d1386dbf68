"""Chooses the words of a theme that suit a grid, and puts a list in order."""

from collections.abc import Iterable
from unicodedata import combining, normalize

from publisher.puzzles.word_search.grades import LEVELS, directions_of, false_start, is_ideographic
from publisher.puzzles.word_search.lines import Lines
from publisher.puzzles.word_search.model import NO_CELL, Recipe, Word
from publisher.words.rude import rude_spans

COMFORTABLE = 0.62  # the share of a grid that its words can fill with ease
LONGEST_IN_THEME = 12  # characters; a longer word would widen the columns of every list in a book
FEWEST, MOST = 4, 30  # words from a theme


def usual_side(grade: str, word: str) -> int:
    """Return the side of a grade's usual grid, for words that are written like this one."""
    return round(LEVELS[grade].side * (0.67 if is_ideographic(word) else 1))


def longest_line(recipe: Recipe) -> int:
    """Return the most letters that a word can have, in a recipe's grid and directions."""
    if not recipe.shape:
        return max(recipe.size)
    lines = Lines("".join(recipe.blank), recipe.size).text.split(NO_CELL)
    if len(directions_of(recipe.difficulty)) < 8:
        columns = map("".join, zip(*recipe.blank, strict=True))
        lines = NO_CELL.join([*recipe.blank, *columns]).split(NO_CELL)
    return max(map(len, lines))


def how_many(grade: str, cells: float, word: str) -> int:
    """Return how many words a grid of so many cells takes from a theme that has this word."""
    share = cells / usual_side(grade, word) ** 2
    return max(FEWEST, min(MOST, round(LEVELS[grade].words * share)))


def chosen(words: Iterable[Word], recipe: Recipe, most: int) -> list[Word]:
    """Return the first words that fit in an empty recipe's grid. None is inside another."""
    taken, longest = list[Word](), min(longest_line(recipe) - 1 - bool(recipe.shape), *recipe.size)
    room = COMFORTABLE * (0.9 if recipe.shape else 1) * recipe.cells - 0.7 * recipe.letters
    for word in words:
        letters = word.letters
        if (
            len(taken) < most
            and (1 if is_ideographic(letters) else 2) < len(letters) <= longest
            and (len(letters) <= room or len(taken) < 2)
            and len(word.typed) <= LONGEST_IN_THEME
            and (false_start(letters) or recipe.difficulty != "expert")
            and not any(is_inside(*sorted((letters, other), key=len)) for other, _ in taken)
            # A theme's SHELL is harmless, and a change here would change stored puzzles' recipes.
            and not rude_spans(letters, recipe.language, only_obscene=True)
        ):
            taken.append(word)
            room -= len(letters)
    return taken


def is_inside(short: str, long: str) -> bool:
    """Tell whether one word can be read in another, in either direction."""
    return short in long or short[::-1] in long


def in_order(words: Iterable[Word]) -> tuple[Word, ...]:
    """Return words in the order of a dictionary."""

    def key(word: Word) -> bytes:
        plain = normalize("NFD", word.letters.replace("Ñ", "N~"))
        # This encoding has each alphabet in order, and the common Chinese characters by pinyin.
        return "".join(letter for letter in plain if not combining(letter)).encode("gb18030")

    return tuple(sorted(words, key=key))
