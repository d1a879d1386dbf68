"""Sudoku's file formats, as the commands and `from` use them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from publisher.base.errors import Problem, Warn
from publisher.config.assets.locale import BASE, read_locale
from publisher.puzzles.files import Files
from publisher.puzzles.sudoku.formats import writing
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.narrate.instructions import about
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.variants import VARIANTS
from publisher.puzzles.values import Found


class SudokuFiles(Files):
    formats = tuple(writing.FORMATS)
    unstated_rules = tuple(name for name, v in VARIANTS.items() if v.is_plain or v.needs_only_name)

    def read(self, file: Path, warn: Warn, rules: str | None) -> Iterator[Found | Problem]:
        # The readers are many, and `generate` needs none of them.
        from publisher.puzzles.sudoku.formats.reading import puzzles_in

        for found in puzzles_in(file, warn, VARIANTS[rules] if rules else None):
            if isinstance(found, Problem):
                yield found
            else:
                byline = "  ·  ".join(filter(None, (found.title, found.credit)))
                yield Found(found.puzzle, found.place, byline)

    def format_for(self, recipe: Recipe, asked: str | None, warn: Warn) -> str:
        return writing.format_for(asked, recipe.rules, warn)

    def written(self, form: str, puzzles: Iterable[Graded], warn: Warn) -> Iterator[str]:
        return writing.written(form, puzzles, warn, in_english)


def in_english(rules: Rules) -> dict[str, str]:
    """Return a puzzle's title, author and rules, for a format that has room for them."""
    return about(rules, read_locale(BASE), author="Puzzle Publisher")
