"""A section of Star Battle puzzles."""

from collections.abc import Hashable
from typing import Annotated, Any, Self

from pydantic import Field

from publisher.base.errors import Problem, setting, worded
from publisher.config.values.scalars import whole
from publisher.logic.model import Size
from publisher.logic.section import TO_EXPERT, TO_HARD, TO_MEDIUM, LogicSection
from publisher.puzzles.star_battle.model import MOST_STARS, NAME, ONE_STAR, TWO_STARS, stars_at

_SMALL = dict.fromkeys((Size(5, 5), Size(6, 6)), TO_MEDIUM)
_MIDDLING = dict.fromkeys((Size(7, 7), ONE_STAR), TO_HARD)
_LARGE = dict.fromkeys((Size(9, 9), TWO_STARS), TO_EXPERT)


class StarBattleSection(LogicSection):
    FAMILY = NAME
    KIND_KEYS = ("size", "stars")
    OFFERS = _SMALL | _MIDDLING | _LARGE
    USUAL = ONE_STAR

    stars: Annotated[int, whole(1, MOST_STARS)] | None = Field(
        default=None,
        description="The stars in each row, column and region: 1 up to size 8, and 2 at 9 and 10. "
        "Puzzles from a file may have more.",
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
        return self.stars or stars_at(self.grid)

    @property
    def kind(self) -> Hashable:
        return NAME, self.each

    @property
    def rank(self) -> tuple[Any, ...]:
        return self.grid, self.each

    def making_mistakes(self) -> list[Problem]:
        if (found := super().making_mistakes()) or self.each == (due := stars_at(self.grid)):
            return found
        cause = f"New puzzles of {self.grid} have {'one star' if due == 1 else 'two stars'}."
        fix = worded("Use ", setting("stars", due), ". Sizes up to 8 have one, and 9 and 10 two.")
        return [Problem(cause, fix, self.place_of("stars"))]

    def for_pupil(self, size: int | None, symbols: str | None) -> Self:
        """Return this section with any smaller grid that a pupil needs, and that grid's stars."""
        own = super().for_pupil(size, symbols)
        return self if own is self else own.model_copy(update={"stars": None})
