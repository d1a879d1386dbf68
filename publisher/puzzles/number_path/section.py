"""A section of number paths."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any, Self

from pydantic import Field

from publisher.base.errors import Invalid, Problem, setting, worded
from publisher.logic.model import Size
from publisher.logic.section import TO_EXPERT, TO_HARD, LogicSection
from publisher.outlines.library import least_sides
from publisher.outlines.setting import DESCRIPTION, KeepsEmptyShape, ShapeSetting
from publisher.outlines.shape import VARIED, Shape
from publisher.puzzles.number_path import shapes
from publisher.puzzles.number_path.model import NAME, ShapeRecipe

SHAPE_SIDE, VARIED_SIDE = 9, 11  # unless a shape needs more
_SIZES = [Size(side, side) for side in range(5, 11)]


class NumberPathSection(KeepsEmptyShape, LogicSection):
    FAMILY = NAME
    MAKING_KEYS = ("shape",)
    KEEPS_TURNS_IN_ORDER = False
    OFFERS = dict.fromkeys(_SIZES[:2], TO_HARD) | dict.fromkeys(_SIZES[2:], TO_EXPERT)
    USUAL = Size(8, 8)

    shape: ShapeSetting | None = Field(default=None, description=DESCRIPTION)

    @property
    def grid(self) -> Size:
        if not self.shape or self.bank:
            return super().grid
        if self.shape == VARIED:
            return self.size or Size(VARIED_SIDE, VARIED_SIDE)
        if self.size and self.size.columns != self.size.rows:
            return self.size
        if self.size:
            return Size(*self.shape.grid(self.size.rows))
        if own := self.shape.own_size:
            return Size(*own)
        wanted = self._in(self.shape, Size(*self.shape.grid(max(SHAPE_SIDE, self.shape.least))))
        is_offered = wanted.difficulty in TO_EXPERT
        return ((is_offered and shapes.fitted(wanted, SHAPE_SIDE)) or wanted).size

    @property
    def recipe(self) -> Any:
        return self.recipe_at(0)

    def recipe_at(self, turn: int) -> Any:
        """Return a `ShapeRecipe` if there is a shape, and otherwise the usual recipe."""
        if not self.shape or self.source:
            return super().recipe
        if self.shape != VARIED:
            return self._in(self.shape, self.grid)
        # A picture that no path fills gives way to the next.
        pictures = self._pictures
        wanted = [pictures[(turn + at) % len(pictures)] for at in range(len(pictures))]
        recipes = [self._in(shape, self.grid) for shape in wanted or [Shape("picture", "heart")]]
        is_offered = recipes[0].difficulty in TO_EXPERT
        return next((one for one in recipes if is_offered and not shapes.obstacle(one)), recipes[0])

    @property
    def rota(self) -> Sequence[Hashable]:
        pictures = self._pictures if self.shape == VARIED else []
        return [f"{NAME} in {shape.value}" for shape in pictures] or [NAME]

    @cached_property
    def _pictures(self) -> list[Shape]:
        """The pictures that read at this size, and have a path through all their cells."""
        sizes = least_sides()
        names = (name for name, least in sizes.items() if least <= min(self.grid))
        pictures = (Shape("picture", name) for name in sorted(names, key=sizes.__getitem__))
        return [shape for shape in pictures if not shapes.unfit(self._in(shape, self.grid))]

    def _in(self, shape: Shape, size: Size) -> ShapeRecipe:
        return ShapeRecipe(NAME, self.difficulty or "easy", size, shape)

    @classmethod
    def check(cls, recipe: Any) -> None:
        if not isinstance(recipe, ShapeRecipe) or recipe.difficulty not in TO_EXPERT:
            super().check(recipe)
        elif cause := shapes.obstacle(recipe):
            other = shapes.fitted(recipe, max(recipe.size)) or shapes.fitted(recipe, 5)
            if not other:
                raise Invalid(
                    cause, "Use a simpler shape with thick parts, such as heart.", "shape"
                )
            raise Invalid(cause, worded("Use ", setting("size", max(other.size)), "."), "size")

    def making_mistakes(self) -> list[Problem]:
        """Return the problems, at `shape` if that is to blame and no size is stated."""
        found = super().making_mistakes()
        if self.shape and not self.size and self.difficulty in TO_EXPERT:
            return [problem._replace(place=self.place_of("shape")) for problem in found]
        return found

    def for_pupil(self, size: int | None, symbols: str | None) -> Self:
        """Return this section with smaller grids if a pupil needs them. Those have no shape."""
        own = super().for_pupil(size, symbols)
        return self if own is self else own.model_copy(update={"shape": None})
