"""A cryptogram, and what one is made from."""

from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from publisher.base.digest import short_digest
from publisher.puzzles.values import Made

NAME = "cryptogram"
LETTERS_GIVEN = {"beginner": 8, "easy": 5, "medium": 3, "hard": 1, "expert": 0}
GRADES = tuple(LETTERS_GIVEN)
LONGEST_TEXT, LONGEST_WORD, LONGEST_AUTHOR = 300, 26, 60  # in characters


class Saying(NamedTuple):
    text: str  # in capitals, one character to a blank
    author: str = ""


class Cryptogram(NamedTuple):
    code: str
    given: str  # the letters of the code whose meanings are printed
    saying: Saying  # no rule leads from the code to the text, so the puzzle holds it
    type: str = NAME

    @property
    def meanings(self) -> dict[str, str]:
        """What each letter of the code stands for."""
        pairs = zip(self.code, self.saying.text, strict=True)
        return {code: letter for code, letter in pairs if code.isalpha()}

    @property
    def hidden(self) -> list[str]:
        """The letters of the code that are left to find, the commonest first."""
        return [letter for letter in by_frequency(self.code) if letter not in self.given]

    @property
    def clues(self) -> int:
        return len(self.given)

    @property
    def is_full(self) -> bool:
        return not self.hidden


Graded = Made[Cryptogram, str]


class Recipe(NamedTuple):
    difficulty: str
    saying: Saying
    language: str
    technique: None = None
    type: str = NAME

    @property
    def name(self) -> str:
        return NAME

    @property
    def key(self) -> str:
        digest = short_digest("\n".join(self.saying), 8).hex()
        return f"type={NAME} difficulty={self.difficulty} text={digest}"


def by_frequency(text: str) -> list[str]:
    """Return the different letters of a text, the commonest first."""
    return sorted(dict.fromkeys(filter(str.isalpha, text)), key=lambda letter: -text.count(letter))


def alphabet_for(text: str) -> list[str]:
    """Return the letters that a text's code may use: its own, and A to Z if it has any of those."""
    own = set(filter(str.isalpha, text))
    letters = own if own.isdisjoint(ascii_uppercase) else own.union(ascii_uppercase)
    return sorted(letters, key=lambda letter: normalize("NFD", letter))  # Ñ follows N


def graded(puzzle: Cryptogram) -> Graded:
    """Grade a cryptogram by how many of its letters are given."""
    grade = next(grade for grade, least in LETTERS_GIVEN.items() if puzzle.clues >= least)
    rating = 1.0 + GRADES.index(grade)
    effort = round(len(puzzle.hidden) * (0.2 + 0.15 * rating), 1)
    return Made(puzzle, puzzle.saying.text, grade, "substitution", rating, effort)


def is_code_for(code: str, text: str) -> bool:
    """Tell whether each letter of a code always stands for one other letter of a text."""
    if len(code) != len(text):
        return False
    pairs = set(zip(code, text, strict=True))
    is_sound = all(a != b and b.isalpha() if a.isalpha() else a == b for a, b in pairs)
    return is_sound and len(pairs) == len(set(code)) == len(set(text))
