"""A section of Star Battle puzzles."""

from collections.abc import Hashable
from typing import Annotated, Any, Self

from pydantic import Field

from publisher.base.errors import Invalid, setting, worded
from publisher.config.values.scalars import whole
from publisher.logic.model import Size
from publisher.logic.section import TO_EXPERT, TO_HARD, TO_MEDIUM, LogicSection
from publisher.puzzles.star_battle.model import (
    MOST_STARS,
    NAME,
    TWO_STARS,
    recipe_for,
    stars_of,
    usual_stars,
)


class StarBattleSection(LogicSection):
    FAMILY = NAME
    KIND_KEYS = ("size", "stars")
    OFFERS = {
        Size(5, 5): TO_MEDIUM,
        Size(6, 6): TO_MEDIUM,
        Size(8, 8): TO_HARD,
        TWO_STARS: TO_EXPERT,
    }
    USUAL = Size(8, 8)

    stars: Annotated[int, whole(1, MOST_STARS)] | None = Field(
        default=None,
        description="The stars in each row, column and region: 1, or 2 at size 10, where that is "
        "usual. Puzzles from a file may have more.",
    )

    @property
    def grid(self) -> Size:
        return TWO_STARS if self.stars == 2 and not (self.size or self.bank) else super().grid

    @property
    def each(self) -> int:
        """The stars in each row, column and region: as stated, or else as is usual."""
        if self.bank and self.bank.pool:
            puzzle: Any = self.bank.pool[0].puzzle
            return int(puzzle.stars)
        return self.stars or usual_stars(self.grid)

    @property
    def recipe(self) -> Any:
        return recipe_for(self.difficulty or "easy", self.grid, self.each)

    @property
    def kind(self) -> Hashable:
        return NAME, self.each

    @property
    def rank(self) -> tuple[Any, ...]:
        return self.grid, self.each

    @classmethod
    def check(cls, recipe: Any) -> None:
        super().check(recipe)
        if stars_of(recipe) > (most := usual_stars(recipe.size)):
            cause = f"New puzzles of {recipe.size} do not come with {stars_of(recipe)} stars."
            raise Invalid(cause, worded("Use ", setting("stars", most), "."), "stars")

    def for_pupil(self, size: int | None, symbols: str | None) -> Self:
        """Return this section with smaller grids if a pupil needs them. Those have one star."""
        own = super().for_pupil(size, symbols)
        return self if own is self else own.model_copy(update={"stars": None})
