"""Cryptograms as a family."""

from typing import Any
from unicodedata import category

from publisher.base.errors import Invalid, Problem
from publisher.layout.design import Design
from publisher.page.values import Item
from publisher.puzzles.cryptogram import draw, make, model
from publisher.puzzles.cryptogram.hints import CryptogramHints
from publisher.puzzles.cryptogram.model import GRADES, NAME, Cryptogram, Graded, Recipe, Saying
from publisher.puzzles.cryptogram.proof import CryptogramProof
from publisher.puzzles.cryptogram.section import CryptogramSection
from publisher.puzzles.cryptogram.texts import example_in, text_behind
from publisher.puzzles.extent import Extent
from publisher.puzzles.family import Family, Fields, Option
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Verdict


class Cryptograms(Family[CryptogramSection, Recipe, Cryptogram, Graded]):
    name = NAME
    aliases = ("cryptograms", "cryptoquote", "cryptoquotes")
    Section = CryptogramSection
    has_size = False
    Proof = CryptogramProof
    checked_keys = ("letters", "author")
    offered_grades = GRADES
    options = (Option("texts", "FILE", "For cryptograms: a file with one text on each line."),)
    hints = CryptogramHints()
    cover_art = draw.CryptogramCoverArt()

    def check(self, recipe: Recipe) -> None:
        make.check(recipe)

    def make(self, recipe: Recipe, seed: str, is_proven: bool = False) -> Graded:
        return make.make(recipe, seed)

    def solve(self, puzzle: Cryptogram) -> Verdict:
        """Grade a cryptogram whose text is known. How many other texts would fit is not."""
        if not puzzle.saying.text:
            cause = "A cryptogram's text cannot be worked out from its code alone."
            return Verdict(None, None, Problem(cause, 'Add the text, as "solution".'))
        if not model.is_code_for(puzzle.code, puzzle.saying.text):
            fix = "Each letter must always stand for the same one, and never for itself."
            return Verdict(0, None, Problem("The code does not fit the text.", fix))
        return Verdict(None, model.graded(puzzle))

    def for_pupil(self, recipe: Recipe, grade: str) -> Recipe:
        recipe = super().for_pupil(recipe, grade)
        make.check(recipe)
        return recipe

    def example_recipe(self, section: CryptogramSection) -> Recipe:
        return Recipe("easy", example_in(section.language), section.language)

    def fits(self, recipe: Recipe, graded: Graded) -> bool:
        return (graded.difficulty, graded.puzzle.saying) == (recipe.difficulty, recipe.saying)

    def may_repeat(self, recipe: Recipe) -> bool:
        return False

    def when_run_out(self, recipe: Recipe) -> str:
        return "Use a longer text."

    def dump(self, puzzle: Cryptogram) -> dict[str, Any]:
        meanings = dict(zip(puzzle.code, puzzle.saying.text, strict=False))
        return {
            "type": NAME,
            "givens": puzzle.code,
            "letters": {letter: meanings.get(letter, "") for letter in puzzle.given},
            **({"author": puzzle.saying.author} if puzzle.saying.author else {}),
            "solution": puzzle.saying.text,
        }

    def load(self, fields: Fields) -> Cryptogram:
        code, text = _text_in(fields, "givens"), _text_in(fields, "solution")
        letters, author = fields.get("letters") or {}, fields.get("author") or ""
        if not any(map(str.isalpha, code)):
            raise Invalid('"givens" has no letters.', 'Write the text in code, as in "IFMMP".')
        if not (isinstance(author, str) and len(author) <= model.LONGEST_AUTHOR):
            raise Invalid(f'"author" is not a name of up to {model.LONGEST_AUTHOR} characters.')
        if not (isinstance(letters, dict) and {*letters} <= {*filter(str.isalpha, code)}):
            fix = 'Write it as in {"Q": "E"}, where Q is in the code.'
            raise Invalid('"letters" does not say what some letters of the code stand for.', fix)
        text = text or next((one for one in text_behind(code) if model.is_code_for(code, one)), "")
        meanings = dict(zip(code, text, strict=False))
        if text and any(meanings.get(sign) != letter for sign, letter in letters.items()):
            raise Invalid('"letters" does not agree with "solution".', "Correct one of the two.")
        return Cryptogram(code, "".join(sorted(letters)), Saying(text, author))

    def load_solution(self, fields: Fields, puzzle: Cryptogram) -> str:
        if len(text := _text_in(fields, "solution")) != len(puzzle.code):
            raise Invalid('"solution" is not as long as the code.')
        return text

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        return {"own_texts": ((graded.puzzle.saying, None),)}

    def identity(self, puzzle: Cryptogram) -> str:
        return puzzle.code

    def extent(self, section: CryptogramSection, design: Design, is_answer: bool = False) -> Extent:
        return draw.extent_of(section, design, is_answer)

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        if is_answer:
            return draw.draw_answer(spot, graded.puzzle.saying, width, design)
        return draw.draw(spot, graded.puzzle, width, design)

    def rows_in_words(self, section: CryptogramSection, graded: Graded, is_answer: bool) -> str:
        puzzle = graded.puzzle
        given = ", ".join(f"{letter} = {puzzle.meanings[letter]}" for letter in puzzle.given)
        return graded.solution if is_answer else puzzle.code + (given and f" ({given})")


def _text_in(fields: Fields, key: str) -> str:
    text = fields.get(key) or ""
    if not isinstance(text, str) or len(text) > model.LONGEST_TEXT:
        raise Invalid(f'"{key}" is not a text of up to {model.LONGEST_TEXT} characters.')
    if any(len(word) > model.LONGEST_WORD for word in text.split()):
        raise Invalid(f'"{key}" has a word of over {model.LONGEST_WORD} characters.')
    if any(category(sign) == "Cs" for sign in text):  # half of a pair of JSON's escapes
        raise Invalid(f'"{key}" has a damaged character.', "Type the text again.")
    return " ".join(text.upper().split())


FAMILY = Cryptograms()
