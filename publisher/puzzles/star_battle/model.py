"""A Star Battle, and what one is made from."""

from typing import Any, NamedTuple

from publisher.logic.model import Recipe, Rows, Size

NAME = "star-battle"
EMPTY, STAR = 0, 1  # a cell's values
TWO_STARS = Size(10, 10)  # the size at which two stars are usual
MOST_STARS = 8  # in a puzzle from elsewhere; no more fit a grid of 30


class StarBattle(NamedTuple):
    regions: Rows  # as `numbered` returns them, so that equal puzzles compare equal
    stars: int  # in each row, column and region

    @property
    def type(self) -> str:
        return NAME

    @property
    def givens(self) -> Rows:
        return ((None,) * len(self.regions),) * len(self.regions)

    @property
    def clues(self) -> int:
        return 0

    @property
    def is_full(self) -> bool:
        return False


class StarRecipe(NamedTuple):
    """The recipe of a puzzle whose number of stars is not the usual one for its size."""

    type: str
    difficulty: str
    size: Size
    stars: int
    technique: None = None

    @property
    def name(self) -> str:
        return f"{self.size} {self.stars}-star battle"

    @property
    def key(self) -> str:
        return f"{Recipe(self.type, self.difficulty, self.size).key} stars={self.stars}"


def usual_stars(size: Size) -> int:
    return 2 if size.rows >= TWO_STARS.rows else 1


def recipe_for(grade: str, size: Size, stars: int) -> Any:
    """Return a plain recipe if `stars` is usual for the size, and otherwise a `StarRecipe`."""
    if stars == usual_stars(size):
        return Recipe(NAME, grade, size)
    return StarRecipe(NAME, grade, size, stars)


def stars_of(recipe: Recipe | StarRecipe) -> int:
    return recipe.stars if isinstance(recipe, StarRecipe) else usual_stars(recipe.size)
